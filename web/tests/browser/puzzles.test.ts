// The puzzles and the lesson, with the real engine.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { ShippedPuzzle } from "../../src/core/puzzles/puzzle.ts";
import { STEPS, TOPICS } from "../../src/features/lesson/steps.ts";
import type { Turn } from "../../src/features/lesson/steps.ts";
import calendar from "../../src/features/puzzles/sets/calendar.json" with { type: "json" };
import { lazyTexts } from "../../src/ui/text/catalogues.ts";
import { violationsOn } from "../support/axe.ts";
import { PHONE } from "../support/chromium.ts";
import { downloaded, drop, fileOf } from "../support/files.ts";
import { test } from "../support/fixtures.ts";
import { THROWN_AWAY, link } from "../support/games.ts";
import { shippedSet } from "../support/puzzles.ts";
import { untilInstalled } from "../support/service-worker.ts";
import { DIST } from "../support/site.ts";
import { zhHans } from "../support/texts.ts";
import type { Visitor } from "../support/visitor.ts";

const PUZZLES = shippedSet("first");
const find = (fits: (puzzle: ShippedPuzzle) => boolean) =>
  PUZZLES.find(fits) ?? expect.unreachable();
const freeCorner = ({ position }: ShippedPuzzle) => (/a1(?!\d)/.test(position) ? "O15" : "A1");

async function playAndSeeReply(you: Visitor, move: string) {
  const stones = (await you.stones()).length;
  await you.play(move.toUpperCase());
  await you.seesMove(stones + 2);
}

async function solve(you: Visitor, { line }: ShippedPuzzle) {
  for (const move of line.slice(0, -1).filter((_, n) => n % 2 === 0))
    await playAndSeeReply(you, move);
  await you.play(line.at(-1)?.toUpperCase() ?? "");
}

test("offline, a wrong defence is refuted on the board, and progress survives a reload", async ({
  visit,
  site,
}) => {
  const puzzle = find(({ theme, rule }) => theme === "blockThree" && rule === "freestyle");
  const you = await visit("", { serviceWorkers: "allow", reducedMotion: "no-preference" });
  const { page } = you;
  const tile = page.locator(`a[href="#puzzles/${puzzle.id}"]`);
  const openList = async () => {
    await you.press("Browse the list");
    await you.select("Theme", "blockThree");
  };
  await untilInstalled(page);
  expect(site.requested.filter((path) => /(freestyle|standard|renju).*json$/.test(path))).toEqual(
    [],
  );
  site.stop();
  await you.press("Puzzles");
  expect(await you.alert()).toContain("Some puzzles could not be downloaded");
  expect(await violationsOn(page)).toEqual([]);
  await openList();
  await page.getByRole("radio", { name: "Defence" }).check();
  await tile.click();
  await you.sees("to play and defend");
  await you.play(freeCorner(puzzle));
  await you.sees(`${freeCorner(puzzle)} loses`);
  await page.locator(".board .row.four").waitFor({ state: "attached" });
  expect((await you.marks(".line-stone")).length).toBeGreaterThanOrEqual(3);
  await you.press("Try again");
  await you.play(puzzle.answers.at(-1)?.toUpperCase() ?? "");
  await you.sees("Solved!");
  await page.getByText("Every other move is proved to lose").waitFor();
  const proof = await page.getByRole("link", { name: "Download the proof" }).getAttribute("href");
  expect(existsSync(join(DIST, proof ?? "none"))).toBe(true);

  await page.reload();
  await you.press("All puzzles");
  await openList();
  await you.sees(/^1 of \d+ solved/);
  expect(await tile.getAttribute("title")).toContain("with help");
});

