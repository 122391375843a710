// A kept game, and the summary of it that the list needs.
import type { Summary } from "../files/found.ts";
import { mainLine, stonesAt } from "../files/record.ts";
import type { GameRecord } from "../files/record.ts";
import { pointName } from "../rules/rules.ts";
import type { Color, Point } from "../rules/terms.ts";

/** How much of a game's comments can be searched. */
const SEARCHED_CHARACTERS = 2000;

export interface KeptGame {
  /** Follows from the content, so that a game is kept once. */
  id: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  record: GameRecord;
}

export interface Entry extends Summary {
  id: string;
  savedAt: number;
  /** The stones at the end of the main line. */
  stones: Record<Color, Point[]>;
  /** The main line's move string, and the comments. */
  text: string;
}

/** Two lanes of FNV-1a. `crypto.subtle` is missing where the page is served over plain HTTP. */
export function idOf(content: unknown): string {
  const text = JSON.stringify(content, (_, value: unknown) => withSortedKeys(value));
  let [low, high] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(text.length - 1 - at), 0x01000193);
  }
  return [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function keptGameOf(record: GameRecord): KeptGame {
  return { id: idOf(record), savedAt: Date.now(), record };
}

export function entryOf({ id, savedAt, record }: KeptGame): Entry {
  const { rule, width, height, info, nodes } = record;
  const line = mainLine(record);
  const moves = line.flatMap((node) => nodes[node]?.move ?? []);
  const stones: Entry["stones"] = { black: [], white: [] };
  for (const { point, color } of stonesAt(record, line.at(-1) ?? 0)) stones[color].push(point);
  const names = moves.map(({ point }) => (point === undefined ? "" : pointName(point, record)));
  const comments = nodes.flatMap(({ comment }) => comment ?? []).join("\n");
  const text = `${names.join("")}\n${comments.slice(0, SEARCHED_CHARACTERS)}`;
  return { id, savedAt, rule, width, height, info, moves: moves.length, stones, text };
}

/** Like `2024-04-25`, in the device's time zone. */
export function dayOf(time: number): string {
  const date = new Date(time);
  return new Date(time - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
