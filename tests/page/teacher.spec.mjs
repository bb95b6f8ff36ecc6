import { expect, test } from "./support.mjs";

const GREEN = "23,116,74";

test("a hint marks a best move and says why", async ({ game }) => {
  await game.open("game=four&moves=12121");
  await game.press("Hint");
  await expect(game.note).toHaveText("Hint: column 1 blocks a line.");
  expect(await game.pixel(0.08, 2.15)).toBe(GREEN);
  await game.click("1");
  await expect(game.note).toBeEmpty();
});

test("analysis rates every column in words, and trial moves leave the game alone", async ({ game, page }) => {
  await game.open("game=four&computer=x&level=max");
  await page.getByRole("switch", { name: "Analysis" }).click();
  const ratings = ["Loss in 20", "Loss in 21", "Draw", "Win in 21", "Draw", "Loss in 21", "Loss in 20"];
  await expect(page.locator(".rating")).toHaveText(ratings);
  await expect(game.button("column 4, empty; Win in 21 moves")).toBeAttached();

  await game.press("Try moves");
  await game.click(..."121212");
  await expect(page.locator(".rating").first()).toHaveText("Win in 1");
  await game.press("Back to the game");
  await expect(page.locator(".rating")).toHaveText(ratings);
  await game.expectMoves("");
  await page.getByRole("switch", { name: "Analysis" }).click();
  await expect(page.locator(".rating")).toHaveCount(0);
});

test("on a big board, estimates are shown as estimates", async ({ game, page }) => {
  await game.open("game=five&moves=h8h9");
  await page.getByRole("switch", { name: "Analysis" }).click();
  await expect(page.getByRole("button", { name: /estimate/ }).first()).toBeAttached();
  await expect(game.note).toContainText("estimates");
  await game.press("Hint");
  await expect(game.note).toContainText("looks strongest (an estimate)");
});

test("a review names the deciding mistake, and trying again keeps the finished game", async ({ game, page }) => {
  await game.open("game=four&moves=445566");
  await game.click("7");
  await game.press("Review");
  await expect(game.note).toHaveText("The deciding mistake. Move 4: × in column 5 turned a win into a loss; column 3 wins.");
  await expect(page.locator("#move-list .mistake")).toHaveText([/^3○ 5\?→ 4/, /^4× 5\?→ 3/]);
  await expect(page.locator("#graph-line")).toHaveAttribute("d", /^M 0,-100 1,-100 2,-100 3,100 4,-100/);
  expect(await game.pixel(2.08, 5.15)).toBe(GREEN);

  await page.getByRole("button", { name: "Move 1:" }).click();
  await game.click("1");
  await game.press("Forward", "Forward", "Forward");
  await expect(game.status).toHaveText("Move 4 of 7");
  await game.expectMoves("4455667");

  await game.press("Try again from here");
  await game.click("3");
  await game.expectMoves(/^4453.$/);
  expect(await game.savedGames()).toContain("game=four&moves=4455667&first=o");
});
