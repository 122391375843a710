// Where things lie in the board's drawing.
import type { Point } from "../rules/rules.ts";

/** The distance between two lines. */
export const CELL = 40;
/** From the outer lines to the edge of the wood. */
export const MARGIN = 42;
export const STONE_RADIUS = 19;

export function extent(size: number): number {
  return (size - 1) * CELL + 2 * MARGIN;
}

export function lineAt(index: number): number {
  return MARGIN + index * CELL;
}

export function centerOf(point: Point, size: number) {
  return { x: lineAt(point % size), y: lineAt(Math.floor(point / size)) };
}

export function moveTo(point: Point, size: number): string {
  const { x, y } = centerOf(point, size);
  return `translate(${x} ${y})`;
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, n) => n);
}

export function starPoints(size: number): Point[] {
  const near = size >= 13 ? 3 : 2;
  const lines = size >= 9 ? [near, size - 1 - near] : [];
  const corners = lines.flatMap((row) => lines.map((column) => row * size + column));
  return size % 2 ? [...corners, (size * size - 1) / 2] : corners;
}
