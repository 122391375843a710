// Everything that the screens share.
import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game } from "../game/game.ts";
import { Session } from "../game/session.ts";
import { CATALOGUES } from "../i18n/catalogue.ts";
import { preferredLanguage } from "../i18n/languages.ts";
import type { Seat, Variant } from "../rules/terms.ts";
import { DEFAULT_SETTINGS } from "../storage/settings-format.ts";
import type { Settings } from "../storage/settings-format.ts";
import { Notices } from "./notices.ts";
import { Router } from "./router.ts";

export type OpenDialog =
  | { kind: "settings" }
  | { kind: "variant" }
  | { kind: "rules"; variant: Variant }
  | { kind: "strength"; seat: Seat }
  | { kind: "copyLink"; url: string }
  | { kind: "openLink" | "playFrom"; game: Game };

export function createAppState() {
  const settings = signal(DEFAULT_SETTINGS);
  const session = new Session();
  return {
    session,
    router: new Router(session.away),
    notices: new Notices(),
    dialog: signal<OpenDialog>(),
    /** What waits for the player, while the tab is in the background. */
    attention: signal<string>(),
    settings,
    changeSettings: (change: Partial<Settings>) => {
      settings.value = { ...settings.value, ...change };
    },
    texts: computed(() => {
      const { language } = settings.value;
      return CATALOGUES[language === "auto" ? preferredLanguage(navigator.languages) : language];
    }),
  };
}

export type AppState = ReturnType<typeof createAppState>;

export const AppContext = createContext<AppState | undefined>(undefined);

/** The shared state, with `t` for the texts in the current language. */
export function useApp() {
  const app = useContext(AppContext);
  if (!app) throw new Error("useApp needs an AppContext above it");
  return { ...app, t: app.texts.value };
}
