// Restores the game and the settings, saves each change, and follows other tabs.
import type { ReadonlySignal } from "@preact/signals";
import { readGame, writeGame } from "../storage/game-format.ts";
import { readSettings, writeSettings } from "../storage/settings-format.ts";
import { Slot } from "../storage/slot.ts";
import type { StorageProblem } from "../storage/slot.ts";
import type { Notice } from "./notices.ts";
import type { AppState } from "./state.ts";

type Name = "game" | "settings";

export function persist({ session, settings, notices }: AppState) {
  function keep<T>(
    name: Name,
    value: ReadonlySignal<T>,
    format: { read: (text: string) => T; write: (value: T) => string },
    adopt: (value: T, fromOtherTab: boolean) => void,
  ) {
    const key = `narabe.${name}`;
    const report = (problem: StorageProblem) => notices.show(noticeOf(name, problem));
    const slot = new Slot({ key, ...format, storage: () => localStorage, report });
    let stored = value.peek();
    const restore = (fromOtherTab: boolean) => {
      const loaded = slot.load();
      if (loaded) adopt((stored = loaded), fromOtherTab);
    };
    restore(false);
    value.subscribe((current) => {
      if (current !== stored) slot.save((stored = current));
    });
    addEventListener("storage", (event) => {
      if (event.key === key) restore(true);
    });
  }

  keep("settings", settings, { read: readSettings, write: writeSettings }, (loaded) => {
    settings.value = loaded;
  });
  keep("game", session.game, { read: readGame, write: writeGame }, (game, fromOtherTab) => {
    // Tabs share one game. Only the tab that was last played in runs the engine.
    if (fromOtherTab) session.open(game, true);
    else session.open(game);
  });
}

function noticeOf(name: Name, problem: StorageProblem): Notice {
  if (problem.kind === "unavailable") {
    return { topic: "storage", kind: "problem", text: (t) => t.storage.unavailable };
  }
  return {
    topic: name,
    kind: "problem",
    text: (t) => t.storage[name](t.fault(problem.error)) + t.storage.keptAs(problem.keptAs),
  };
}
