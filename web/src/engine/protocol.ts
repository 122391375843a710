import type { SearchRequest, SearchResult } from "../../generated/gomoku_ai.js";

export type { SearchRequest, SearchResult };
export type Candidate = SearchResult["heatmap"][number];
export type Score = Pick<Candidate, "score" | "winsIn" | "losesIn">;

export type ToWorker =
  { type: "load"; url: string; lifeline: string } | { type: "search"; request: SearchRequest };

export type FromWorker =
  | { type: "ready" }
  | { type: "progress" | "result"; result: SearchResult }
  | { type: "error"; message: string };

export interface SearchOptions {
  signal: AbortSignal;
  onProgress: (result: SearchResult) => void;
}

/** What a game needs of an engine. */
export interface Engine {
  /** Resolves once the engine can search. */
  load(): Promise<void>;
  /** Aborting the signal stops the work and rejects. */
  search(request: SearchRequest, options: SearchOptions): Promise<SearchResult>;
}

export class EngineError extends Error {
  constructor(
    readonly stage: "load" | "search",
    cause = "",
  ) {
    super(cause);
  }
}
