// What is going on at the board: the game, who may act, and what is being looked at.
import { batch, computed, signal } from "@preact/signals";
import type { EngineError, SearchResult } from "../engine/protocol.ts";
import { HINT_STRENGTH } from "../engine/strength.ts";
import type { Strength } from "../engine/strength.ts";
import { DEFAULT_VARIANT } from "../rules/rules.ts";
import type { Color, Point } from "../rules/rules.ts";
import * as games from "./game.ts";
import type { Game, Move } from "./game.ts";

const NO_GAME = games.newGame({ black: "human", white: "human" }, DEFAULT_VARIANT);

export class Session {
  readonly game = signal(NO_GAME);
  readonly menuOpen = signal(true);
  /** How many moves the replay shows; undefined outside a replay. */
  readonly replayPly = signal<number>();
  /** Whether the engine may move: freely, not at all, or once. */
  readonly pace = signal<"running" | "paused" | "stepping">("running");
  readonly hint = signal<SearchResult | "wanted">();
  /** The point that a first tap chose, waiting for a second. */
  readonly aim = signal<Point>();
  /** The running search's last completed depth. */
  readonly progress = signal<SearchResult>();
  readonly failure = signal<EngineError>();

  readonly hasGame = computed(() => this.game.value !== NO_GAME);
  readonly mode = computed(() => games.modeOf(this.game.value));
  readonly position = computed(() => games.positionOf(this.game.value));
  readonly result = computed(() => games.resultOf(this.game.value));
  /** Whether replacing the game would lose something. */
  readonly inProgress = computed(() => this.game.value.line.length > 0 && !this.result.value);
  readonly replaying = computed(() => this.replayPly.value !== undefined);
  readonly shownPly = computed(() => this.replayPly.value ?? this.game.value.played);
  readonly shownPosition = computed(() => games.positionOf(this.game.value, this.shownPly.value));

  /** The player who is expected to move now, if anyone is. */
  readonly mover = computed(() =>
    this.menuOpen.value || this.replaying.value || this.result.value
      ? undefined
      : this.game.value.players[this.position.value.toMove],
  );

  /** The strength at which the engine should be searching now, for its move or for a hint. */
  readonly engineWork = computed((): Strength | undefined => {
    const mover = this.mover.value;
    if (this.failure.value) return undefined;
    if (mover === "human") return this.hint.value === "wanted" ? HINT_STRENGTH : undefined;
    return this.pace.value === "paused" ? undefined : mover;
  });

  /** Takes up a game that was begun elsewhere. Two engines wait to be told to go on. */
  open(game: Game, paused = games.modeOf(game) === "watch") {
    batch(() => {
      this.change(game, paused);
      this.menuOpen.value = false;
    });
  }

  start(game: Game) {
    batch(() => {
      this.retry();
      this.open(game, false);
    });
  }

  openMenu() {
    batch(() => {
      this.leavePosition();
      this.menuOpen.value = true;
    });
  }

  closeMenu() {
    this.menuOpen.value = false;
  }

  canPlay(point: Point): boolean {
    return this.mover.value === "human" && this.position.value.cells[point] === 0;
  }

  /** A person's move. With `confirm`, the first call aims and a second on the same point plays. */
  choose(point: Point, confirm = false) {
    if (!this.canPlay(point)) this.aim.value = undefined;
    else if (confirm && this.aim.value !== point) this.aim.value = point;
    else this.change(games.play(this.game.value, { point }), false);
  }

  playEngineMove(move: Move) {
    const paused = this.pace.value === "stepping";
    this.change(games.play(this.game.value, move), paused);
  }

  /** Applies undo, redo or resign, where it is possible. */
  apply(action: (game: Game) => Game | undefined) {
    const next = action(this.game.value);
    if (next) this.change(next, this.mode.value === "watch");
  }

  setStrength(color: Color, strength: Strength) {
    const game = this.game.value;
    this.game.value = { ...game, players: { ...game.players, [color]: strength } };
  }

  askForHint() {
    if (this.mover.value !== "human") return;
    batch(() => {
      this.retry();
      this.hint.value ??= "wanted";
    });
  }

  /** Clears an engine failure, so that the interrupted work starts again. */
  retry() {
    this.failure.value = undefined;
  }

  replayTo(ply: number) {
    const { played } = this.game.value;
    if (played === 0) return;
    batch(() => {
      this.leavePosition();
      this.replayPly.value = Math.min(Math.max(ply, 0), played);
    });
  }

  replayBy(plies: number) {
    if (this.replaying.value || plies < 0) this.replayTo(this.shownPly.value + plies);
  }

  toggleReplay() {
    if (this.replaying.value) this.leavePosition();
    else this.replayTo(1);
  }

  private change(game: Game, paused: boolean) {
    batch(() => {
      this.leavePosition();
      this.game.value = game;
      this.pace.value = paused ? "paused" : "running";
    });
  }

  /** Drops everything that belongs to the position on show. */
  private leavePosition() {
    this.replayPly.value = undefined;
    this.hint.value = undefined;
    this.aim.value = undefined;
  }
}
