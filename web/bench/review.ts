// How long does the page take to review a game, from the click to the chart?
//
//   cargo xtask site && npm run bench:review [-- MOVES]
import { LAPTOP, launchChromium } from "../tests/support/chromium.ts";
import { FORTY_MOVES, link } from "../tests/support/games.ts";
import { serveSite } from "../tests/support/site.ts";

const ROUNDS = 5;
const [moves = FORTY_MOVES] = process.argv.slice(2);

const [site, browser] = await Promise.all([serveSite(), launchChromium()]);
for (let round = 0; round < ROUNDS; round++) {
  // A new profile each time, so that the time includes loading the screen and the engine.
  const page = await browser.newPage({ ...LAPTOP, locale: "en-US", serviceWorkers: "block" });
  await page.goto(site.url + link(moves));
  const button = page.getByRole("button", { name: "Review" }).first();
  await button.waitFor();
  const start = performance.now();
  await button.click();
  await page.locator(".review-chart").waitFor({ timeout: 120_000 });
  console.log(`${((performance.now() - start) / 1000).toFixed(1)} s`);
  await page.close();
}
await browser.close();
site.stop();
