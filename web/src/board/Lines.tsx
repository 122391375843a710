import { CELL, MARGIN, extent, lineAt, moveTo, starPoints, upTo } from "./geometry.ts";
import type { BoardView } from "./view.ts";

/** From the edge of the wood to the middle of a coordinate. */
const LABEL_INSET = 13;

/** The grid, its star points and its coordinates. */
export function Lines({ size, nameOf }: Pick<BoardView, "size" | "nameOf">) {
  const length = (size - 1) * CELL;
  const grid = upTo(size - 2)
    .map((n) => lineAt(n + 1))
    .map((at) => `M${MARGIN} ${at}h${length}M${at} ${MARGIN}v${length}`);
  return (
    <g>
      <path class="grid-lines" d={grid.join("")} />
      <rect class="grid-lines frame" x={MARGIN} y={MARGIN} width={length} height={length} />
      {starPoints(size).map((point) => (
        <circle key={point} class="star" r="3.4" transform={moveTo(point, size)} />
      ))}
      {upTo(size).map((n) => (
        <g key={n} class="coordinates">
          <text x={lineAt(n)} y={extent(size) - LABEL_INSET}>
            {nameOf(n).charAt(0)}
          </text>
          <text x={LABEL_INSET} y={lineAt(n)}>
            {nameOf(n * size).slice(1)}
          </text>
        </g>
      ))}
    </g>
  );
}
