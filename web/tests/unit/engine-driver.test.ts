import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { SearchOptions, SearchRequest, SearchResult } from "../../src/engine/protocol.ts";
import { shownSearch } from "../../src/game/candidates.ts";
import { driveEngine } from "../../src/game/engine-driver.ts";
import { resign, undo } from "../../src/game/game.ts";
import { Session } from "../../src/game/session.ts";
import { gameOf, resultOf } from "./builders.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A session whose engine answers only when the test says so. */
function start(...game: Parameters<typeof gameOf>) {
  const searches: (SearchOptions & {
    request: SearchRequest;
    resolve: (result: SearchResult) => void;
  })[] = [];
  const session = new Session();
  driveEngine(session, {
    load: () => Promise.resolve(),
    chooseAction: () => Promise.reject(new Error("these games have no opening protocol")),
    search: (request, options) =>
      new Promise((resolve) => searches.push({ ...options, request, resolve })),
  });
  session.start(gameOf(...game));
  async function answer(n: number, place = { r: n, c: 0 }) {
    searches[n]?.resolve(resultOf([0], place));
    await vi.runAllTimersAsync();
  }
  return { session, searches, answer, played: () => session.game.value.played };
}

test("the engine is asked for the position, side and level", () => {
  const { searches } = start("a15", { white: "3" });
  expect(searches.map(({ request }) => request)).toMatchObject([
    { size: 15, cells: [1, ...Array<number>(224).fill(0)], isBlackTurn: false, level: 3 },
  ]);
});

test.for<[string, (session: Session) => void]>([
  ["undo", (session) => session.apply(undo)],
  ["resigning", (session) => session.apply(resign)],
  ["the menu", (session) => session.openMenu()],
  ["a replay", (session) => session.toggleReplay()],
  ["another game", (session) => session.start(gameOf("a1", { white: "3" }))],
])("%s stops the search, and its late words are ignored", async ([, interrupt]) => {
  const { session, searches, answer } = start("h8", { white: "3" });
  searches[0]?.onProgress(resultOf([1]));
  expect(shownSearch(session)?.kind).toBe("thinking");
  interrupt(session);
  const game = session.game.value;
  expect(searches[0]?.signal.aborted).toBe(true);
  searches[0]?.onProgress(resultOf([2]));
  await answer(0);
  expect(session.game.value).toBe(game);
  expect(shownSearch(session)).toBeUndefined();
});

test("a move on a stone is refused as a failure, and a retry asks again", async () => {
  const { session, answer, played } = start("h8", { white: "3" });
  await answer(0, { r: 7, c: 7 });
  expect([session.failure.value?.stage, played()]).toEqual(["search", 1]);
  session.retry();
  await answer(1);
  expect(played()).toBe(2);
});

test("a hint is not played, and is dropped once the person moves", async () => {
  const { session, searches, answer, played } = start("h8");
  session.askForHint();
  await answer(0);
  expect([shownSearch(session)?.kind, played()]).toEqual(["hint", 1]);
  session.choose(5);
  session.askForHint();
  session.choose(6);
  expect(searches[1]?.signal.aborted).toBe(true);
  expect(shownSearch(session)).toBeUndefined();
});

test("two engines of one level keep moving, and a step makes one move", async () => {
  const { session, searches, answer, played } = start("", { black: "2", white: "2" });
  await answer(0);
  await answer(1);
  session.pace.value = "stepping";
  await answer(2);
  expect([played(), searches.length, session.pace.value]).toEqual([3, 3, "paused"]);
});
