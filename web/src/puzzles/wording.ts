import { en } from "../i18n/en-puzzles.ts";
import { zhHans } from "../i18n/zh-hans-puzzles.ts";

export const PUZZLE_TEXTS = { en, "zh-Hans": zhHans };
export type PuzzleTexts = typeof en;
