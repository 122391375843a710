import { useApp } from "../app/state.ts";
import { useTexts } from "../study/hooks.ts";
import { REVIEW_TEXTS } from "./wording.ts";
import type { Words } from "./wording.ts";

export function useWords(): Words {
  return { t: useApp().t, r: useTexts(REVIEW_TEXTS) };
}
