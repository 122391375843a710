import type { Point, Stone } from "../rules/rules.ts";

export interface HeatMark {
  point: Point;
  grade: "strong" | "fair" | "weak";
  label?: string;
}

/** Everything the board shows. It draws what it is given, and knows no rules. */
export interface BoardView {
  size: number;
  /** In the order of play. */
  stones: Stone[];
  numbered: boolean;
  winningLine: Point[];
  heat: HeatMark[];
  /** A point to ring as the engine's choice. */
  chosen?: Point;
  /** A stone that is aimed but not yet played. */
  aim?: Stone;
  nameOf: (point: Point) => string;
  /** The stone that a press on the point would put there, if any. */
  previewAt: (point: Point) => Stone | undefined;
}

export type Pointer = "mouse" | "touch" | "keyboard";
