import { useApp } from "../app/state.ts";
import { Board } from "../board/Board.tsx";
import type { BoardView, HeatMark, Pointer } from "../board/view.ts";
import { gradeCandidates, shownSearch } from "../game/candidates.ts";
import { formatScore } from "../i18n/format.ts";
import { pointAt, pointName } from "../rules/rules.ts";
import type { Point } from "../rules/rules.ts";

const LABELLED_CANDIDATES = 5;

/** Shows the session on the board, and turns presses into moves. */
export function GameBoard() {
  const { session, settings, t } = useApp();
  const { size } = session.game.value;
  const { stones, cells, toMove, winningLine } = session.shownPosition.value;
  const { numbers, heatmap, confirmMoves } = settings.value;
  const nameOf = (point: Point) => pointName(point, size);

  const shown = shownSearch(session);
  const heat = (heatmap && shown ? gradeCandidates(shown.search, size) : [])
    .map(({ point, grade, ...score }, rank): HeatMark => {
      const labelled = rank < LABELLED_CANDIDATES && grade !== "weak";
      return { point, grade, label: labelled ? formatScore(t, score, true) : undefined };
    })
    .filter(({ point }) => cells[point] === 0);
  const ringed = shown && (heatmap || shown.kind === "hint") && winningLine.length === 0;

  const aim = session.aim.value;
  const view: BoardView = {
    size,
    stones,
    numbered: numbers,
    winningLine,
    heat,
    chosen: ringed ? pointAt(shown.search, size) : undefined,
    aim: aim === undefined ? undefined : { point: aim, color: toMove },
    nameOf,
    previewAt: (point) => (session.canPlay(point) ? { point, color: toMove } : undefined),
  };

  function describe(point: Point) {
    const index = stones.findIndex((stone) => stone.point === point);
    const stone = stones[index];
    if (!stone) return t.board.empty(nameOf(point));
    const winning = winningLine.includes(point) ? t.board.winning : "";
    return t.board.stone(nameOf(point), stone.color, index + 1) + winning;
  }

  const needsConfirming = (pointer: Pointer) =>
    pointer !== "keyboard" && (confirmMoves === "always" || confirmMoves === pointer);

  return (
    <div class="stage" inert={session.menuOpen.value}>
      <Board
        view={view}
        label={t.board.label}
        help={t.board.help}
        describe={describe}
        arrowsMove={!session.replaying.value}
        onPress={(point, pointer) => session.choose(point, needsConfirming(pointer))}
      />
    </div>
  );
}
