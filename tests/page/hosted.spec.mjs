import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { startSite } from "./site.mjs";
import { Game, expect, test as base } from "./support.mjs";

const test = base.extend({
  site: async ({ page }, use) => {
    const site = await startSite();
    await use(site);
    await page.close();
    site.remove();
  },
});

const installed = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
const hash = (text) => createHash("sha256").update(text).digest("base64");
const versions = (page) =>
  page.evaluate(() => [document.documentElement.dataset.version ?? "old", getComputedStyle(document.body).getPropertyValue("--version") || "old"]);

/** Uploads a new version, and returns a function that uploads its last file. */
function publishAllButTheStyle({ folder }) {
  const read = (name) => readFileSync(`${folder}/${name}`, "utf8");
  const page = read("index.html").replace("<html", '<html data-version="new"');
  const style = `${read("www/style.css")} body { --version: new }`;
  const list = read("www/bundle/files.js").replace(hash(read("index.html")), hash(page)).replace(hash(read("www/style.css")), hash(style));
  writeFileSync(`${folder}/www/bundle/files.js`, list.replace('"version": "', '"version": "new-'));
  writeFileSync(`${folder}/index.html`, page);
  return () => writeFileSync(`${folder}/www/style.css`, style);
}

/** Looks for an update, as a visit does, and gives the state in which its installation ends. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? "redundant";
  });

test("under a sub-path it installs, shares its link, and asks no other host", async ({ game, page, site, context }) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await game.open("game=four&moves=44", site.address);
  await installed(page);
  const { url, data, errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect([errors, new URL(manifest.start_url, url).href, manifest.display]).toEqual([[], site.address, "standalone"]);
  for (const { src, sizes } of manifest.icons) {
    const png = await (await context.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await game.press("Menu");
  await expect(page.getByLabel("Share this game")).toHaveValue(`${site.address}#game=four&moves=44&first=o`);
  expect(asked.filter((url) => !url.startsWith(site.address) && !/^(blob|data):/.test(url))).toEqual([]);
});

test("it plays perfectly offline, though the first move never waited for the book", async ({ game, page, site }) => {
  await game.open("game=four&computer=x&level=hard", site.address);
  await game.click("4");
  await game.expectMoves(/^4.$/);
  expect(await page.evaluate(() => globalThis.marubatsuBook)).toBeUndefined();
  await installed(page);
  site.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto("about:blank");
  await game.open("game=four", `${site.address}index.html?from=home`);
  await game.press("Hint");
  await expect(game.note).toHaveText("Hint: column 4 wins in 21 moves.");
});

test("without its book the game goes on and says so", async ({ game, site }) => {
  rmSync(`${site.folder}/www/bundle/book.js`);
  await game.open("game=four&computer=o&level=max", site.address);
  await game.expectMoves(/^.$/);
  await expect(game.note).toContainText("opening book didn’t load");
});

test("a new version arrives whole, and never in the middle of a game", async ({ game, page, site, context }) => {
  await game.open("game=four&moves=44", site.address);
  await installed(page);
  const finishUpload = publishAllButTheStyle(site);
  expect(await update(page)).toBe("redundant");
  await page.reload();
  expect(await versions(page)).toEqual(["old", "old"]);

  finishUpload();
  await expect.poll(() => update(page)).toBe("installed");
  const second = await new Game(await context.newPage()).open("game=five", site.address);
  await game.click("5");
  await second.page.waitForTimeout(500);
  expect([await versions(page), await versions(second.page)]).toEqual([["old", "old"], ["old", "old"]]);
  await second.page.close();

  await page.reload();
  await expect.poll(() => versions(page).catch(() => "loading")).toEqual(["new", "new"]);
  await game.expectMoves("445");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});
