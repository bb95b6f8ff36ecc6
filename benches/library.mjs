// Times a library of 100,000 moves in Chromium: opening it, and stepping through it beside a small study.

import { chromium } from "../tests/chromium.mjs";
import { startSite } from "../tests/page/site.mjs";

const RUNS = 5;
const STEPS = 8;
const median = (/** @type {number[]} */ values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * A tree whose lines part at every move, with a label for each and a comment on every tenth.
 * @param {number} size
 */
function library(size) {
  let seed = 1;
  const random = (/** @type {number} */ below) => (seed = (seed * 48271) % 2147483647) % below;
  /** @type {(used: string[], count: number) => string} */
  const lines = (used, count) => {
    const taken = [...used];
    const forks = Math.min(count, count > 3 * STEPS ? 3 : 1);
    return Array.from({ length: forks }, (_, fork) => {
      let point;
      do point = String.fromCharCode(97 + random(15), 97 + random(15));
      while (taken.includes(point));
      taken.push(point);
      const comment = random(10) ? "" : "C[Black keeps the initiative.]";
      const share = Math.floor((count + forks - 1 - fork) / forks);
      return `(;${"BW"[used.length % 2]}[${point}]LB[${point}:a]${comment}${lines([...used, point], share - 1)})`;
    }).join("");
  };
  return `(;GM[4]SZ[15]RU[Renju]${lines([], size)})`;
}

const site = await startSite();
const browser = await chromium.launch({ executablePath: process.env.CHROME });

/**
 * In milliseconds, each up to the frame that shows it.
 * @param {string} sgf
 */
async function measure(sgf) {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${site.address}#game=renju`);
  await page.click("#open-menu");
  await page.waitForSelector("#open-file");
  const times = await page.evaluate(
    async ({ sgf, steps }) => {
      const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const files = new DataTransfer();
      files.items.add(new File([sgf], "library.sgf"));
      const start = performance.now();
      Object.assign(document.getElementById("game-file") ?? document.body, { files: files.files }).dispatchEvent(new Event("change"));
      while (!document.querySelector("#app.reviewing")) await drawn();
      await drawn();
      const open = performance.now() - start;
      const stepTimes = [];
      for (const id of ["redo", "undo"].flatMap((id) => Array(steps).fill(id))) {
        await new Promise((done) => setTimeout(done, 400));
        const [before, button] = [performance.now(), document.getElementById(id)];
        if (button?.ariaDisabled) continue;
        button?.click();
        await drawn();
        stepTimes.push(performance.now() - before);
      }
      return { open, stepTimes };
    },
    { sgf, steps: STEPS },
  );
  await page.close();
  return { open: times.open, step: median(times.stepTimes) };
}

console.log("| Moves | Opening | A step |\n| --- | --- | --- |");
for (const size of [30, 100_000]) {
  const [sgf, runs] = [library(size), /** @type {{ open: number, step: number }[]} */ ([])];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(sgf));
  console.log(`| ${size.toLocaleString("en")} | ${median(runs.map((it) => it.open)).toFixed(0)} ms | ${median(runs.map((it) => it.step)).toFixed(0)} ms |`);
}
await browser.close();
site.remove();
