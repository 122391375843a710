// The board's input and its accessible form: an invisible grid of points over the drawing.
import { useRef, useState } from "preact/hooks";
import type { Point } from "../rules/rules.ts";
import { CELL, MARGIN, extent, upTo } from "./geometry.ts";
import type { BoardView, Pointer } from "./view.ts";

export interface CellsProps {
  view: BoardView;
  label: string;
  help: string;
  describe: (point: Point) => string;
  /** Whether the arrow keys move over the board; if not, they are left to the page. */
  arrowsMove: boolean;
  onPress: (point: Point, pointer: Pointer) => void;
}

/** Columns and rows to go; the edge of the board stops the long steps. */
const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

export function Cells(props: CellsProps & { onHover: (point?: Point) => void }) {
  const { view, onPress, onHover } = props;
  const { size } = view;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(Math.floor(size / 2) * (size + 1));
  // Safari's click events do not say whether a finger made them.
  const pointer = useRef<Pointer>("mouse");

  function onKeyDown(event: KeyboardEvent, point: Point) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = props.arrowsMove && STEPS[event.key];
    if (step) {
      const clamp = (line: number) => Math.min(Math.max(line, 0), size - 1);
      const next =
        clamp(Math.floor(point / size) + step[1]) * size + clamp((point % size) + step[0]);
      grid.current?.querySelectorAll<HTMLElement>(".cell")[next]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onPress(point, "keyboard");
    } else return;
    event.preventDefault();
  }

  const cell = (point: Point) => (
    <div
      key={point}
      role="gridcell"
      class={view.previewAt(point) ? "cell playable" : "cell"}
      tabIndex={point === cursor ? 0 : -1}
      aria-label={props.describe(point)}
      onFocus={() => setCursor(point)}
      onKeyDown={(event) => onKeyDown(event, point)}
      onClick={() => onPress(point, pointer.current)}
      onPointerEnter={({ pointerType }) => onHover(pointerType === "touch" ? undefined : point)}
    />
  );

  return (
    <div
      ref={grid}
      class="cells"
      role="grid"
      aria-label={props.label}
      aria-description={props.help}
      style={{ inset: `${(100 * (MARGIN - CELL / 2)) / extent(size)}%` }}
      onPointerDown={(event) =>
        (pointer.current = event.pointerType === "touch" ? "touch" : "mouse")
      }
      onPointerLeave={() => onHover()}
    >
      {upTo(size).map((row) => (
        <div key={row} role="row">
          {upTo(size).map((column) => cell(row * size + column))}
        </div>
      ))}
    </div>
  );
}

/** Puts the keyboard on the board's current point. */
export function focusBoard() {
  document.querySelector<HTMLElement>(".cell[tabindex='0']")?.focus({ preventScroll: true });
}
