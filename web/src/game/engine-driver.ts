// Keeps the engine working on exactly what the session needs, and on nothing else.
import { effect, untracked } from "@preact/signals";
import { EngineError } from "../engine/protocol.ts";
import type { Engine, SearchResult } from "../engine/protocol.ts";
import { searchLimits } from "../engine/strength.ts";
import type { Strength } from "../engine/strength.ts";
import { messageOf } from "../errors.ts";
import { pointAt } from "../rules/rules.ts";
import type { Session } from "./session.ts";

/** The shortest turn, so that the eye can follow an engine that answers at once. */
const SHORTEST_TURN_MS = { ai: 250, watch: 450, friend: 0 };

export function driveEngine(session: Session, engine: Engine) {
  const { game, position, mover, mode, failure, progress } = session;

  async function think(strength: Strength, signal: AbortSignal) {
    const { size } = game.value;
    const { cells, toMove } = position.value;
    const isHint = mover.value === "human";
    const seed = Math.floor(Math.random() * 2 ** 32);
    const request = { size, cells, isBlackTurn: toMove === "black", seed };
    const onProgress = (result: SearchResult) => {
      if (!signal.aborted) progress.value = result;
    };
    const [search] = await Promise.all([
      engine.search({ ...request, ...searchLimits(strength) }, { signal, onProgress }),
      new Promise((resolve) => setTimeout(resolve, SHORTEST_TURN_MS[mode.value])),
    ]);
    signal.throwIfAborted();
    const point = pointAt(search, size);
    if (cells[point] !== 0) throw new Error(`row ${search.r}, column ${search.c} is not free`);
    if (isHint) session.hint.value = search;
    else session.playEngineMove({ point, search });
  }

  /** Starts `work` and returns the function that cancels it. */
  function begin(stage: EngineError["stage"], work: (signal: AbortSignal) => Promise<void>) {
    const controller = new AbortController();
    untracked(() => work(controller.signal)).catch((error: unknown) => {
      if (controller.signal.aborted) return;
      failure.value =
        error instanceof EngineError ? error : new EngineError(stage, messageOf(error));
    });
    return () => controller.abort();
  }

  // Loading ahead of the engine's first turn shows a failure before a move is wasted on it.
  effect(() => {
    if (session.menuOpen.value || mode.value === "friend" || failure.value) return;
    return begin("load", () => engine.load());
  });

  effect(() => {
    const strength = session.engineWork.value;
    // Reading the position makes every new one restart the search.
    if (!strength || position.value.isOver) return;
    const cancel = begin("search", (signal) => think(strength, signal));
    return () => {
      cancel();
      progress.value = undefined;
    };
  });
}
