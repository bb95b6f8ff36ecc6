// Playwright drives only its own builds of Firefox and WebKit, so these go through WebDriver.

import { spawn, spawnSync } from "node:child_process";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { FILE, expect, test } from "./support.mjs";

const BROWSERS = {
  Firefox: { command: ["geckodriver"], capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: { browserName: "MiniBrowser" } },
};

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

for (const [name, { command, capabilities }] of Object.entries(BROWSERS)) {
  test(`a whole game against the computer in ${name}, from a file`, async () => {
    const isMissing = spawnSync("sh", ["-c", `command -v ${command.at(-1)}`]).status !== 0;
    test.skip(name === "WebKit" && isMissing && !process.env.CI, "WebKitGTK is not installed");
    const port = await findFreePort();
    const server = spawn(command[0], [...command.slice(1), `--port=${port}`], { stdio: "ignore", detached: true });
    try {
      const address = `http://127.0.0.1:${port}`;
      await expect.poll(() => fetch(`${address}/status`).then((response) => response.ok, () => false)).toBe(true);
      const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await playAgainstPerfect(driver).finally(() => driver.quit());
    } finally {
      process.kill(-server.pid);
    }
  });
}
