// The page's only door to the rules, which live in a small Wasm module.
import * as wasm from "../../generated/narabe_rules_wasm.js";
import { InputError } from "../errors.ts";

export const COLORS = ["black", "white"] as const;
export type Color = (typeof COLORS)[number];

/** `row * size + column`, from the top left. */
export type Point = number;

export interface Variant {
  rule: string;
  size: number;
}

export const DEFAULT_VARIANT: Variant = { rule: "freestyle", size: 15 };

export interface Stone {
  point: Point;
  color: Color;
}

export interface Position {
  /** For each point: black 1, white -1, empty 0. */
  cells: number[];
  /** In the order of play. */
  stones: Stone[];
  toMove: Color;
  isOver: boolean;
  winner?: Color;
  winningLine: Point[];
}

/** Must resolve before anything else here is called. `module` is for hosts that cannot fetch it. */
export async function loadRules(module?: BufferSource) {
  await wasm.default(module && { module_or_path: module });
}

export function opponent(color: Color): Color {
  return color === "black" ? "white" : "black";
}

export function pointAt({ r, c }: { r: number; c: number }, size: number): Point {
  return r * size + c;
}

export function positionAfter({ rule, size }: Variant, moves: Point[]): Position {
  const position = checked(() => wasm.position_after(rule, size, Uint32Array.from(moves)));
  const colorOf = (cell?: number) => (cell === 1 ? "black" : "white");
  const cells = [...position.cells];
  const copy: Position = {
    cells,
    stones: moves.map((point) => ({ point, color: colorOf(cells[point]) })),
    toMove: colorOf(position.to_move),
    isOver: position.is_over,
    winner: position.winner ? colorOf(position.winner) : undefined,
    winningLine: [...position.winning_line],
  };
  position.free();
  return copy;
}

/** Reads a move string like `h8i9`. Throws an `InputError` unless it is a legal game. */
export function readMoves({ rule, size }: Variant, text: string): Point[] {
  return [...checked(() => wasm.read_moves(rule, size, text))];
}

export function writeMoves({ size }: Variant, moves: Point[]): string {
  return moves.map((point) => pointName(point, size).toLowerCase()).join("");
}

const namesBySize = new Map<number, string[]>();

/** A point as it is shown, like `H8`. */
export function pointName(point: Point, size: number): string {
  const names = namesBySize.get(size) ?? wasm.point_names(size).map((name) => name.toUpperCase());
  namesBySize.set(size, names);
  return names[point] ?? "?";
}

function checked<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof wasm.Refusal
      ? new InputError(error.reason, error.text, error.number)
      : error;
  }
}
