import { redo, undo } from "../game/game.ts";
import type { AppState } from "./state.ts";

const TYPING = "input:not([type=range], [type=checkbox]), select, textarea";

export function listenForShortcuts({ session, settings, changeSettings, dialog }: AppState) {
  const always: Partial<Record<string, () => void>> = {
    l: () => changeSettings({ numbers: !settings.value.numbers }),
    m: () => changeSettings({ heatmap: !settings.value.heatmap }),
    h: () => session.askForHint(),
    u: () => session.apply(undo),
    y: () => session.apply(redo),
    r: () => session.toggleReplay(),
    j: () => session.replayBy(-1),
    k: () => session.replayBy(1),
  };
  const inReplay: typeof always = {
    arrowleft: always.j,
    arrowright: always.k,
    home: () => session.replayTo(0),
    end: () => session.replayTo(Infinity),
    escape: always.r,
  };

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (session.menuOpen.value || dialog.value) return;
    if (event.target instanceof Element && event.target.matches(TYPING)) return;
    const key = event.key.toLowerCase();
    const action = always[key] ?? (session.replaying.value ? inReplay[key] : undefined);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
