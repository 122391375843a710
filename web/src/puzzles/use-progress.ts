import { useApp } from "../app/state.ts";
import type { Language } from "../i18n/languages.ts";
import { PROGRESS_KEY, ProgressStore } from "./progress-store.ts";
import { PUZZLE_TEXTS } from "./wording.ts";

/** One for the page's lifetime, so that progress outlasts a screen where storage is blocked. */
let store: ProgressStore | undefined;

export function useProgress(): ProgressStore {
  const { notices } = useApp();
  if (store) return store;
  store = new ProgressStore(
    () => localStorage,
    (problem) =>
      notices.show({
        topic: "progress",
        kind: "problem",
        text(t) {
          const { storage } = PUZZLE_TEXTS[t.locale as Language];
          if (problem.kind === "unavailable") return storage.unavailable;
          return storage.damaged(t.fault(problem.error)) + t.storage.keptAs(problem.keptAs);
        },
      }),
  );
  addEventListener("storage", ({ key }) => {
    if (key === PROGRESS_KEY) store?.follow();
  });
  return store;
}
