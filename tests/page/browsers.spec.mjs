// What differs between browsers. Playwright drives only its own builds of Firefox and WebKit, so these
// go through WebDriver. They are slow to start, so each has one test, in steps.

/* eslint no-empty-pattern: ["error", { allowObjectPatternsAsParameters: true }] */

import { spawn, spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { invite, test } from "./server.mjs";
import { RELEASES, publish } from "./site.mjs";
import { FILE, expect, holdTheDatabase, savedGames } from "./support.mjs";

const BROWSERS = {
  Firefox: { command: ["geckodriver"], capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: { browserName: "MiniBrowser" } },
};

/** Has as much of a Playwright page as `Tab` needs. */
async function newWebDriverPage(driver) {
  const [first] = await driver.getAllWindowHandles();
  await driver.switchTo().window(first);
  await driver.switchTo().newWindow("tab");
  const handle = await driver.getWindowHandle();
  const inTab = (act) => async (...values) => (await driver.switchTo().window(handle), act(...values));
  return {
    goto: inTab((address) => driver.get(address)),
    reload: inTab(() => driver.navigate().refresh()),
    evaluate: inTab((script, ...values) => driver.executeScript(script, ...values)),
    close: inTab(() => driver.close()),
  };
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  async open(address) {
    await this.page.goto(address);
    return this.#started();
  }

  async reload() {
    await this.page.reload();
    return this.#started();
  }

  async #started() {
    await this.expect(() => location.hash.includes("&first=") && document.querySelector("#app:not([hidden], .starting)") !== null).toBe(true);
    return this;
  }

  expect(script) {
    return expect.poll(() => this.page.evaluate(script));
  }

  expectMoves(moves) {
    return this.expect(() => new URLSearchParams(location.hash).get("moves")).toBe(moves);
  }

  /** Moves, and the ids of buttons, all in one task. */
  press(...names) {
    return this.page.evaluate((names) => names.forEach((name) => document.querySelector(`[data-move="${name}"], button[id="${name}"]`).click()), names);
  }
}

const deleteTheDatabase = () => new Promise((done) => (indexedDB.deleteDatabase("marubatsu").onsuccess = () => done()));

/**
 * One player's games, from the last release on. Some browsers give each file a store of its own, so a
 * file is replaced where it is.
 */
async function keepGames(newPage, { oldAddress, upgrade, address }) {
  const open = async (link) => new Tab(await newPage()).open(link);
  const moves = async (tab) => (await savedGames(tab.page)).map((record) => record.match(/moves=(\w*)/)[1]);
  const expectSaved = (tab, ...games) => expect.poll(() => moves(tab)).toEqual(games);
  const oldKeys = () => Object.keys(localStorage).filter((key) => key.startsWith("marubatsu:2:game:"));
  const note = () => document.getElementById("note").textContent;
  let tab, other;

  await test.step("the last release's games move to IndexedDB, and so do its tab's later moves", async () => {
    const old = await open(`${oldAddress}#game=four&first=o`);
    await old.press(..."1212121", "new-game", "2", "3");
    await old.expect(oldKeys).toHaveLength(2);
    upgrade();
    tab = await open(address);
    await tab.expectMoves("23");
    await expectSaved(tab, "1212121", "23");
    await tab.expect(oldKeys).toEqual([]);
    await old.press("4");
    await tab.expectMoves("234");
    await expectSaved(tab, "1212121", "234");
    // From now on it waits in the browser's cache for Back, where it must not hold on to the database.
    await tab.page.goto("about:blank");
    await old.press("5");
    await old.page.close();
    tab = await open(address);
    await tab.expectMoves("2345");
    await expectSaved(tab, "1212121", "2345");
  });

  await test.step("two tabs follow each other", async () => {
    other = await open(address);
    await other.press("6");
    await tab.expectMoves("23456");
    await tab.press("7");
    await other.expectMoves("234567");
    await expectSaved(other, "1212121", "234567");
    await other.page.close();
  });

  await test.step("a database that refuses is told of, and one that is cleared is filled again", async () => {
    // A higher version can't be opened.
    await tab.page.evaluate(() => new Promise((done) => (indexedDB.open("marubatsu", 2).onsuccess = ({ target }) => done(target.result.close()))));
    await tab.press("1");
    await tab.expect(note).toContain("aren’t being saved");
    await tab.page.evaluate(deleteTheDatabase);
    await expectSaved(tab, "1212121", "2345671");
    await tab.expect(note).toBe("");
  });

  await test.step("moves survive a tab that closes before the database has them", async () => {
    await tab.page.evaluate(holdTheDatabase);
    await tab.press("2", "new-game", "3", "new-game", "4");
    await tab.page.close();
    tab = await open(address);
    await tab.expectMoves("4");
    await expectSaved(tab, "1212121", "23456712", "3", "4");
  });

  await test.step("a reload lists the games from IndexedDB alone", async () => {
    await tab.page.evaluate(() => localStorage.clear());
    await tab.reload();
    await tab.press("open-games");
    await tab.expect(() => document.querySelectorAll("#game-list li").length).toBe(4);
    await tab.press("open-play");
  });

  await test.step("a page that is left in the middle of a write holds up no other", async () => {
    await tab.page.evaluate(() => addEventListener("pagehide", () => document.querySelector('[data-move="6"]').click(), { capture: true }));
    await tab.page.goto("about:blank");
    tab = await open(address);
    await tab.expectMoves("46");
    await tab.press("7");
    await expectSaved(tab, "1212121", "23456712", "3", "467");
    await tab.page.close();
  });
}

