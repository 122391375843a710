// Do root shards play better than one Worker? Plays each opening once with either colour.
//
//   npm run bench:shards -- --openings FILE [--shards 2] [--pairs 20] [--skip 0] [--ms 100]
//
// The shards search one after another, each for the whole think time, so one core stands in for
// as many as there are shards.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { mergeResults, splitRequest } from "../src/engine/shards.ts";
import { COLORS, DEFAULT_VARIANT, pointAt, positionAfter, readMoves } from "../src/rules/rules.ts";
import type { Color, Point, Position } from "../src/rules/rules.ts";
import { loadRulesFromDisk, newEngine } from "../tests/support/wasm.ts";

const { values: flags } = parseArgs({
  options: {
    openings: { type: "string" },
    shards: { type: "string", default: "2" },
    pairs: { type: "string", default: "20" },
    skip: { type: "string", default: "0" },
    ms: { type: "string", default: "100" },
  },
});

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function wholeNumber(name: "shards" | "pairs" | "skip" | "ms", least: number): number {
  const value = Number(flags[name]);
  if (Number.isInteger(value) && value >= least) return value;
  fail(`--${name} must be a whole number from ${least}, not "${flags[name]}"`);
}

const shards = wholeNumber("shards", 1);
const thinkTimeMs = wholeNumber("ms", 0);
const { size } = DEFAULT_VARIANT;

async function newPlayer(workers: number) {
  const engines = await Promise.all(Array.from({ length: workers }, newEngine));
  return ({ cells, toMove }: Position): Point => {
    const request = { size, cells, isBlackTurn: toMove === "black", thinkTimeMs };
    const results = splitRequest(request, workers).flatMap(
      (shard, n) => engines[n]?.search(shard) ?? [],
    );
    return pointAt(mergeResults(results), size);
  };
}

await loadRulesFromDisk();
const [sharded, single] = [await newPlayer(shards), await newPlayer(1)];

/** The shards' score in one game: 1, a half or 0. */
function playGame(opening: Point[], shardsColor: Color): number {
  const moves = [...opening];
  for (;;) {
    const position = positionAfter(DEFAULT_VARIANT, moves);
    if (position.isOver) return position.winner ? Number(position.winner === shardsColor) : 0.5;
    moves.push((position.toMove === shardsColor ? sharded : single)(position));
  }
}

function report(pairs: number[][]): string {
  const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
  const count = (score: number) => pairs.flat().filter((game) => game === score).length;
  // The two games of an opening are not independent, so the error comes from whole pairs.
  const scores = pairs.map(mean);
  const share = mean(scores);
  const error =
    1.96 * Math.sqrt(mean(scores.map((score) => (score - share) ** 2)) / (pairs.length - 1));
  const bar = pairs.length > 1 ? ` ± ${(100 * error).toFixed(1)}% (95%)` : "";
  return `${shards} shards against one Worker at ${thinkTimeMs} ms: +${count(1)} =${count(0.5)} -${count(0)}, ${(100 * share).toFixed(1)}%${bar}`;
}

// npm runs scripts in the package's folder, and keeps the caller's in INIT_CWD.
const file = resolve(
  process.env.INIT_CWD ?? "",
  flags.openings ?? fail("--openings FILE is needed"),
);
const openings = readFileSync(file, "utf8")
  .split("\n")
  .filter((line) => line.trim())
  .slice(wholeNumber("skip", 0))
  .slice(0, wholeNumber("pairs", 1))
  .map((line) => readMoves(DEFAULT_VARIANT, line));
if (openings.length === 0) fail(`${file} has no openings to play`);

const pairs: number[][] = [];
for (const opening of openings) {
  pairs.push(COLORS.map((color) => playGame(opening, color)));
  console.log(report(pairs));
}
