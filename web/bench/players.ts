// The browser's half of bench:cores: each player is one of the page's own pools.
import type { WorkerChoice } from "../src/engine/cores.ts";
import { WorkerPool } from "../src/engine/pool.ts";
import type { SearchRequest, SearchResult } from "../src/engine/protocol.ts";

export interface Player {
  name: string;
  workers: WorkerChoice;
}

declare global {
  interface Window {
    searchAs: (player: Player, request: SearchRequest) => Promise<SearchResult>;
  }
}

const pools = new Map<string, WorkerPool>();

window.searchAs = ({ name, workers }, request) => {
  const pool = pools.get(name) ?? new WorkerPool(() => workers);
  pools.set(name, pool);
  return pool.search(request, {
    signal: new AbortController().signal,
    onProgress: () => undefined,
  });
};