async function keepGamesEverywhere(newPage, { folder, address }) {
  publish(`${folder}/old`, RELEASES[2]);
  await test.step("from a host", () => keepGames(newPage, { oldAddress: `${address}old/index.html`, upgrade() {}, address }));
  const file = pathToFileURL(`${folder}/old/index.html`).href;
  await test.step("from a file", () => keepGames(newPage, { oldAddress: file, upgrade: () => publish(`${folder}/old`), address: file }));
}

async function playAgainstPerfect(driver) {
  const run = (script) => driver.executeScript(script);
  const state = () => run("return document.querySelector('#rematch:not([hidden])') ? 'over' : document.getElementById('app').className");
  await driver.get(`${FILE}#game=four&computer=o&level=max`);
  for (;;) {
    await expect.poll(state).toMatch(/playable|over/);
    if ((await state()) === "over") break;
    const free = await run("return [...document.querySelectorAll('.cell')].findIndex((cell) => cell.getAttribute('aria-label').split(/[,、]/).length < 7)");
    const [origin, before] = [await driver.findElement(By.id("board")), await run("return location.hash")];
    const x = Math.round(((free - 3) * (await origin.getRect()).width) / 7);
    await driver.actions().move({ origin, x, y: 0 }).press().release().perform();
    await expect.poll(() => run("return location.hash")).not.toBe(before);
  }
  expect(await run("return document.getElementById('status').textContent")).toMatch(/○ wins|\[○\]の勝ち/);
  expect(await run("return [location.hash.includes('moves=4'), document.getElementById('note').textContent]")).toEqual([true, ""]);
}

/** Firefox would delay its next socket after each one that failed. */
async function outlastARestart(page, host, server) {
  const tab = await new Tab(page).open(await invite(host, server, "game=four&first=o"));
  await tab.expect(() => document.getElementById("join").hidden).toBe(false);
  await page.evaluate(() => {
    window.counts = { probes: 0, sockets: 0 };
    const [probe, Socket] = [window.fetch, window.WebSocket];
    window.fetch = (address) => (window.counts.probes++, probe(address));
    window.WebSocket = new Proxy(Socket, { construct: (_, values) => (window.counts.sockets++, new Socket(...values)) });
    document.getElementById("join").click();
  });
  await expect(host.page.locator("#inviting")).toBeHidden();
  await server.kill();
  await host.click("4");
  await tab.expect(() => window.counts.probes).toBeGreaterThan(2);
  await server.start();
  await tab.expectMoves("4");
  await tab.expect(() => window.counts.sockets).toBe(1);
  await page.close();
}

test("Chromium keeps games", ({ context, site }) => keepGamesEverywhere(() => context.newPage(), site));

for (const [name, { command, capabilities }] of Object.entries(BROWSERS)) {
  const withDriver = test.extend({
    // As a fixture, the browser also ends when its test runs out of time.
    driver: async ({}, use) => {
      const isMissing = spawnSync("sh", ["-c", `command -v ${command.at(-1)}`]).status !== 0;
      test.skip(name === "WebKit" && isMissing && !process.env.CI, "WebKitGTK is not installed");
      const port = await findFreePort();
      const server = spawn(command[0], [...command.slice(1), `--port=${port}`], { stdio: "ignore", detached: true });
      try {
        const address = `http://127.0.0.1:${port}`;
        await expect.poll(() => fetch(`${address}/status`).then((response) => response.ok, () => false)).toBe(true);
        const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
        await use(driver);
        // A driver that hangs doesn't answer this either.
        if (test.info().status !== "timedOut") await driver.quit();
      } finally {
        process.kill(-server.pid);
      }
    },
  });

  withDriver(`${name} keeps games, and plays the computer and a friend`, async ({ driver, site, game, server }) => {
    // WebKit's driver has a mouse only while there is one tab.
    await test.step("a game against Perfect, from a file", () => playAgainstPerfect(driver));
    // Other files may share its stores.
    await driver.get(new URL("www/icons/icon.svg", FILE).href);
    await driver.executeScript(() => localStorage.clear());
    await driver.executeScript(deleteTheDatabase);
    await keepGamesEverywhere(() => newWebDriverPage(driver), site);
    await test.step("a live game through a restart", async () => outlastARestart(await newWebDriverPage(driver), game, server));
  });
}
