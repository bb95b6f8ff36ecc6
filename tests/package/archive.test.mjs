// Packs what wasm-pack has built, and uses the archive from a fresh folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import webpack from "webpack";
import { chromium } from "../chromium.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A project that has installed the archive, and has compiled user.ts against its types. */
function project(context, target) {
  const folder = mkdtempSync(join(tmpdir(), "marubatsu-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const run = (command, ...words) => execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  cpSync(here("user.ts"), join(folder, "user.ts"));
  run("npm", "install", "--offline", "--no-audit", "--no-fund", run("npm", "pack", "--silent", here(`../../target/npm/${target}`)));
  assert.equal(run(here("../node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "--lib", "esnext,dom", "user.ts"), "");
  writeFileSync(join(folder, "main.js"), 'import { use } from "./user.js"; console.log(await use());');
  return { folder, run };
}

test("the build for Node.js works in Node.js", (context) => {
  assert.equal(project(context, "nodejs").run("node", "main.js"), "used");
});

test("the default build works through a bundler, and in Node.js with wasm modules", async (context) => {
  const { folder, run } = project(context, "bundler");
  assert.equal(run("node", "--no-warnings", "--experimental-wasm-modules", "main.js"), "used");

  const settings = { mode: "none", context: folder, entry: "./main.js", output: { path: join(folder, "dist") }, experiments: { asyncWebAssembly: true } };
  const stats = await new Promise((built, failed) => webpack(settings, (error, stats) => (error ? failed(error) : built(stats))));
  assert.ok(!stats.hasErrors(), stats.toString());
  const server = createServer(({ url }, response) => {
    const type = { js: "text/javascript", wasm: "application/wasm" }[url.split(".").at(-1)];
    response.writeHead(200, { "Content-Type": type ?? "text/html" }).end(type ? readFileSync(join(folder, "dist", url)) : '<script src="main.js"></script>');
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({ executablePath: process.env.CHROME });
  context.after(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  const said = new Promise((heard, failed) => page.on("console", heard).on("pageerror", failed));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  assert.equal((await said).text(), "used");
});
