// The real server, on loopback and with a store of its own, and games on it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test as base } from "./support.mjs";

const COMMAND = process.env.MARUBATSU ?? fileURLToPath(new URL("../../target/debug/marubatsu", import.meta.url));

export class Server {
  folder = mkdtempSync(path.join(tmpdir(), "marubatsu-"));
  store = path.join(this.folder, "live.sqlite");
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

export const test = base.extend({
  server: async ({ page }, use) => {
    const server = await new Server().start();
    await use(server);
    await page.close();
    await server.remove();
  },
});

export async function invite(game, server, record) {
  await game.open(record, server.address);
  await game.page.click("#invite");
  await expect(game.page.locator("#invite-link")).toHaveValue(/#live=/);
  return game.page.inputValue("#invite-link");
}

export async function join(game) {
  await game.page.click("#join");
  await expect(game.page.locator("#own-name")).toBeVisible();
  return game;
}

/** The first of `games` moves first. */
export async function playInTurn(games, moves) {
  for (const [index, move] of moves.split(" ").entries()) {
    const game = games[index % 2];
    await expect(game.page.locator("#inviting")).toBeHidden();
    await expect(game.status).toHaveText(/Your turn/);
    const before = await game.key("moves");
    await expect(game.page.locator("#app.playable")).toHaveCount(1);
    await game.click(move);
    for (const each of games.slice(0, 2)) await each.expectMoves(before + move);
  }
}
