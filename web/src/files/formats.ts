// The page's door to the formats module. Closing it ends its work and frees its memory.
import { useEffect, useMemo } from "preact/hooks";
import type { Jobs, Reply, Request } from "./formats-worker.ts";
import type { Matches, Overview, ReadOptions, TextFormat } from "./found.ts";
import type { GameRecord } from "./record.ts";

export class Formats {
  private worker?: Worker;
  private waiting: ((reply: Reply) => void)[] = [];
  private closed = false;

  async read(files: Blob[], options: ReadOptions) {
    return JSON.parse(await this.run("read", files, options)) as Overview;
  }

  async search(words: string, limit: number) {
    return JSON.parse(await this.run("search", words, limit)) as Matches;
  }

  /** The ids must be in rising order. */
  async records(ids: number[]) {
    return JSON.parse(await this.run("records", ids)) as GameRecord[];
  }

  /** Undefined if the format cannot hold them. */
  write(records: GameRecord[], format: TextFormat) {
    return this.run("write", JSON.stringify(records), format);
  }

  /** After `close`, the promise stays pending: nobody is left to hear of it. */
  run<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>) {
    type Value = Awaited<ReturnType<Jobs[Name]>>;
    return new Promise<Value>((resolve, reject) => {
      if (this.closed) return;
      this.waiting.push((reply) =>
        "error" in reply ? reject(new Error(reply.error)) : resolve(reply.value as Value),
      );
      (this.worker ??= this.start()).postMessage({ name, args } satisfies Request);
    });
  }

  close() {
    this.closed = true;
    this.waiting = [];
    this.worker?.terminate();
  }

  private start() {
    const worker = new Worker(new URL("./formats-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      this.worker = undefined;
      for (const answer of this.waiting.splice(0)) answer({ error: event.message || "Worker" });
    };
    return worker;
  }
}

/** A new one for each set of `inputs`, closed when they change or the component goes. */
export function useFormats(inputs: unknown[] = []): Formats {
  const formats = useMemo(() => new Formats(), inputs);
  useEffect(() => () => formats.close(), [formats]);
  return formats;
}
