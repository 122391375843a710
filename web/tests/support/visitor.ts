// The page as a person uses it.
import type { Page } from "playwright-core";

export class Visitor {
  constructor(readonly page: Page) {}

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  cell(point: string) {
    return this.page.locator(`[role=gridcell][aria-label^="${point},"]`);
  }

  press(name: string | RegExp) {
    return this.button(name).click();
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Clicks the points, given like "H8 I9". */
  async play(points: string) {
    for (const point of points.split(" ")) await this.cell(point).click();
  }

  async choose(setting: string) {
    await this.press("Settings");
    await this.page.getByRole("dialog").getByRole("radio", { name: setting, exact: true }).check();
    await this.press("Close");
  }

  /** Waits until the status line says so. */
  async sees(status: string | RegExp, timeout?: number) {
    await this.page.getByRole("status").filter({ hasText: status }).waitFor({ timeout });
  }

  /** Waits for the engine's answer, which is move number `ply`. */
  async seesMove(ply: number) {
    await this.page
      .locator(".stone")
      .nth(ply - 1)
      .waitFor();
  }

  /** The points of the board's marks that match `selector`. */
  marks(selector: string) {
    return this.page
      .locator(`.board ${selector}`)
      .evaluateAll((marks) => marks.map((mark) => mark.getAttribute("data-point") ?? ""));
  }

  readonly stones = () => this.marks(".stone");
  readonly status = () => this.page.getByRole("status").innerText();
  readonly announcement = () => this.page.getByRole("log").textContent();
  readonly alert = () => this.page.getByRole("alert").innerText();
  readonly workerCount = () => this.page.workers().length;

  async table(name: "Search" | "Summary") {
    const rows = await this.page.getByRole("table", { name }).locator("tbody tr").all();
    const texts = await Promise.all(rows.map((row) => row.locator("th, td").allTextContents()));
    return texts.map((cells) => cells.map((text) => text.trim()));
  }
}
