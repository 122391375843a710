import { effect } from "@preact/signals";
import type { AppState } from "./state.ts";

/** Keeps the document's language, title and theme in step with the settings. */
export function applyAppearance({ settings, texts }: AppState) {
  const root = document.documentElement;
  const tintBrowserBar = () =>
    document
      .querySelector("meta[name=theme-color]")
      ?.setAttribute("content", getComputedStyle(document.body).backgroundColor);

  effect(() => {
    root.lang = texts.value.locale;
    document.title = `Narabe · ${texts.value.tagline}`;
    root.dataset.theme = settings.value.theme;
    tintBrowserBar();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowserBar);
}
