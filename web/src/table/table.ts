// A table as one visitor sees it. It has no socket and no DOM.
import { batch, computed, signal } from "@preact/signals";
import { faultOf } from "../errors.ts";
import { pointName } from "../rules/rules.ts";
import { isPoint } from "../rules/terms.ts";
import type { Action } from "../rules/terms.ts";
import { CHAT_HISTORY } from "./protocol.ts";
import type {
  ChatLine,
  Command,
  OfferKind,
  Player,
  Refusal,
  ServerMessage,
  Settings,
  TableState,
} from "./protocol.ts";
import { actionsIn } from "./seating.ts";

export interface TableProps {
  table: Table;
  state: TableState;
}

export class Table {
  /** Undefined until a new table has one. */
  readonly id = signal<string>();
  readonly state = signal<TableState>();
  /** Null for a watcher. */
  readonly you = signal<Player | null>(null);
  readonly connected = signal(false);
  /** How often the line has dropped since it last worked. */
  readonly drops = signal(0);
  /** Your actions that follow the state, oldest first. Only the first is on its way. */
  readonly unconfirmed = signal<Action[]>([]);
  readonly chat = signal<ChatLine[]>([]);
  /** What is being typed. */
  readonly draft = signal("");
  /** Why the server last refused a message. */
  readonly refusal = signal<Refusal>();
  /** Why there is no place at the table, and no use in waiting for one. */
  readonly rejection = signal<Refusal>();

  /** Your last offer that the opponent turned down. */
  readonly declined = signal<{ kind: OfferKind }>();

  /** Whether a player could send a command now. */
  readonly canAct = computed(() => this.connected.value && this.you.value !== null);

  private stateTime = 0;
  private isWithdrawing = false;
  /** Chosen while the line was down. */
  private unsentSettings?: Settings;
  /** A line of chat that has not come back yet. */
  private said?: { text: string; after: number };

  constructor(
    id: string | undefined,
    readonly send: (command: Command) => void,
  ) {
    this.id.value = id;
  }

  receive(message: ServerMessage) {
    batch(() => {
      // A later server may have a rule that this page has not.
      const fault = "state" in message && faultOf(() => actionsIn(message.state));
      if (fault) this.rejection.value = { code: "badSettings", message: fault.message };
      else if (message.type === "welcome") this.sitDown(message);
      else if (message.type === "state") this.follow(message.state);
      else if (message.type === "chat") this.hear([...this.chat.value, message]);
      else if (message.type === "error") this.suffer(message);
    });
  }

  dropped() {
    batch(() => {
      this.connected.value = false;
      this.drops.value = this.drops.peek() + 1;
    });
  }

  /** Shows at once, and is sent as soon as it can be. */
  act(action: Action) {
    this.unconfirmed.value = [...this.unconfirmed.value, action];
    if (this.unconfirmed.value.length === 1) this.sendAction();
  }

  withdraw() {
    this.isWithdrawing = true;
    this.send({ type: "decline" });
  }

  configure(settings: Settings) {
    this.unsentSettings = this.connected.value ? undefined : settings;
    if (this.connected.value) this.send({ type: "configure", settings });
  }

  say() {
    const text = this.draft.value.trim();
    if (!text || !this.canAct.value) return;
    this.said = { text, after: this.chat.value.at(-1)?.number ?? 0 };
    this.draft.value = "";
    this.send({ type: "chat", text });
  }

  /** By the wall clock, which also runs while a device sleeps. */
  timeLeft(player: Player): number | undefined {
    const state = this.state.value;
    const ms = state?.[player].clockMs ?? undefined;
    if (ms === undefined || state?.ticking !== player) return ms;
    return Math.max(ms - Math.max(Date.now() - this.stateTime, 0), 0);
  }

  private sitDown({ table, you, state, chat }: ServerMessage & { type: "welcome" }) {
    this.id.value = table;
    this.you.value = you;
    this.follow(state);
    this.connected.value = true;
    this.drops.value = 0;
    this.sendAction();
    if (this.unsentSettings) this.configure(this.unsentSettings);
    this.hear(chat);
    this.takeBackWords();
  }

  private follow(state: TableState) {
    const before = this.state.value;
    this.state.value = state;
    this.stateTime = Date.now();
    if (!before) return;
    this.followActions(before, state);
    this.followOffer(before, state);
  }

  private followOffer({ offer, step, result }: TableState, state: TableState) {
    if (offer?.by !== this.you.value || state.offer) return;
    const isSameBoard = state.step === step && state.result?.by === result?.by;
    if (isSameBoard && !this.isWithdrawing) this.declined.value = { kind: offer.kind };
    this.isWithdrawing = false;
  }

  private followActions(before: TableState, state: TableState) {
    const [sent, ...later] = this.unconfirmed.value;
    if (sent === undefined || (state.step === before.step && !state.result)) return;
    // Anything else, such as a move from another tab, makes the later actions meaningless.
    const isConfirmed = actionsIn(state).join() === [...actionsIn(before), sent].join();
    this.unconfirmed.value = isConfirmed && !state.result ? later : [];
    this.sendAction();
  }

  private sendAction() {
    const [state, [action]] = [this.state.value, this.unconfirmed.value];
    if (!state || action === undefined || !this.connected.value) return;
    const word = isPoint(action) ? pointName(action, state.settings).toLowerCase() : action;
    this.send({ type: "move", step: state.step, action: word });
  }

  private hear(chat: ChatLine[]) {
    this.chat.value = chat.slice(-CHAT_HISTORY);
    const after = this.said?.after ?? 0;
    if (chat.some(({ by, number }) => by === this.you.value && number > after)) {
      this.said = undefined;
    }
  }

  /** Puts a line that was lost or refused back in the field. */
  private takeBackWords() {
    if (this.said) this.draft.value = `${this.said.text} ${this.draft.value}`.trim();
    this.said = undefined;
  }

  private suffer(refusal: Refusal) {
    if (!this.connected.value) {
      // Whoever has been at the table keeps trying, as long as it exists.
      if (!this.state.value || refusal.code === "noTable") this.rejection.value = refusal;
    } else if (refusal.code !== "stale") {
      this.unconfirmed.value = [];
      this.takeBackWords();
      this.refusal.value = refusal;
    }
  }
}
