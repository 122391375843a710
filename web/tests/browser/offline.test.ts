// The service worker: offline play, installing, and new versions.
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../support/fixtures.ts";
import { OPENING, link } from "../support/games.ts";
import { isIsolated, untilInstalled } from "../support/service-worker.ts";
import { DIST, serveSite } from "../support/site.ts";

const ENGINE = "assets/wasm/gomoku_ai.js";

/** Changes a file and its revision in the service worker, as a new build would. */
function publish(root: string, file: string, addition: string) {
  const revision = () =>
    createHash("md5")
      .update(readFileSync(join(root, file)))
      .digest("hex");
  const old = revision();
  writeFileSync(join(root, file), addition, { flag: "a" });
  const worker = readFileSync(join(root, "sw.js"), "utf8");
  expect(worker).toContain(old);
  writeFileSync(join(root, "sw.js"), worker.replace(old, revision()));
}

/** Runs in the page. Once the waiting worker is told to take over, the one that was active is outgoing. */
function recordMessagesToOutgoingWorker() {
  const outgoing = navigator.serviceWorker.controller;
  let isTakingOver = false;
  const post = Reflect.get(ServiceWorker.prototype, "postMessage");
  ServiceWorker.prototype.postMessage = function (message: { type: string }) {
    isTakingOver ||= message.type === "SKIP_WAITING";
    if (isTakingOver && this === outgoing) sessionStorage.setItem("sent to outgoing", message.type);
    post.call(this, message);
  };
}

test("Chromium finds nothing against installing the page", async ({ visit }) => {
  const { page } = await visit("", { serviceWorkers: "allow" });
  await untilInstalled(page);
  const devtools = await page.context().newCDPSession(page);
  const manifest = await devtools.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  expect(manifest.manifest.startUrl).toBe(page.url());
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Test profiles are private ones, in which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test.for(["on request", "at the next visit"])(
  "a new version takes over %s, with its engine, once, and keeps the game",
  async (when, { visit, onTestFinished }) => {
    const root = mkdtempSync(join(tmpdir(), "narabe-site-"));
    cpSync(DIST, root, { recursive: true });
    const site = await serveSite(root);
    onTestFinished(() => {
      site.stop();
      rmSync(root, { recursive: true });
    });
    const you = await visit(site.url + link(OPENING), { serviceWorkers: "allow" });
    const { page } = you;
    const engineText = () => page.evaluate(async (url) => (await fetch(url)).text(), ENGINE);
    await untilInstalled(page);

    publish(root, "index.html", '<p id="next-version"></p>');
    publish(root, ENGINE, "// next version");
    await page.evaluate(() => navigator.serviceWorker.ready.then((worker) => worker.update()));
    await you.button("Update").waitFor();
    expect(await engineText()).not.toContain("next version");

    // Chromium puts off a takeover if a message wakes the version that is stopping.
    await page.addInitScript(recordMessagesToOutgoingWorker);
    if (when === "on request") await you.press("Update");
    else await page.reload({ waitUntil: "commit" });
    await page.locator("#next-version").waitFor({ state: "attached" });
    await you.sees("White’s turn");
    let reloads = 0;
    page.on("framenavigated", () => reloads++);
    await page.waitForTimeout(2000);
    expect(reloads).toBe(0);
    expect(await page.evaluate(() => sessionStorage.getItem("sent to outgoing"))).toBeNull();
    expect(await isIsolated(page)).toBe(true);
    expect(await engineText()).toContain("next version");
    expect(await you.stones()).toEqual(["H8", "I9", "J8"]);
  },
);
