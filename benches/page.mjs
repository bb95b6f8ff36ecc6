// Measures the real page in Chromium: how soon a slow phone can move, and the longest task on the
// main thread while the engine and the library work.

import { chromium } from "@playwright/test";
import { startSite } from "../tests/page/site.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const site = await startSite();
const browser = await chromium.launch({ executablePath: process.env.CHROME });

/** Lighthouse's mobile profile: 1.6 Mbit/s, 150 ms a round trip, and a processor slowed four times. */
async function timeToFirstMove() {
  const page = await browser.newPage({ viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(site.address, { waitUntil: "commit" });
  const moved = await page.waitForFunction(() => {
    /** @type {HTMLElement | null} */ (document.querySelector(".cell"))?.click();
    return location.hash.includes("moves=") && performance.now();
  });
  const milliseconds = Number(await moved.jsonValue());
  await page.close();
  return milliseconds;
}

/**
 * @param {string} name
 * @param {(page: Page) => Promise<unknown>} work
 */
async function reportLongTasks(name, work) {
  const page = await browser.newPage({ locale: "en" });
  /** @type {number[]} */
  const tasks = [];
  await page.exposeFunction("noteTask", (/** @type {number} */ duration) => tasks.push(duration));
  await page.addInitScript(`new PerformanceObserver((list) => list.getEntries().forEach((task) => noteTask(task.duration))).observe({ type: "longtask" })`);
  const start = performance.now();
  await work(page);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  await page.waitForTimeout(200);
  console.log(`| ${name} | ${seconds} s | ${tasks.length ? tasks.map((ms) => `${ms} ms`).join(", ") : "none"} |`);
  await page.close();
}

/** @param {Page} page */
async function think(page) {
  await page.goto(`${site.address}#game=four&moves=13333111&computer=o&level=max`);
  await page.click("#analysis");
  await page.waitForSelector(".rating.best");
  await page.goto(`${site.address}#game=five&moves=h8h9i9&computer=x&level=max`);
  await page.waitForSelector(".rating.estimate.best");
  await page.goto(`${site.address}#game=four&moves=111111222222333333544444455555666666777777`);
  await page.click("#review");
  await page.waitForSelector("#graph-line[d^='M 0,']", { state: "attached" });
}

/** @param {Page} page */
async function keepManyGames(page) {
  await page.goto(`${site.address}#game=four&moves=4`);
  await page.click("#open-menu");
  await page.click("#open-games");
  await page.evaluate(() => {
    const game = "game=four&moves=111111222222333333544444455555666666777777";
    const files = new DataTransfer();
    files.items.add(new File(Array.from({ length: 10_000 }, (_, index) => `${new Date(1e12 + index * 1000).toISOString()} ${game}\n`), "games.txt"));
    Object.assign(document.getElementById("import-file") ?? {}, { files: files.files });
  });
  await page.dispatchEvent("#import-file", "change");
  await page.getByText("Games added: 10000").waitFor();
  await page.reload();
  await page.click("#open-menu");
  await page.click("#open-games");
  await page.waitForSelector("#more-games");
}

const times = [];
for (let run = 0; run < 5; run++) times.push(await timeToFirstMove());
console.log(`\nFirst move on a slow phone, median of 5: ${(times.sort((a, b) => a - b)[2] / 1000).toFixed(2)} s`);
console.log("\n| Work | Took | Main-thread tasks over 50 ms |\n| --- | --- | --- |");
await reportLongTasks("Opening the page", (page) => page.goto(site.address).then(() => page.waitForSelector(".cell")));
await reportLongTasks("Replies, analysis and a review", think);
await reportLongTasks("The same with no worker", (page) => page.addInitScript("delete window.Worker").then(() => think(page)));
await reportLongTasks("Import 10,000 games, reload and list them", keepManyGames);
await browser.close();
site.remove();
