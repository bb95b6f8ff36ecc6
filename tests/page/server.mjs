// The real server, on loopback and with a store of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMAND = process.env.MARUBATSU ?? fileURLToPath(new URL("../../target/debug/marubatsu", import.meta.url));

export class Server {
  folder = mkdtempSync(join(tmpdir(), "marubatsu-"));
  store = join(this.folder, "live.sqlite");
  address = "http://127.0.0.1:0/";

  /** After a kill, it comes back at the same address. */
  async start() {
    const flags = ["--no-open", "--port", new URL(this.address).port, "--store", this.store];
    this.process = spawn(COMMAND, ["serve", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
    const [line] = await once(this.process.stdout, "data");
    this.address = String(line).match(/http\S+/)[0];
    return this;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
