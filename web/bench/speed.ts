// How fast is the Wasm engine beside the native one? They take turns, so that a busy machine slows all alike.
//
//   cargo xtask site && cargo build --release && npm run bench:speed
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type * as EngineModule from "../generated/gomoku_ai.js";
import { launchChromium } from "../tests/support/chromium.ts";
import { serveSite } from "../tests/support/site.ts";
import { newEngine } from "../tests/support/wasm.ts";

const ROUNDS = 9;
const NARABE = join(import.meta.dirname, "../../target/release/narabe");

const [site, browser, inNode] = await Promise.all([serveSite(), launchChromium(), newEngine()]);
const page = await browser.newPage();
// Any file of the site will do for an origin, and this one starts no Workers.
await page.goto(`${site.url}icon.svg`);

const native = (env: NodeJS.ProcessEnv) =>
  JSON.parse(execFileSync(NARABE, ["bench", "--json"], { encoding: "utf8", env })) as {
    nps: number;
  };

const runs = {
  "Native without AVX-512": () => native({ NARABE_NO_AVX512: "1" }),
  Native: () => native({}),
  Node: () => inNode.bench(),
  Chromium: () =>
    page.evaluate(async (url) => {
      const engine = (await import(url)) as typeof EngineModule;
      await engine.default();
      return engine.bench();
    }, `${site.url}assets/wasm/gomoku_ai.js`),
};

const rounds: number[][] = [];
while (rounds.length < ROUNDS) {
  const round = [];
  for (const run of Object.values(runs)) round.push((await run()).nps);
  rounds.push(round);
}
await browser.close();
site.stop();

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
Object.keys(runs).forEach((name, at) => {
  const nps = median(rounds.map((round) => round[at] ?? NaN));
  const share = median(rounds.map((round) => (round[at] ?? NaN) / (round[0] ?? NaN)));
  console.log(`${name}: ${nps} nodes/s, ${(100 * share).toFixed(0)}% of the first`);
});
