import { expect, test } from "vitest";
import { play, redo, rematch, resign, resultOf, undo } from "../../src/game/game.ts";
import { summarize } from "../../src/game/search-log.ts";
import { WON } from "../support/games.ts";
import { gameOf } from "./builders.ts";

test.for([
  ["two people", "h8i9j8k9", {}, 3],
  ["black against the engine", "h8i9j8k9", { white: "1" }, 2],
  ["black while the engine thinks", "h8i9j8", { white: "1" }, 2],
  ["white against the engine", "h8i9j8", { black: "1" }, 1],
  ["a game that the person won", WON, { white: "1" }, 8],
  ["a game that the engine won", WON, { black: "1" }, 7],
  ["two engines", "h8i9j8", { black: "1", white: "1" }, 2],
] as const)("undo and redo for %s", ([, moves, players, played]) => {
  const game = gameOf(moves, players);
  const undone = undo(game);
  expect(undone?.played).toBe(played);
  expect(undone && redo(undone)).toEqual(game);
  expect(redo(game)).toBeUndefined();
});

test("the engine's first move is not the person's to undo", () => {
  expect(undo(gameOf("h8", { black: "1" }))).toBeUndefined();
});

test("a new move drops what redo held", () => {
  const game = play({ ...gameOf("h8i9j8"), played: 1 }, { point: 0 });
  expect(game.line.map(({ point }) => point)).toEqual([112, 0]);
});

test("it is the person who resigns, also on the engine's turn", () => {
  const game = resign(gameOf("h8", { white: "1" }));
  expect(game && resultOf(game)).toEqual({ by: "resignation", winner: "white" });
  expect(resign(gameOf(WON))).toBeUndefined();
  expect(resign(gameOf("h8", { black: "1", white: "1" }))).toBeUndefined();
});

test("a rematch swaps the players on an empty board", () => {
  expect(rematch(gameOf(WON, { white: "3" }))).toEqual(gameOf("", { black: "3" }));
});

test("the summary has total, mean, least and most", () => {
  expect(summarize([40, 0, 20, 100])).toEqual({ total: 160, mean: 40, least: 0, most: 100 });
});
