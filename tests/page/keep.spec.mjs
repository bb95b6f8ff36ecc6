import { readFileSync } from "node:fs";
import { Game, ROOT, expect, test } from "./support.mjs";

const fixture = (name) => readFileSync(`${ROOT}tests/fixtures/${name}`, "utf8");
const rows = (page) => page.locator("#game-list li");
const importText = (page, text) => page.setInputFiles("#import-file", { name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("a reload or a new tab resumes the game, the settings and the score", async ({ game, page, context }) => {
  await game.open("game=tictactoe");
  await game.click("a1", "b1", "a2", "b2", "a3");
  await page.getByLabel("Starts").selectOption("other");
  await game.click("b2");
  await page.reload();
  await expect(game.status).toHaveText("○ to play");
  await page.close();

  const again = await new Game(await context.newPage()).open();
  await again.expectMoves("b2");
  await expect(again.page.getByLabel("Starts")).toHaveValue("other");
  await expect(again.page.locator("#score")).toHaveText("○ 1 – 0 ×");
  expect(await again.savedGames()).toHaveLength(2);
});

test("unfinished games outlive links and new games, and can be resumed or deleted", async ({ game, page }) => {
  await game.open("game=four");
  await game.click("1", "2");
  await game.open("game=tictactoe&moves=b2");
  await game.press("New game", "Menu", "My games");
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole("button", { name: /^Delete: Tic-tac-toe/ }).click();
  await expect(rows(page)).toHaveCount(1);
  await game.press("Bring it back");
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole("button", { name: /^Resume: Four/ }).click();
  await game.click("3");
  expect(await game.savedGames()).toEqual(["game=four&moves=123&first=o", "game=tictactoe&moves=b2&first=o"]);
});

test("two tabs keep both of their games", async ({ game, context }) => {
  await game.open("game=four&moves=4");
  const other = await new Game(await context.newPage()).open();
  await game.click("1");
  await expect.poll(() => other.savedGames()).toEqual(["game=four&moves=41&first=o"]);
  await other.click("7");
  await expect.poll(() => game.savedGames()).toEqual(["game=four&moves=41&first=o", "game=four&moves=47&first=o"]);
});

test("storage format 1 opens, beside damaged and newer data", async ({ game, page }) => {
  await game.open();
  const entries = fixture("storage-1.tsv").trim().split("\n").map((line) => line.split("\t"));
  await page.evaluate((entries) => entries.forEach(([key, value]) => localStorage.setItem(key, value)), [
    ...entries,
    ["marubatsu:1:game:x", "<img src=x>"],
    ["marubatsu:2:game:y", "newer"],
  ]);
  await page.goto("about:blank");
  await game.open();
  await game.expectMoves("4453");
  await game.press("English", "Menu", "My games");
  await expect(rows(page)).toHaveCount(5);
  await expect(page.locator("#result-rows tr")).toHaveText(["Four in a row · Hard001"]);
  await expect(page.locator("#games-warning")).toHaveText(/newer version.*set aside: 2/);
  await page.getByRole("button", { name: /^Review: Four/ }).click();
  await expect(page.locator("#graph")).toBeVisible();
  expect(await page.evaluate(() => localStorage["marubatsu:2:game:y"])).toBe("newer");
});

for (const [name, sabotage] of [
  ["blocked", () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })],
  ["full", () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); })],
]) {
  test(`with storage ${name} the game plays on and says so`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await game.open();
    await game.click("a1", "b1", "a2", "b2", "a3");
    await expect(game.status).toHaveText("○ wins");
    await expect(game.note).toContainText("aren’t being saved");
  });
}

test("games go in and out as text, and bad lines are named as text", async ({ game, page }) => {
  await game.open();
  await game.press("Menu", "My games");
  const edited = `\ufeff${fixture("export-1.txt").toUpperCase().replaceAll("\n", "\r\n")}\r\ngame=<b>four</b>\r\n`;
  await importText(page, edited);
  await expect(page.locator("#games-result")).toHaveText("Games added: 5. Already here: 0. Lines not read: 1.");
  await expect(page.locator("#import-problems")).toContainText("Line 9: unknown game “<b>four</b>”");

  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export")]);
  const exported = readFileSync(await download.path(), "utf8");
  expect(exported).toBe(fixture("export-1.txt").replace(/# damaged.*\n/, ""));
  await importText(page, exported);
  await expect(page.locator("#games-result")).toHaveText("Games added: 0. Already here: 5.");
  await importText(page, "#".repeat(5 * 1024 * 1024 + 1));
  await expect(page.locator("#games-result")).toContainText("over 5 MB");
});

test("10,000 games import, survive a reload and are listed a page at a time", async ({ game, page }) => {
  await game.open("game=four&computer=x&level=hard");
  await game.press("Menu", "My games");
  const line = (_, index) => `${new Date(1e12 + index * 1000).toISOString()} game=four&moves=1212121&computer=x&level=hard`;
  await importText(page, Array.from({ length: 10_000 }, line).join("\n"));
  await expect(page.locator("#games-result")).toHaveText("Games added: 10000. Already here: 0.");
  await page.reload();
  await expect(page.locator("#score")).toHaveText("You 10000 – 0 Computer");
  await game.press("Menu", "My games", "Show more");
  await expect(rows(page)).toHaveCount(60);
});

test("from a file the record is shared, and whatever is pasted opens", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("game=tictactoe&moves=b2");
  await game.press("Menu", "Copy record");
  await expect(page.locator("#share-result")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("game=tictactoe&moves=b2&first=o");

  await page.getByLabel("Open a game").fill("4444444");
  await game.press("Open");
  await expect(page.getByRole("alert")).toHaveText("Can’t open that game: move 7 (4): column 4 is full.");
  for (const [text, moves] of [["https://example.org/?pos=4453", "4453"], ["Ｂ２ a3", "b2a3"], ["https://example.org/#game=five&moves=h8", "h8"]]) {
    await page.getByLabel("Open a game").fill(text);
    await game.press("Open");
    await game.expectMoves(moves);
    await game.press("Menu");
  }
});

test("a bad link names its cause and leaves the game alone", async ({ game, page }) => {
  await game.open("game=four&moves=44");
  for (const [fragment, cause] of [
    ["game=four&moves=1111111", "move 7 (1): column 1 is full"],
    ["game=tictactoe&moves=a1a1", "move 2 (a1): a1 is taken"],
    ["game=four&moves=12121212", "move 8 (2): the game is over"],
    ["game=<i>go</i>", "unknown game “<i>go</i>”"],
    ["game=12x6k4g", "at most 9 columns"],
    [`game=four&moves=${"1".repeat(5000)}`, "longer than 4 KB"],
  ]) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    await expect(game.note).toContainText(cause);
    await game.expectMoves("44");
  }
  await page.goto("about:blank");
  await game.open("game=go");
  await expect(game.note).toContainText("unknown game");
  await game.expectMoves("44");
});
