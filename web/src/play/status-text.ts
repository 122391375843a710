// What the status line says.
import type { Session } from "../game/session.ts";
import type { Catalogue } from "../i18n/catalogue.ts";
import { formatScore } from "../i18n/format.ts";
import type { SearchResult } from "../engine/protocol.ts";
import { pointAt, pointName } from "../rules/rules.ts";

/** Whose turn it is, that the engine is thinking, or how the game ended. */
export function headline(session: Session, { status }: Catalogue): string {
  if (session.menuOpen.value) return status.menu;
  if (session.replaying.value) {
    return status.replay(session.shownPly.value, session.game.value.played);
  }
  return gameState(session, status);
}

function gameState(session: Session, status: Catalogue["status"]): string {
  const result = session.result.value;
  if (result) return result.by === "draw" ? status.draw : status[result.by](result.winner);
  const side = session.position.value.toMove;
  if (session.mover.value === "human") {
    return session.mode.value === "ai" ? status.yourTurn(side) : status.turn(side);
  }
  if (session.failure.value) return status.waiting(side);
  return session.pace.value === "paused" ? status.paused(side) : status.thinking(side);
}

export function lastMoveText(session: Session, { status }: Catalogue): string {
  const { stones } = session.shownPosition.value;
  const last = stones.at(-1);
  if (!last) return status.emptyBoard;
  return status.lastMove(stones.length, last.color, pointName(last.point, session.game.value.size));
}

/** What a player asked for or has to do next, if anything. */
export function promptText(session: Session, t: Catalogue): string | undefined {
  const aim = session.aim.value;
  if (aim !== undefined) return t.status.aim(pointName(aim, session.game.value.size));
  const hint = session.hint.value;
  if (typeof hint === "object") return t.status.hint(moveOf(session, hint), formatScore(t, hint));
  return hint && !session.failure.value ? t.status.hinting : undefined;
}

/** The second line. It changes too often to be read aloud. */
export function detailText(session: Session, t: Catalogue): string {
  if (session.menuOpen.value) return t.menu.rules;
  const prompt = promptText(session, t);
  if (prompt) return prompt;
  const best = session.progress.value;
  if (best) return t.status.progress(best.depth, moveOf(session, best), formatScore(t, best));

  const last = lastMoveText(session, t);
  const result = session.result.value;
  if (!result) return last;
  if (session.replaying.value) return `${last} · ${gameState(session, t.status)}`;
  const humanWon = result.by !== "draw" && session.game.value.players[result.winner] === "human";
  return humanWon && session.mode.value === "ai" ? t.status.youWon : last;
}

function moveOf(session: Session, search: SearchResult): string {
  const { size } = session.game.value;
  return pointName(pointAt(search, size), size);
}