test("the puzzle of the day is rated, starts a streak, and its set then works offline", async ({
  visit,
  site,
}) => {
  const you = await visit("", { serviceWorkers: "allow", timezoneId: "Pacific/Auckland" });
  const { page } = you;
  await untilInstalled(page);
  // In Auckland, it is Monday by then.
  await page.clock.setFixedTime("2027-01-03T12:00:00Z");
  await page.evaluate(() => (location.hash = "puzzles/daily"));
  await you.sees("to play and win");
  await solve(
    you,
    shippedSet("freestyle").find(({ id }) => id === calendar[1]?.[0]) ?? expect.unreachable(),
  );
  await page.getByText("1-day streak").waitFor();
  await page.getByText(/^Your rating \d+ \+\d+$/).waitFor();
  site.stop();
  await page.reload();
  await you.sees("to play and win");
  await page.getByText("1-day streak").waitFor();
  await you.press("Next");
  await page.waitForURL(/#puzzles\/[\da-f]{8}$/);
});

test("a run's misses come back the next day", { tags: ["slow"] }, async ({ visit }) => {
  const you = await visit("#puzzles/run", PHONE);
  const { page } = you;
  await you.press("Start a run");
  for (const misses of [1, 2, 3]) {
    await you.sees("to play and");
    await you.press("Skip");
    await page.getByRole("img", { name: `Misses: ${misses} of 3` }).waitFor();
  }
  await page.getByRole("heading", { name: "The run is over" }).waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
  await page.evaluate(() => (location.hash = "puzzles"));
  await page.getByRole("link", { name: "Missed puzzles 3 due today" }).click();
  await you.press("Next puzzle");
  await you.press("Solution");
  await page.getByText("2 due today").waitFor();
});

test("a missed win of a review becomes a puzzle", { tags: ["slow"] }, async ({ visit }) => {
  const you = await visit(link(THROWN_AWAY));
  await you.press("Review");
  await you.press("Practise Black’s mistakes");
  await you.sees("Black to play and win");
  await you.page.reload();
  await you.page.getByText("The move in the game was A1. The win is proved.").waitFor();
  const { hash } = new URL(you.page.url());
  await you.press("Remove this puzzle");
  await you.page.getByText("Review one of your games").waitFor();
  expect(await you.page.locator(`a[href="${hash}"]`).count()).toBe(0);
});

test("a win that is not the puzzle's own is accepted, and can be played out", async ({ visit }) => {
  const puzzle = find(({ goal, moves, answers }) => goal === "attack" && moves < 4 && !!answers[1]);
  const you = await visit(`#puzzles/${puzzle.id}`);
  await you.sees("to play and win");
  await playAndSeeReply(you, puzzle.answers[1] ?? "");
  while ((await you.status()).startsWith("Right")) {
    await you.keys("h");
    const hint = await you.page.locator(".mark.ring.good").getAttribute("data-point");
    await you.play(hint ?? "");
    await you.page.locator(".mark.ring.good").waitFor({ state: "detached" });
    await you.sees(/^Right|^Solved/);
  }
  expect(await you.page.locator(".winning-ring").count()).toBeGreaterThanOrEqual(5);
  await you.press("Next");
  await you.sees("to play and");
  expect(you.page.url()).not.toContain(puzzle.id);
});

test(
  "on a phone, in Chinese, a long solution plays out and axe reports nothing",
  { tags: ["slow"] },
  async ({ visit }) => {
    const [t, p] = [zhHans, lazyTexts(zhHans).puzzles];
    const puzzle = find(({ goal, difficulty }) => goal === "attack" && difficulty === 5);
    const options = { ...PHONE, locale: "zh-CN" };
    const you = await visit(`#puzzles/${puzzle.id}`, options);
    const board = await you.page.locator(".board").boundingBox();
    const point = freeCorner(puzzle);
    await you.page.getByRole("gridcell", { name: t.board.empty({ point }), exact: true }).tap();
    await you.page.getByText(t.status.aim({ point })).waitFor();
    await you.press(p.solution.title);
    expect((await you.marks(".line-stone")).join().toLowerCase()).toBe(puzzle.line.join());
    expect(await you.page.locator(".board").boundingBox()).toEqual(board);
    expect(await violationsOn(you.page)).toEqual([]);
    await you.press(t.study.analyseGame);
    await you.page.locator(".engine-line").first().waitFor();
  },
);

test(
  "the puzzles offer the lesson, which is played through and leads back",
  { tags: ["slow"] },
  async ({ visit }) => {
    const you = await visit("#puzzles/gone", { reducedMotion: "no-preference" });
    expect(await you.alert()).toContain("There is no puzzle “gone”");
    await you.press("Take the lesson");
    await you.play("A9");
    await you.page.getByText("A9 does not make five").waitFor();
    expect(await violationsOn(you.page)).toEqual([]);
    for (const topic of TOPICS) {
      await you.page.getByText(`Step ${TOPICS.indexOf(topic) + 1} of`).waitFor();
      for (let turn = STEPS[topic].turn as Turn | undefined; turn;) {
        const [[move, { reply, next }] = expect.unreachable()] = Object.entries(turn.answers);
        await (reply ? playAndSeeReply(you, move) : you.play(move.toUpperCase()));
        turn = next;
      }
      await you.sees("Well done!");
      if (topic === TOPICS[1]) await you.page.evaluate(() => (location.hash = "lesson"));
      else await you.keys("n");
    }
    await you.button("Next puzzle").waitFor();
    expect(await you.button("Take the lesson").count()).toBe(0);
    expect(you.workerCount()).toBe(0);
  },
);

test("a backup takes the training to another browser", { tags: ["slow"] }, async ({ visit }) => {
  const text = readFileSync(new URL("../samples/library-v3.json", import.meta.url), "utf8");
  const backup = fileOf("backup.json", text);
  const you = await visit("#puzzles");
  await you.button("Next puzzle").waitFor();
  await drop(you, backup);
  await you.page.getByText("Added 1 game").waitFor();
  const [before, after] = [backup, await downloaded(you, "Export all")].map(
    ({ buffer }) =>
      JSON.parse(buffer.toString()) as { puzzles: { training: object }[]; ladder: object },
  );
  expect(after?.puzzles[0]?.training).toEqual(before?.puzzles[0]?.training);
  expect(after?.ladder).toEqual(before?.ladder);
  await you.page.evaluate(() => (location.hash = "puzzles"));
  await you.page.getByText("Your best: 12").waitFor();
});
