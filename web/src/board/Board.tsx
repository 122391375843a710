import "./board.css";
import { useSignal } from "@preact/signals";
import type { Point } from "../rules/rules.ts";
import { Cells } from "./Cells.tsx";
import type { CellsProps } from "./Cells.tsx";
import { Heat } from "./Heat.tsx";
import { Lines } from "./Lines.tsx";
import { Preview } from "./Preview.tsx";
import { STONE_PAINTS, Stones } from "./Stones.tsx";
import { WOOD } from "./Wood.tsx";
import { extent } from "./geometry.ts";

export function Board(props: CellsProps) {
  const { view } = props;
  const hovered = useSignal<Point>();
  const side = extent(view.size);
  return (
    <div class="board">
      {WOOD}
      <svg class="drawing" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        {STONE_PAINTS}
        <Lines size={view.size} nameOf={view.nameOf} />
        <Stones view={view} />
        <Heat view={view} />
        <Preview view={view} hovered={hovered} />
      </svg>
      <Cells key={view.size} {...props} onHover={(point) => (hovered.value = point)} />
    </div>
  );
}
