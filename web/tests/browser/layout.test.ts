// A laptop's window and a phone.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { PHONE } from "../support/chromium.ts";
import { test } from "../support/fixtures.ts";
import { OPENING, drawnGame, link } from "../support/games.ts";

function overflow(page: Page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });
}

// The lower window is what a 1366x768 screen leaves inside a browser.
test.for([768, 650])("board and status fit a window of 1366x%i", async (height, { visit }) => {
  const address = link(drawnGame().slice(0, 200).join(""), { white: "1" });
  const you = await visit(address, { viewport: { width: 1366, height } });
  for (const screen of ["game", "replay"]) {
    expect(await overflow(you.page), screen).toEqual({ x: 0, y: 0 });
    const board = await you.page.locator(".board").boundingBox();
    const status = await you.page.getByRole("status").boundingBox();
    if (!board || !status) throw new Error("the board or the status is hidden");
    expect(board.height).toBeGreaterThan(0.9 * height);
    expect(status.x).toBeGreaterThan(board.x + board.width);
    await you.keys("r");
  }
});

test("on a phone the board fills the width, and a tap aims before it plays", async ({ visit }) => {
  const you = await visit(link(OPENING, { white: "2" }), PHONE);
  await you.seesMove(4);
  const board = await you.page.locator(".board").boundingBox();
  expect(board).toMatchObject({ x: 0, width: 360 });
  expect((await overflow(you.page)).x).toBe(0);

  await you.cell("A1").tap();
  await you.cell("B1").tap();
  expect(await you.announcement()).toBe("Tap B1 again to play it");
  expect(await you.marks(".aimed")).toHaveLength(1);
  expect(await you.stones()).toHaveLength(4);
  expect(await you.page.locator(".board").boundingBox()).toEqual(board);
  await you.cell("B1").tap();
  await you.seesMove(6);
  expect((await you.stones())[4]).toBe("B1");

  await you.choose("Never");
  await you.cell("O15").tap();
  expect(await you.stones()).toContain("O15");
});
