import type { WorkerChoice } from "./cores.ts";
import { EngineWorker } from "./engine-worker.ts";
import type {
  ActionRequest,
  Engine,
  SearchOptions,
  SearchRequest,
  SearchResult,
  WorkOptions,
} from "./protocol.ts";
import { mergeResults, splitRequest } from "./shards.ts";

/** Runs searches on Workers, which live on between moves to keep their tables. */
export class WorkerPool implements Engine {
  private workers: EngineWorker[] = [];

  constructor(private readonly wantedWorkers: () => WorkerChoice) {}

  async load() {
    await this.workerAt(0).ready;
  }

  async search(request: SearchRequest, { signal, onProgress }: SearchOptions) {
    const choice = this.wantedWorkers();
    const count = choice === "auto" ? 1 : choice;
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

  chooseAction(request: ActionRequest, options: WorkOptions) {
    return this.workerAt(0).chooseAction(request, options);
  }

  private workerAt(n: number): EngineWorker {
    const worker = this.workers[n];
    return worker?.alive ? worker : (this.workers[n] = new EngineWorker());
  }
}
