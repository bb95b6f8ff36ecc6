// Games between browsers that share nothing but a link.

import { writeFileSync } from "node:fs";
import { invite, join, playInTurn, test } from "./server.mjs";
import { FILE, Game, PHONE, expect } from "./support.mjs";

const other = (game) => game.page.locator("#players li").last();

test("two browsers play a whole game while a third watches, and then a rematch", async ({ game, server, stranger }) => {
  const link = await invite(game, server, "game=four&first=o");
  await expect(game.page.locator("#code")).toBeVisible();
  await game.expectNoViolations();
  const friend = await stranger(link, PHONE);
  await expect(friend.note).toHaveText(/invited to play as ×/);
  await expect(game.page.locator("#inviting")).toBeVisible();
  await join(friend);
  await expect(game.page.locator("#inviting")).toBeHidden();
  const watcher = await stranger(link);
  await expect(watcher.note).toHaveText("You are watching.");

  await friend.page.fill("#own-name", "<b>花子</b>");
  await friend.page.press("#own-name", "Enter");
  await expect(other(game)).toContainText("<b>花子</b>");
  await expect(game.page.locator("#hint")).toBeDisabled();
  await playInTurn([game, friend], "1 2 1 2 1 2");
  await friend.expectNoViolations();
  await playInTurn([game, friend], "1");
  await watcher.expectMoves("1212121");
  expect(await watcher.savedGames()).toEqual([]);
  for (const player of [game, friend]) {
    await expect(player.button("Review")).toBeVisible();
    expect(await player.savedGames()).toEqual([expect.stringContaining("moves=1212121")]);
  }

  await friend.press("Rematch");
  await game.press("Accept");
  await playInTurn([friend, game], "4 4");
  await game.page.click("#resign");
  await expect(friend.status).toHaveText("○ wins by resignation");
  await friend.page.click("#open-games");
  await expect(friend.rows).toHaveText([/Won.*resignation/, /Lost/]);
});

test("a reload, a second tab, a lost network and a killed server leave one game", async ({ game, server, stranger, context }) => {
  const friend = await join(await stranger(await invite(game, server, "game=five&first=o")));
  await playInTurn([game, friend], "h8 h9");
  await friend.page.reload();
  const tab = new Game(await context.newPage());
  await tab.page.goto(game.page.url());
  await playInTurn([tab, friend], "i8 i9");
  await game.expectMoves("h8h9i8i9");

  await server.kill();
  await expect(game.note).toHaveText(/connection is lost/);
  await game.click("j8");
  await server.start();
  for (const each of [friend, tab]) await each.expectMoves("h8h9i8i9j8");

  await friend.page.context().setOffline(true);
  await friend.click("j9");
  await friend.page.context().setOffline(false);
  await game.expectMoves("h8h9i8i9j8j9");
  await playInTurn([game, friend], "k8 k9 l8");
  await friend.page.close();
  await expect(other(game)).toContainText("Not connected");
});

test("the host's terms, a take-back and a draw", async ({ game, server, stranger }) => {
  const link = await invite(game, server, "game=tictactoe&first=o");
  await game.page.selectOption("#side", "x");
  await game.page.selectOption("#pace", "5+3");
  await expect(game.page.getByRole("timer", { includeHidden: true })).toHaveText(["5:00", "5:00"]);
  const friend = await join(await stranger(link));
  await playInTurn([friend, game], "b2 a1 c3");
  await expect(other(friend).getByRole("timer")).toHaveText(/4:5\d/);
  await friend.press("Take back");
  await game.press("Accept");
  await friend.expectMoves("b2a1");
  await game.press("Offer a draw");
  await friend.press("Accept");
  for (const player of [game, friend]) await expect(player.status).toHaveText("Draw by agreement");
});

