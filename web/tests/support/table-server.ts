// The real `narabe serve`, on loopback, with a database of its own.
import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const PROGRAM =
  process.env.NARABE_PROGRAM ?? join(import.meta.dirname, "../../../target/debug/narabe");

export class TableServer {
  url = "";
  private process?: ChildProcess;
  private readonly data = mkdtempSync(join(tmpdir(), "narabe-tables-"));

  /** After the first time, on the same port and with the same data. */
  async start(...options: string[]) {
    if (!existsSync(PROGRAM)) throw new Error(`${PROGRAM} is missing: run \`cargo build\``);
    const port = this.url ? new URL(this.url).port : "0";
    const place = ["--host", "127.0.0.1", "--port", port, "--data", this.data];
    const child = (this.process = spawn(PROGRAM, ["serve", ...place, ...options]));
    let log = "";
    child.stderr.on("data", (text) => (log += String(text)));
    for await (const line of createInterface(child.stdout)) {
      this.url = /http:\/\/[\d.:]+/.exec(line)?.[0] ?? "";
      if (this.url) return void child.stdout.resume();
    }
    throw new Error(`the server did not start: ${log}`);
  }

  /** With no chance to say goodbye. */
  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}
