// The Worker's entry point: the formats module, away from the page's thread.
import init, { Animation, GameSet, write_games } from "../../generated/narabe_formats_wasm.js";
import { messageOf } from "../errors.ts";
import type { ReadOptions, TextFormat } from "./found.ts";

let games: GameSet;
let animation: Animation;

/** Records, overviews and matches travel as JSON. */
const jobs = {
  read: async (files: Blob[], { rule, side, encoding }: ReadOptions) => {
    games = new GameSet(rule, side, encoding);
    for (const file of files) games.add(new Uint8Array(await file.arrayBuffer()));
    return games.overview();
  },
  search: (words: string, limit: number) => games.search(words, limit),
  records: (ids: number[]) => games.records(Uint32Array.from(ids)),
  write: (records: string, format: TextFormat) => write_games(records, format),
  startGif: (width: number, height: number) => {
    animation = new Animation(width, height);
  },
  addFrame: (rgba: Uint8Array, ms: number) => animation.add(rgba, ms),
  finishGif: () => animation.finish() as Uint8Array<ArrayBuffer>,
};

export type Jobs = typeof jobs;

export interface Request {
  name: keyof Jobs;
  args: unknown[];
}

export type Reply = { value: unknown } | { error: string };

const loaded = init();
let queue = Promise.resolve();

// One job at a time, so that the replies keep their order.
onmessage = ({ data: { name, args } }: MessageEvent<Request>) => {
  const job = jobs[name] as (...args: unknown[]) => unknown;
  queue = queue
    .then(() => loaded)
    .then(async (): Promise<Reply> => ({ value: await job(...args) }))
    .catch((error: unknown) => ({ error: messageOf(error) }))
    .then((reply) => postMessage(reply));
};