test("the board stays under a finger from its aim to its second tap", async ({ game, server, stranger }) => {
  const small = { ...PHONE, viewport: { width: 320, height: 568 } };
  const friend = await join(await stranger(await invite(game, server, "game=five&first=o"), small));
  await playInTurn([game, friend], "h8 h9 i8");
  const alone = await stranger(`${FILE}#game=five&moves=h8h9i8i9j8`, small);
  await alone.page.tap("#threats");
  for (const [player, meanwhile, moves] of [
    [friend, () => game.press("Offer a draw").then(() => expect(friend.button("Accept")).toBeVisible()), "h8h9i8c4"],
    [alone, () => {}, "h8h9i8i9j8c4"],
  ]) {
    await expect(player.page.locator("#app.playable")).toHaveCount(1);
    const [box, point] = [await player.page.locator("#board").boundingBox(), await player.point("c4")];
    await player.page.touchscreen.tap(...point);
    await expect(player.note).toContainText("Tap c4 again");
    await meanwhile();
    const now = await player.page.locator("#board").boundingBox();
    for (const side of Object.keys(box)) expect(now[side]).toBeCloseTo(box[side], 0);
    await player.page.waitForTimeout(400);
    await player.page.touchscreen.tap(...point);
    await player.expectMoves(moves);
  }
});

test("a seat is freed, taken by a move and moved to another browser", async ({ game, server, stranger }) => {
  const link = await invite(game, server, "game=four&moves=4&first=o");
  const chatApp = await join(await stranger(link));
  await game.press("Free the seat");
  await expect(chatApp.button("Join")).toBeVisible();
  await chatApp.click("5");
  await game.expectMoves("45");
  await chatApp.press("Move seat");
  await expect(chatApp.page.locator("#invite-link")).toHaveValue(/&seat=/);
  const browser = await join(await stranger(await chatApp.page.inputValue("#invite-link"), PHONE));
  await expect(chatApp.note).toHaveText(/no seat in this game/);
  await playInTurn([game, browser], "4 5");
  await browser.page.click("#new-game");
  await game.click("4");
  await browser.press("Go to the game");
  await browser.expectMoves("45454");
});

test("Invite says when the server has no store", async ({ game, server }) => {
  await server.kill();
  server.store += "-damaged";
  writeFileSync(server.store, "This is no database. ".repeat(50));
  await server.start();
  await game.open("", server.address);
  await game.page.click("#invite");
  await expect(game.page.locator("#invite-help")).toHaveText(/Live play is off/);
});

test("a local file offers play by message", async ({ game }) => {
  await game.open("", FILE);
  await game.page.click("#invite");
  await expect(game.page.locator("#invite-help")).toHaveText(/needs a Marubatsu server/);
  await expect(game.button("Play by message")).toBeVisible();
});

test("from a static host, two people play a whole game by message", async ({ site, stranger }) => {
  const me = await stranger(`${site.address}#game=tictactoe&first=o`);
  await me.page.click("#invite");
  await expect(me.page.locator("#invite-help")).toHaveText(/needs a Marubatsu server/);
  await me.press("Play by message");
  const games = [me, await stranger(site.address)];
  let link;
  for (const [index, move] of ["a1", "b1", "a2", "b2", "a3"].entries()) {
    const [mover, reader] = [games[index % 2], games[1 - (index % 2)]];
    await expect(mover.page.locator("#app.playable")).toHaveCount(1);
    await mover.click(move);
    await mover.press("Send your move");
    await expect(mover.note).toHaveText(/Copied/);
    link = await mover.page.evaluate(() => navigator.clipboard.readText());
    if (move === "a2") {
      await reader.page.goto(link.replace("a1b1", "a1c1"));
      await expect(reader.note).toHaveText(/changes move 2 from the bottom.* to the bottom right/);
    }
    await reader.page.goto(link);
    await expect(reader.note).toHaveText(/^[○×] played the /);
  }
  for (const game of games) expect(await game.savedGames()).toEqual([expect.stringContaining("moves=a1b1a2b2a3")]);
});
