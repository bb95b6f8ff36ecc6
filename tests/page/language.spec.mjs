import { FILE, Game, expect, test } from "./support.mjs";

/** @param {import("@playwright/test").Page} page */
const languagesFetched = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/(?<=locales\/).+(?=\.js)/) ?? []).sort());

test("from a file, a lesson changes its language in place", async ({ page }) => {
  await page.goto(`${FILE}#learn=four&lesson=threats`);
  await expect(page.locator("#note")).toContainText("A threat is an empty cell");
  await page.getByRole("button", { name: "日本語" }).click();
  await expect(page.locator("#status")).toHaveText("リーチ");
  await expect(page.locator("#note")).toContainText("あと一つで四つそろうマス");
  await expect(page.locator("#cells")).toHaveAttribute("aria-label", "盤");
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.locator("#status")).toHaveText("Threats");
});

test("only the chosen language loads", async ({ page, site }) => {
  const game = await new Game(page).open("game=tictactoe", site.address);
  expect(await languagesFetched(page)).toEqual(["en/messages"]);
  await page.locator("#language").click();
  await expect(game.status).toHaveText("⭕の番です。");
  await page.reload();
  await expect(game.status).toHaveText("⭕の番です。");
  expect(await languagesFetched(page)).toEqual(["ja/messages"]);
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP", serviceWorkers: "block" });

  test("English stands in until Japanese can be had", async ({ page, site }) => {
    site.setFault((path) => (path.includes("locales/ja/") ? 503 : undefined));
    const game = await new Game(page).open("game=tictactoe", site.address);
    await expect(game.note).toContainText("That language didn’t load.");
    site.setFault(() => undefined);
    await page.getByRole("button", { name: "Try again", exact: true }).click();
    await expect(game.status).toHaveText("⭕の番です。");
  });
});
