import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { startSite } from "./site.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const FILE = new URL("../../index.html", import.meta.url).href;
export const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const fixture = (name) => readFileSync(`${ROOT}tests/fixtures/${name}`, "utf8");
const SIZES = { tictactoe: [3, 3], four: [7, 6], five: [15, 15], "five-exact": [15, 15], renju: [15, 15] };

/** The packs that the page itself has fetched over HTTP, which leaves out the service worker's. */
export const packsFetched = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/(?<=bundle\/)(?!marubatsu|loader).+(?=\.js)/) ?? []).sort());

/** The page as a player meets it. */
export class Game {
  constructor(page) {
    this.page = page;
    this.status = page.locator("#status");
    this.note = page.locator("#note");
    this.rows = page.locator("#game-list li");
  }

  async open(record = "", address = FILE) {
    await this.page.goto(record ? `${address}#${record}` : address);
    await expect(this.page).toHaveURL(/#game=.*&first=/);
    await expect(this.status).not.toBeEmpty();
    return this;
  }

  async key(name) {
    return new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1))).get(name) ?? "";
  }

  async expectMoves(moves) {
    await expect.poll(() => this.key("moves")).toMatch(moves instanceof RegExp ? moves : new RegExp(`^${moves}$`));
  }

  /** The centre of a cell such as "b2", or of the top of a column such as "4". */
  async point(move) {
    const name = await this.key("game");
    const [columns, rows] = SIZES[name] ?? name.match(/\d+/g).map(Number);
    const [column, row] = /^\d/.test(move) ? [move - 1, rows] : [move.charCodeAt(0) - 97, Number(move.slice(1))];
    const box = await this.page.locator("#board").boundingBox();
    return [box.x + ((column + 0.5) * box.width) / columns, box.y + ((rows - row + 0.5) * box.height) / rows];
  }

  async click(...moves) {
    for (const move of moves) await this.page.mouse.click(...(await this.point(move)));
  }

  async tap(...moves) {
    for (const [index, move] of moves.entries()) {
      // Any sooner, a second tap on one place would be half of a double tap.
      if (move === moves[index - 1]) await this.page.waitForTimeout(400);
      await this.page.touchscreen.tap(...(await this.point(move)));
    }
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A game's tile, or a card of the Learn page, by its name for scripts. */
  async pick(...names) {
    for (const name of names) await this.page.locator(`button[name="${name}"]:visible`).click();
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Two taps, or two clicks, on the middle of something, whatever is there by the second. */
  async doubleTap(locator, byFinger = true) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    const point = [x + width / 2, y + height / 2];
    if (!byFinger) return this.page.mouse.dblclick(...point);
    await Promise.all([this.page.touchscreen.tap(...point), this.page.touchscreen.tap(...point)]);
  }

  importFile(content) {
    return this.page.setInputFiles("#import-file", { name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async exportText() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Export")]);
    return readFileSync(await download.path(), "utf8");
  }

  /** The canvas's colour at a point given in cells from its top left. */
  pixel(x, y) {
    return this.page.locator("#board").evaluate((canvas, [x, y]) => {
      const cell = canvas.width / document.querySelector("#cells [role=row]").children.length;
      return [...canvas.getContext("2d").getImageData(x * cell, y * cell, 1, 1).data.slice(0, 3)].join();
    }, [x, y]);
  }

  /** Plays the first free move at each turn, until the game against the computer is over. */
  async playToTheEnd(move = (name) => this.click(name)) {
    for (;;) {
      await expect(this.status).toHaveText(/Your turn|wins|Draw/);
      const before = await this.key("moves");
      if (await this.button("Rematch").isVisible()) return;
      await move(await this.page.locator(".cell").evaluateAll(firstFreeMove));
      await expect.poll(() => this.key("moves")).not.toBe(before);
      await expect(this.page.locator("#app.playable, #rematch:visible")).not.toHaveCount(0);
    }
  }

  savedGames() {
    return this.page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith("marubatsu:2:game:"))
        .flatMap((key) => localStorage[key].split("\n").map((line) => line.split(/ |&rev=/)[1]))
        .sort(),
    );
  }
}

function firstFreeMove(buttons) {
  return buttons.find((button) => /empty|^column \d, from/.test(button.ariaLabel)).dataset.move;
}

/** Every test fails on an uncaught error or a breach of the content security policy. */
export const test = base.extend({
  game: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content.Security.Policy|panicked/.test(message.text()) && errors.push(message.text()));
    await use(new Game(page));
    expect(errors.filter((error) => !error.includes("on purpose"))).toEqual([]);
  },
  site: async ({ page }, use) => {
    const site = await startSite();
    await use(site);
    await page.close();
    site.remove();
  },
});

export { expect };
