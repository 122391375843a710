import type { ReadonlySignal } from "@preact/signals";
import type { Point } from "../rules/rules.ts";
import { StoneBody } from "./Stones.tsx";
import { CELL, MARGIN, centerOf, moveTo } from "./geometry.ts";
import type { BoardView } from "./view.ts";

interface Props {
  view: BoardView;
  hovered: ReadonlySignal<Point | undefined>;
}

/** The stone under the mouse, or the aimed one with cross-hairs that a finger does not hide. */
export function Preview({ view: { size, aim, previewAt }, hovered }: Props) {
  const stone = aim ?? (hovered.value === undefined ? undefined : previewAt(hovered.value));
  if (!stone) return null;
  const { x, y } = centerOf(stone.point, size);
  const length = (size - 1) * CELL;
  return (
    <g class={aim ? "preview aimed" : "preview"}>
      {aim && <path class="cross-hairs" d={`M${MARGIN} ${y}h${length}M${x} ${MARGIN}v${length}`} />}
      <g class="ghost" transform={moveTo(stone.point, size)}>
        <StoneBody color={stone.color} />
      </g>
    </g>
  );
}
