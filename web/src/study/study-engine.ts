// The engine's study exports, on a Worker of their own.
import { EngineWorker } from "../engine/engine-worker.ts";
import { createLifeline } from "../engine/lifeline.ts";
import type { StudyJob } from "../engine/protocol.ts";
import { createStopFlag, raise } from "../engine/stop-flag.ts";
import type { Setup } from "../rules/setup.ts";
import type {
  Analysis,
  Budget,
  Defences,
  Judgement,
  Review,
  Solution,
  Threats,
} from "./answers.ts";

/** How long a job may ignore its stop before the Worker is ended instead. */
const PATIENCE_MS = 2000;

interface Options<Progress extends unknown[] = never> {
  /** Aborting rejects at once, and stops the work. */
  signal?: AbortSignal;
  onProgress?: (...values: Progress) => void;
}

/** Runs one job at a time, in the order asked. The Worker starts with the first. */
export class StudyEngine {
  private worker?: EngineWorker;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly closing = new AbortController();

  solve(setup: Setup, budget: Budget, options: Options & { byFours?: boolean } = {}) {
    return this.run<Solution>("solve", setup, [budget, options.byFours ?? false], options);
  }

  findDefences(setup: Setup, budget: Budget, options: Options = {}) {
    return this.run<Defences>("find_defences", setup, [budget], options);
  }

  analyse(setup: Setup, budget: Budget, lines: number, options: Options<[Analysis]> = {}) {
    return this.run<Analysis>("analyse", setup, [budget, lines], options);
  }

  findThreats(setup: Setup, options: Options = {}) {
    return this.run<Threats>("find_threats", setup, [], options);
  }

  review(
    start: Setup,
    moves: string[],
    budget: Budget,
    options: Options<[done: number, total: number]> = {},
  ) {
    return this.run<Review>("review", start, [moves, budget], options);
  }

  judge(setup: Setup, goal: "attack" | "defend", move: string, options: Options = {}) {
    return this.run<Judgement>("judge", setup, [goal, move], options);
  }

  /** Aborts every job and ends the Worker, for good. */
  close() {
    this.closing.abort();
    this.worker?.stop();
  }

  private run<T>(name: StudyJob["name"], setup: Setup, rest: unknown[], options: Options) {
    const { rule, width, height, cells, toMove } = setup;
    const position = { rule, size: width, height, cells, isBlackTurn: toMove === "black" };
    const signal = AbortSignal.any([this.closing.signal, options.signal ?? []].flat());
    const job = this.queue.then(() => this.work(name, [position, ...rest], signal, options));
    this.queue = job.catch(() => undefined);
    return new Promise<T>((resolve, reject) => {
      const abort = () => reject(signal.reason as Error);
      signal.addEventListener("abort", abort);
      void (job as Promise<T>)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", abort));
    });
  }

  private async work(
    name: StudyJob["name"],
    args: unknown[],
    signal: AbortSignal,
    options: Options,
  ) {
    signal.throwIfAborted();
    const worker = this.worker?.alive ? this.worker : (this.worker = new EngineWorker());
    await worker.ready;
    signal.throwIfAborted();

    const { stop, pull } = createStop();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const abort = () => {
      pull();
      timer = setTimeout(() => worker.stop(), PATIENCE_MS);
    };
    signal.addEventListener("abort", abort);
    const reportsProgress = name === "analyse" || name === "review";
    try {
      return await worker.study({ type: "study", name, args, reportsProgress, stop }, (values) => {
        if (!signal.aborted) options.onProgress?.(...(values as never));
      });
    } finally {
      signal.removeEventListener("abort", abort);
      clearTimeout(timer);
      pull();
    }
  }
}

/** What a job watches, and the function that makes it stop. */
function createStop() {
  if (crossOriginIsolated) {
    const flag = createStopFlag();
    return { stop: flag, pull: () => raise(flag) };
  }
  const { url, cut } = createLifeline();
  return { stop: url, pull: cut };
}
