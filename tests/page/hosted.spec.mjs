import { rmSync } from "node:fs";
import { startSite } from "./site.mjs";
import { expect, test as base } from "./support.mjs";

const test = base.extend({
  site: async ({ page }, use) => {
    const site = await startSite();
    await use(site);
    await page.close();
    site.remove();
  },
});

const installed = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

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

test("without its book the game goes on and says so", async ({ game, site }) => {
  rmSync(`${site.folder}/www/bundle/book.js`);
  await game.open("game=four&computer=o&level=max", site.address);
  await game.expectMoves(/^.$/);
  await expect(game.note).toContainText("opening book didn’t load");
});
