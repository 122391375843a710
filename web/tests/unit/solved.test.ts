// The table of "What is solved", for catalogues that are made up here.
import { expect, test } from "vitest";
import type { DrawProof, ShippedProof, WinProof } from "../../src/core/proof/types.ts";
import { variantKey } from "../../src/core/proof/variant-key.ts";
import { knownResult } from "../../src/features/solved/literature.ts";
import { solvedTable } from "../../src/features/solved/table.ts";
import { PROOFS } from "../support/proof.ts";

const CLAIM = { rule: "freestyle", opening: "free", complete: true, proved: 1, total: 1 } as const;

function win(side: number, change?: Partial<WinProof>): WinProof {
  const size = { width: side, height: side };
  return { ...CLAIM, ...size, verdict: "black", first: "a1", unproved: [], files: [], ...change };
}

function draw(side: number, complete = true): DrawProof {
  const file = { path: "", bytes: 1, digest: "" };
  return { ...CLAIM, width: side, height: side, verdict: "draw", complete, files: [file] };
}

const cellsOf = (proofs: ShippedProof[]) =>
  solvedTable(proofs).groups.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));

test.for<[string, ShippedProof[], string, unknown]>([
  ["freestyle 13x13 free", [], "unknown", undefined],
  ["freestyle 13x13 free", [win(13)], "black", "narabe"],
  ["freestyle 13x13 free", [win(13, { complete: false })], "unknown", undefined],
  ["freestyle 13x13 pro", [win(13, { opening: "pro" })], "black", "narabe"],
  ["standard 13x13 free", [win(13)], "unknown", undefined],
  ["freestyle 15x15 pro", [], "black", "narabe"],
  ["freestyle 15x15 long-pro", [win(15)], "unknown", undefined],
  ["freestyle 15x15 free", [win(15)], "black", expect.objectContaining({ year: 1993 })],
  ["renju 15x15 free", [], "black", expect.objectContaining({ year: 2001 })],
  ["freestyle 19x19 free", [], "unknown", "believed"],
  ["standard 7x7 free", [draw(7)], "draw", "follows"],
  ["standard 9x9 free", [draw(9, false)], "unknown", undefined],
  ["renju 7x7 free", [draw(7)], "unknown", undefined],
])("%s, case %#", ([key, proofs, verdict, credit]) => {
  const cell = cellsOf(proofs).find(({ variant }) => variantKey(variant) === key);
  expect([cell?.verdict, cell?.credit]).toEqual([verdict, credit]);
});

test("every shipped proof has a cell, and agrees with the literature", () => {
  const cells = cellsOf(PROOFS);
  for (const proof of PROOFS) {
    expect(cells.find(({ variant }) => variantKey(variant) === variantKey(proof))?.proof).toBe(
      proof,
    );
    expect(knownResult(proof)?.verdict ?? proof.verdict).toBe(proof.verdict);
  }
});
