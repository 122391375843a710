import type { ActionRequest, SearchRequest, SearchResult } from "../../generated/gomoku_ai.js";
import type { StopFlag } from "./stop-flag.ts";

export type { ActionRequest, SearchRequest, SearchResult };
export type Candidate = SearchResult["heatmap"][number];
export type Score = Pick<Candidate, "score" | "winsIn" | "losesIn">;

export type ToWorker =
  | { type: "load"; url: string; lifeline: string }
  | { type: "search"; request: SearchRequest; stopFlag?: StopFlag }
  | { type: "action"; request: ActionRequest }
  | StudyJob;

/** A call of one of the engine's study exports. The Worker adds the callbacks to `args`. */
export interface StudyJob {
  type: "study";
  name: "solve" | "find_defences" | "analyse" | "find_threats" | "review" | "judge";
  args: unknown[];
  reportsProgress: boolean;
  /** A flag where memory is shared, and else a lifeline's address. */
  stop: StopFlag | string;
}

export type FromWorker =
  | { type: "ready" }
  | { type: "progress" | "result"; result: SearchResult }
  | { type: "action"; action: string }
  | { type: "studyProgress"; values: unknown[] }
  | { type: "studied"; answer: unknown }
  | { type: "error"; message: string };

export interface WorkOptions {
  signal: AbortSignal;
}

export interface SearchOptions extends WorkOptions {
  onProgress: (result: SearchResult) => void;
}

/** What a game needs of an engine. */
export interface Engine {
  /** Resolves once the engine can search. */
  load(): Promise<void>;
  /** Aborting the signal stops the work and rejects. */
  search(request: SearchRequest, options: SearchOptions): Promise<SearchResult>;
  /** The next action under an opening protocol: a point like `h8`, or a word. Aborts like a search. */
  chooseAction(request: ActionRequest, options: WorkOptions): Promise<string>;
}

export class EngineError extends Error {
  constructor(
    readonly stage: "load" | "search",
    cause = "",
  ) {
    super(cause);
  }
}
