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

/** Makes `--hairline` whole device pixels wide. At a zoom of 125%, lines of 1px come out uneven. */
export function snapHairline() {
  const snap = () => {
    const width = Math.max(Math.floor(devicePixelRatio), 1) / devicePixelRatio;
    document.documentElement.style.setProperty("--hairline", `${width}px`);
  };
  snap();
  addEventListener("resize", snap);
}
