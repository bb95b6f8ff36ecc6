// Measures the page's workers in Chromium: how long analysis and reviews take with one, two and
// three of them, and the most wasm memory that the page and its workers hold together.
//   node benches/workers.mjs [WORDS]   only the work whose name has those words

import { readFileSync } from "node:fs";
import { chromium } from "../tests/chromium.mjs";

/** @typedef {import("../tests/chromium.mjs").Page} Page */

const PAGE = new URL("../index.html", import.meta.url).href;
const MOST_MEGABYTES = 256;
const MOST_MILLISECONDS = 300_000;
const ANALYSIS = { buttons: ["#analysis"], end: ".rating.best" };
const REVIEW = { buttons: ["#review"], end: "#conclusion:not(:empty) + #progress:empty" };
const DECIDING = { buttons: ["#review"], end: "#conclusion:not(:empty)" };
const BEST_LINES = { buttons: ["#analysis", "#stop-review", "#best-lines"], end: "#lines .help:text-matches('depth (19|[2-9][0-9])')" };
/** 79 moves of the hints against each other. */
const LONG_GAME = "game=five&moves=d5b4c2d2a1f5d6e5e6d7g7f6f8e7d8f4f7g8g5g4e9d10f10c7f9f11d9g9c4b3c9b9c3c6h4g11g10c10h11i12i5h6g3f2f3e3i3i2j6k7j2k1k5h3j1j5i7b7a7b6b5b10b8c5d4l4l6e10a10j4i6i4k6m6j7h7i8h9i9";
/** Pairs of pieces in a pattern that makes no three, laid from the centre outwards until the board is full. */
const FULL_BOARD = readFileSync(new URL("full-board.txt", import.meta.url), "utf8").trim();
/** A search's luck differs so much by position that only the sum of many says anything. None of these is decided early. */
const OPENINGS = ["b2", "c2", "h2", "b2c3", "a3b4", "d2e1", "c3b2", "a1b2c3", "h1h2g2", "b5a6c4"];
/** One tab does them all in turn, so what a board leaves behind counts against the next. */
const WORK = [
  { name: "Analysis of `four`", record: "game=four&moves=13333111", ...ANALYSIS },
  { name: "Review of `four`", record: "game=four&moves=111111222222333333544444455555666666777777", ...REVIEW },
  { name: "Analysis of `6x6k4g`", record: "game=6x6k4g&moves=1", ...ANALYSIS },
  { name: "Analysis of `8x7k4g`", record: "game=8x7k4g&moves=45544554", ...ANALYSIS },
  { name: "Review of `8x7k4g`", record: "game=8x7k4g&moves=44554455362", ...REVIEW },
  { name: "Review of `five`", record: "game=five&moves=h8h9i9g7i7j6i8i6g8j8f8a1e8", ...REVIEW },
  { name: "The deciding mistake of a long game of `five`", record: LONG_GAME, ...DECIDING },
  { name: "The whole review of that game", record: LONG_GAME, ...REVIEW },
  { name: "Review of 400 moves on 20×20", record: FULL_BOARD, ...REVIEW },
  { name: `Best lines to depth 19 in \`five\`, ${OPENINGS.length} positions`, record: OPENINGS.map((moves) => `game=five&moves=${moves}`), ...BEST_LINES },
  { name: "Analysis of `four` again", record: "game=four&moves=44444432", ...ANALYSIS },
].filter(({ name }) => name.includes(process.argv[2] ?? ""));

/** Runs in the page and in each worker, and leaves its wasm memories in `memories`. */
function watchMemories() {
  /** @type {unknown[]} */
  const memories = [];
  /** @param {WebAssembly.Instance} instance */
  const watch = (instance) => (memories.push(Object.values(instance.exports).find((it) => it instanceof WebAssembly.Memory)), instance);
  const { Instance, instantiate } = WebAssembly;
  Object.assign(globalThis, { memories });
  Object.assign(WebAssembly, {
    Instance: new Proxy(Instance, { construct: (_, [module, imports]) => watch(new Instance(module, imports)) }),
    // The xz decoder comes as bytes, and is let go once the page is unpacked.
    instantiate: (/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) =>
      instantiate(module, imports).then((made) => (made instanceof Instance ? watch(made) : made)),
  });
}

/** @param {Page} page */
async function megabytes(page) {
  const script = "memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)";
  const sizes = await Promise.all([page.evaluate(script), ...page.workers().map((worker) => worker.evaluate(script))]);
  return Math.ceil(sizes.map(Number).reduce((sum, bytes) => sum + bytes) / 2 ** 20);
}

const browser = await chromium.launch({ executablePath: process.env.CHROME });
const rows = WORK.map(({ name }) => [name]);
let most = 0;
for (const cores of [1, 2, 3]) {
  const page = await browser.newPage();
  await page.addInitScript(`
    Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} });
    const watching = ${JSON.stringify(`(${watchMemories})();`)};
    (${watchMemories})();
    Blob = class extends Blob { constructor(parts, options) { super(options?.type === "text/javascript" ? [watching, ...parts] : parts, options); } };
  `);
  for (const [index, { record, buttons, end }] of WORK.entries()) {
    let [seconds, size] = [0, 0];
    for (const link of [record].flat()) {
      await page.goto(`${PAGE}#${link}`);
      await page.waitForURL(/&first=/);
      await page.waitForSelector(buttons[0]);
      const start = performance.now();
      for (const button of buttons) await page.dispatchEvent(`${button}:not([hidden])`, "click");
      await page.waitForSelector(end, { state: "attached", timeout: MOST_MILLISECONDS });
      seconds += (performance.now() - start) / 1000;
      size = Math.max(size, await megabytes(page));
      await page.dispatchEvent("#end-review", "click");
    }
    rows[index].push(`${seconds.toFixed(2)} s, ${size} MB`);
    most = Math.max(most, size);
  }
  await page.close();
}
await browser.close();

console.log("\n| Work | One worker | Up to two | Up to three |\n| --- | --- | --- | --- |");
for (const row of rows) console.log(`| ${row.join(" | ")} |`);
if (most > MOST_MEGABYTES) throw new Error(`The page held ${most} MB, which is over ${MOST_MEGABYTES} MB.`);
