// Which study screen is open. Each has an address like `#puzzles`, so that Back and reloading work.
import { batch, signal } from "@preact/signals";
import type { Signal } from "@preact/signals";
import type { GameRecord } from "../files/record.ts";

export const SCREENS = ["lesson", "puzzles", "analysis", "review", "library"] as const;
const ALL_SCREENS = [...SCREENS, "table"] as const;
export type Screen = (typeof ALL_SCREENS)[number];

/** A game that a screen is asked to show, and the place in it. */
export interface Opened {
  record: GameRecord;
  node?: number;
}

export interface ScreenProps {
  /** The same object until the screen is given another game. A reload forgets it. */
  opened?: Opened;
}

/** Marks an entry of the history whose predecessor is this page too. */
const FROM_THIS_PAGE = "narabe";

export class Router {
  /** Undefined while the game or the menu shows. */
  readonly screen = signal<Screen>();
  /** What follows a slash in the address, as in `#puzzles/12`. */
  readonly detail = signal("");
  readonly opened = signal<Partial<Record<Screen, Opened>>>({});

  constructor(private readonly away: Signal<boolean>) {}

  /** Shows what the address names. */
  follow() {
    const [name, ...rest] = location.hash.slice(1).split("/");
    batch(() => {
      this.screen.value = ALL_SCREENS.find((screen) => screen === name);
      this.detail.value = rest.join("/");
      this.away.value = this.screen.value !== undefined;
    });
  }

  openStudy(screen: Screen, record?: GameRecord, node?: number) {
    batch(() => {
      this.opened.value = { ...this.opened.value, [screen]: record && { record, node } };
      if (screen !== this.screen.value) this.go(`#${screen}`);
    });
  }

  /** With no detail, a new one. */
  openTable(detail?: string) {
    this.go(detail ? `#table/${detail}` : "#table");
  }

  /** Changes the open screen's detail. With `asStep`, Back returns to the one before. */
  setDetail(detail: string, asStep = false) {
    this.go([`#${this.screen.value ?? ""}`, detail].filter(Boolean).join("/"), asStep);
  }

  showGame() {
    if (this.screen.value) this.go("");
  }

  /** Goes to the screen before, but never leaves the page. */
  back() {
    if (history.state === FROM_THIS_PAGE) history.back();
    else this.go("", false);
  }

  private go(fragment: string, asStep = true) {
    const address = location.pathname + location.search + fragment;
    if (asStep) history.pushState(FROM_THIS_PAGE, "", address);
    else history.replaceState(history.state, "", address);
    this.follow();
    if (asStep) scrollTo(0, 0);
  }
}
