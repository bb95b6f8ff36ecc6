// What the last release stored and linked to, made by that release's own page.

import { execFileSync } from "node:child_process";
import { Game, ROOT, expect, fixture, test } from "./support.mjs";

const LAST_RELEASE = "4e67054";

/** Puts the old page beside the new, where the two share a store, and returns its address. */
function publishLastRelease(site) {
  const archive = execFileSync("git", ["archive", "--prefix=old/", LAST_RELEASE, "index.html", "www"], { cwd: ROOT, maxBuffer: 1 << 24 });
  execFileSync("tar", ["-x", "-C", site.folder], { input: archive });
  return `${site.address}old/index.html`;
}

test("storage format 1 opens, beside damaged and newer data", async ({ game, page, site }) => {
  await page.goto(`${site.address}www/icons/icon.svg`);
  const entries = fixture("storage-1.tsv").trim().split("\n").map((line) => line.split("\t"));
  await page.evaluate((entries) => entries.forEach(([key, value]) => localStorage.setItem(key, value)), [
    ...entries,
    ["marubatsu:1:game:x", "<img src=x>"],
    ["marubatsu:3:game:y", "newer"],
  ]);
  await game.open("", site.address);
  await game.expectMoves("4453");
  await game.press("English", "My games");
  await expect(game.rows).toHaveCount(5);
  await expect(page.locator("#result-rows tr")).toHaveText(["Four in a row · Hard001"]);
  await expect(page.locator("#games-warning")).toHaveText(/newer version.*set aside: 2/);
  await page.getByRole("button", { name: /^Review: Four/ }).click();
  await expect(page.locator("#graph")).toBeVisible();
  expect(await page.evaluate(() => localStorage["marubatsu:3:game:y"])).toBe("newer");
});

test("a tab of the last release plays on beside this one, and its export adds no copies", async ({ game, page, site, context }) => {
  const old = await new Game(await context.newPage()).open("game=tictactoe", publishLastRelease(site));
  await old.click("a1", "b1", "a2", "b2", "a3");
  await old.open("game=four&moves=12", `${site.address}old/index.html`);
  await old.press("Menu", "My games");
  const exported = await old.exportText();
  await old.press("Close");

  await game.open("", site.address);
  await game.expectMoves("12");
  await old.click("3");
  await game.expectMoves("123");
  await old.press("Undo");
  await old.click(..."12121");
  await expect(game.status).toHaveText("○ wins");
  await old.press("Undo", "New game");

  await game.press("My games");
  await game.importFile(exported);
  await expect(page.locator("#games-result")).toHaveText("Games added: 0. Already here: 2.");
  await page.reload();
  await expect(page.locator("#score")).toHaveText("○ 1 – 0 ×");
  expect(await game.savedGames()).toEqual(["game=four&moves=1212121&first=o", "game=tictactoe&moves=a1b1a2b2a3&first=o"]);
});

test("a link opens the same game in both, whichever made it", async ({ game, site, browser }) => {
  const [old, oldAddress] = [new Game(await browser.newPage({ locale: "en" })), publishLastRelease(site)];
  const look = async (it) => [await it.status.textContent(), ...(await Promise.all(["game", "moves", "first", "computer", "level"].map((key) => it.key(key))))];
  for (const link of ["game=four&moves=4453&computer=x&level=max", "GAME=Five&moves=H8,A15&first=x", "game=6x5k4g&moves=1212121&id=?&utm=1"]) {
    await Promise.all([game.page.goto("about:blank"), old.page.goto("about:blank")]);
    await game.open(link, site.address);
    await old.open(link, oldAddress);
    expect(await look(game)).toEqual(await look(old));
    await game.press("Undo");
    await old.page.goto("about:blank");
    await old.open(await game.page.evaluate(() => location.hash.slice(1)), oldAddress);
    expect(await look(old)).toEqual(await look(game));
  }
});
