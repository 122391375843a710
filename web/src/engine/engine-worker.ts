import { createLifeline } from "./lifeline.ts";
import { EngineError } from "./protocol.ts";
import type {
  FromWorker,
  SearchOptions,
  SearchRequest,
  SearchResult,
  ToWorker,
} from "./protocol.ts";

const ENGINE_PATH = "assets/wasm/gomoku_ai.js";

/** Some browsers never answer when a Worker cannot start, so silence counts as failure. */
const LOAD_TIMEOUT_MS = 45_000;

/** One Worker with the engine in it. After a failure or a stop it is dead for good. */
export class EngineWorker {
  readonly ready: Promise<void>;
  alive = true;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly lifeline = createLifeline();
  private reject: (error: Error) => void = () => undefined;

  constructor() {
    const timer = setTimeout(() => this.stop(new EngineError("load")), LOAD_TIMEOUT_MS);
    this.ready = new Promise<void>((resolve, reject) => {
      const url = new URL(ENGINE_PATH, document.baseURI).href;
      this.ask({ type: "load", url, lifeline: this.lifeline.url }, reject, () => resolve());
    }).finally(() => clearTimeout(timer));
  }

  async search(request: SearchRequest, { signal, onProgress }: SearchOptions) {
    await this.ready;
    signal.throwIfAborted();
    const abort = () => this.stop();
    signal.addEventListener("abort", abort);
    return new Promise<SearchResult>((resolve, reject) => {
      this.ask({ type: "search", request }, reject, (reply) => {
        if (reply.type === "progress") onProgress(reply.result);
        if (reply.type === "result") resolve(reply.result);
      });
    }).finally(() => signal.removeEventListener("abort", abort));
  }

  stop(reason = new Error("stopped")) {
    this.alive = false;
    this.lifeline.cut();
    this.worker.terminate();
    this.reject(reason);
  }

  private ask(
    message: ToWorker,
    reject: (error: Error) => void,
    onReply: (reply: FromWorker) => void,
  ) {
    const fail = (cause?: string) => this.stop(new EngineError(message.type, cause));
    this.reject = reject;
    this.worker.onerror = (event) => fail(event.message);
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "error") fail(data.message);
      else onReply(data);
    };
    this.worker.postMessage(message);
  }
}
