import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { InputError } from "../../src/errors.ts";
import { en } from "../../src/i18n/en.ts";
import { readGame, writeGame } from "../../src/storage/game-format.ts";
import { readLink, writeLink } from "../../src/storage/link.ts";
import {
  DEFAULT_SETTINGS,
  readSettings,
  writeSettings,
} from "../../src/storage/settings-format.ts";
import { WON } from "../support/games.ts";

const sample = (name: string) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8").trim();

function causeOf(read: () => unknown): string {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return en.fault(error);
    throw error;
  }
  return "accepted";
}

const SAMPLE_GAME = {
  rule: "freestyle",
  size: 15,
  players: { black: "human", white: { thinkTimeMs: 1500, maxDepth: 12, sight: 2 } },
  played: 2,
  resigned: "black",
};

test("a saved game of version 1 reads and writes back", () => {
  const game = readGame(sample("game-v1.json"));
  const line = [{ point: 112 }, { point: 98, search: { depth: 9 } }, { point: 126 }];
  expect(game).toMatchObject({ ...SAMPLE_GAME, line });
  expect(JSON.parse(writeGame(game))).toEqual(JSON.parse(sample("game-v1.json")));
});

test("a link of version 1 reads and writes back", () => {
  const game = readLink(sample("link-v1.txt"));
  expect(game).toEqual({ ...SAMPLE_GAME, line: [{ point: 112 }, { point: 98 }] });
  expect(writeLink(game)).toBe(sample("link-v1.txt"));
});

test("settings of version 1 read and write back, and missing ones get their defaults", () => {
  const text = sample("settings-v1.json");
  expect(JSON.parse(writeSettings(readSettings(text)))).toEqual(JSON.parse(text));
  expect(readSettings('{"version":1,"theme":"dark"}')).toEqual({
    ...DEFAULT_SETTINGS,
    theme: "dark",
  });
});

test.for([
  ["#nonsense", "“version” is missing or wrong"],
  ["#v=2&moves=h8", "it has format version 2, which this page does not know"],
  ["#v=1", "“moves” is missing or wrong"],
  ["#v=1&rule=chess&moves=", "the rule “chess” is unknown"],
  ["#v=1&size=99&moves=", "no board has the size 99"],
  ["#v=1&size=4294967311&moves=", "“size” is missing or wrong"],
  ["#v=1&white=9&moves=", "“white” is missing or wrong"],
  ["#v=1&black=100-0-1&moves=", "“black” is missing or wrong"],
  ["#v=1&moves=h8i", "move 2 (“i”) is not a point like h8"],
  ["#v=1&moves=h8p1", "move 2 (p1) is off the board"],
  ["#v=1&moves=h8i9h8", "move 3 (h8) is on another stone"],
  [`#v=1&moves=${WON}a1`, "move 10 (a1) comes after the end of the game"],
  [`#v=1&moves=${WON}&resigned=black`, "“resigned” is missing or wrong"],
] as const)("the link %s is refused", ([fragment, cause]) => {
  expect(causeOf(() => readLink(fragment))).toBe(cause);
});

test("a saved game is refused with the field that is wrong", () => {
  const text = sample("game-v1.json");
  const cause = (from: RegExp, to: string) => causeOf(() => readGame(text.replace(from, to)));
  expect(cause(/"played": 2/, '"played": 4')).toContain("“played”");
  expect(cause(/"depth": 9/, '"depth": null')).toContain("“searches.1.depth”");
  expect(cause(/^.*$/s, "null")).toContain("“version”");
  expect(cause(/}$/, "")).toBe("it is not valid JSON");
});
