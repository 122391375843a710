// What every study screen needs while it is open.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { useApp } from "../app/state.ts";
import type { Language } from "../i18n/languages.ts";
import { onShortcut } from "../ui/keys.ts";
import { StudyEngine } from "./study-engine.ts";

/** An engine whose work ends when the component goes. */
export function useStudyEngine(): StudyEngine {
  const engine = useMemo(() => new StudyEngine(), []);
  useEffect(() => () => engine.close(), [engine]);
  return engine;
}

/** A screen's own texts, which load with its code, in the current language. */
export function useTexts<T>(texts: Record<Language, T>): T {
  return texts[useApp().t.locale as Language];
}

/** Keys are named in lower case, like `arrowleft`. */
export function useShortcuts(actions: Partial<Record<string, () => void>>) {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => onShortcut((key) => latest.current[key]), []);
}
