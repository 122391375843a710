import { readPuzzles } from "./puzzle.ts";
import file from "./puzzles.json";

export const PUZZLES = readPuzzles(file);
