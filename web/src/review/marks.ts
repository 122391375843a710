// How a verdict shows on the board.
import type { Size } from "../rules/terms.ts";
import type { Mark } from "../study/Overlay.tsx";
import type { Verdict } from "../study/answers.ts";
import { marksAt } from "../study/marks.ts";
import { movesNamed } from "../study/names.ts";
import { SYMBOLS, flawsOf } from "./findings.ts";
import type { Flaw } from "./findings.ts";
import { flawText } from "./wording.ts";
import type { Words } from "./wording.ts";

const TONES: Record<Flaw, Mark["tone"]> = {
  inaccuracy: "fair",
  mistake: "warn",
  blunder: "bad",
  missedWin: "plain",
};

export function marksNamed(names: string[], size: Size, look: Omit<Mark, "point">): Mark[] {
  return marksAt(movesNamed(names, size), look);
}

/** A badge on a flawed move. */
export function flawMarks(words: Words, verdict: Verdict, size: Size): Mark[] {
  const [flaw] = flawsOf(verdict);
  if (!flaw) return [];
  const look = { tone: TONES[flaw], label: SYMBOLS[flaw], note: flawText(words, verdict) };
  return marksNamed([verdict.move], size, { shape: "badge", ...look });
}
