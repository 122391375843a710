import { EngineWorker } from "./engine-worker.ts";
import type { Engine, SearchOptions, SearchRequest, SearchResult } from "./protocol.ts";
import { mergeResults, splitRequest } from "./shards.ts";

/** Runs searches on Workers, which live on between moves to keep their tables. */
export class WorkerPool implements Engine {
  private workers: EngineWorker[] = [];

  constructor(private readonly wantedWorkers: () => number) {}

  async load() {
    await this.workerAt(0).ready;
  }

  async search(request: SearchRequest, { signal, onProgress }: SearchOptions) {
    const count = this.wantedWorkers();
    for (const spare of this.workers.splice(count)) spare.stop();

    const shards = splitRequest(request, count);
    const latest = new Map<number, SearchResult>();
    const searches = shards.map((shard, n) =>
      this.workerAt(n).search(shard, {
        signal,
        onProgress(result) {
          latest.set(n, result);
          if (latest.size === shards.length) onProgress(mergeResults([...latest.values()]));
        },
      }),
    );
    try {
      return mergeResults(await Promise.all(searches));
    } catch (error) {
      // One failed shard makes the work of the others useless.
      if (!signal.aborted) for (const worker of this.workers) worker.stop();
      throw error;
    }
  }

  private workerAt(n: number): EngineWorker {
    const worker = this.workers[n];
    return worker?.alive ? worker : (this.workers[n] = new EngineWorker());
  }
}
