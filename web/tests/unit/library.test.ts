import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { faultOf } from "../../src/errors.ts";
import { recordOfGame } from "../../src/files/game-record.ts";
import { pictureOf } from "../../src/files/picture.ts";
import { en } from "../../src/i18n/en.ts";
import { readBackup, writeBackup } from "../../src/library/backup.ts";
import { entryOf, idOf } from "../../src/library/entry.ts";
import { searchIn } from "../../src/library/search.ts";
import { variantGame } from "./builders.ts";

const SAMPLE = readFileSync(new URL("../samples/library-v1.json", import.meta.url), "utf8");
const { games } = readBackup(SAMPLE);

test("a backup of version 1 is read, and written again with nothing lost", () => {
  expect(games.map(({ record }) => record.info.name)).toEqual(["A study", "A problem"]);
  expect(JSON.parse(writeBackup(games))).toEqual(JSON.parse(SAMPLE));
});

test("a game's id stays what it was, so that a second import adds nothing", () => {
  expect(games.map(({ record }) => idOf(record))).toEqual(games.map(({ id }) => id));
  expect(idOf({ a: 1, b: 2 })).toBe(idOf({ b: 2, a: 1 }));
});

test.for([
  [/"point": ?112/, '"point":225', "nodes.1"],
  [/"parent": ?0/, '"parent":1', "nodes.1"],
  [/"width": ?15/, '"width":99', "width"],
  ['"BR"', '"];B["', "nodes.0.other.0.name"],
] as const)("a game with a bad %s is named, and the other is kept", ([good, bad, field]) => {
  const backup = readBackup(SAMPLE.replace(good, bad));
  expect(backup.games).toEqual(games.slice(1));
  expect(backup.faults).toMatchObject([{ number: 1, error: { text: field } }]);
});

test("what is no backup says why", () => {
  const texts = [SAMPLE.slice(0, 99), '{"games":[]}', '{"format":"narabe-library","version":2}'];
  const faults = texts.map((text) => faultOf(() => readBackup(text))?.fault);
  expect(faults).toEqual(["notJson", "badField", "unknownVersion"]);
});

test.for([
  ["KURÖ spring", ["A study"]],
  ["h8i9 renju 2024-04", ["A study"]],
  ["花月", ["A study"]],
  ["black won", ["A study"]],
  ["20x20", ["A problem"]],
  ["kuro 20x20", []],
  [".*", []],
] as const)("a search for %s finds %j", ([query, names]) => {
  const found = searchIn(en, games.map(entryOf))(query);
  expect(found.map(({ info }) => info.name)).toEqual(names);
});

test("after a swap, a game's record names the players by the colours that they ended with", () => {
  const fields = { opening: "swap", second: "1", resigned: "first" };
  const { info, nodes } = recordOfGame(en, variantGame("h8i9g7-black", fields));
  expect(info).toMatchObject({ black: "Narabe (Beginner)", result: "B+R" });
  expect(nodes).toHaveLength(4);
});

test("names and labels stay text in a picture", () => {
  const text = "</text><script>&\0";
  const scene = { width: 15, height: 15, stones: [], labels: [{ point: 0, text }], title: text };
  expect(pictureOf(scene).split("&#60;/text&#62;&#60;script&#62;&#38; <")).toHaveLength(3);
});
