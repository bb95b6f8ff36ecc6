// Times the shipped wasm in Chromium, through the same worker messages that the page sends.
//   node benches/browser.mjs score FILE COUNT   exact scores with no book, one table throughout
//   node benches/browser.mjs move GAME FILE     the top level's move, in a new worker each time
// Prints JSON: the milliseconds of each position, and the most memory that the wasm held.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "../tests/chromium.mjs";

// These numbers are those of src/engine/wire.rs.
const QUESTIONS = { score: 1, move: 9 };
/** @type {Record<string, number>} */
const BOARDS = { four: 0x01_04_06_07, five: 0x00_05_0f_0f };

/**
 * @param {string} game
 * @param {string} moves
 * @returns {number[]} each move's column and row, packed
 */
function cells(game, moves) {
  if (game === "five") return [...moves.matchAll(/([a-o])(\d+)/g)].map(([, column, row]) => column.charCodeAt(0) - 97 + 256 * (Number(row) - 1));
  const heights = Array(7).fill(0);
  return [...moves].map((digit) => Number(digit) - 1 + 256 * heights[Number(digit) - 1]++);
}

/**
 * Runs in the page.
 * @param {{ requests: number[][], cold: boolean }} job
 */
async function timeInPage({ requests, cold }) {
  /** @param {string} base64 */
  const unpack = async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  };
  const { makeBindings, wasm = "" } = globalThis.marubatsuProgram ?? {};
  const [module, book] = [await WebAssembly.compile(await unpack(wasm)), await unpack(globalThis.marubatsuBook ?? "")];
  const script = `onmessage = ({ data }) => {
    onmessage = null;
    const bindings = (${makeBindings})(), { memory } = bindings.initSync({ module: data }), post = postMessage;
    self.postMessage = (words) => post({ words, bytes: memory.buffer.byteLength });
    bindings.serveEngine();
  }`;
  const start = () => {
    const worker = new Worker(URL.createObjectURL(new Blob([script])));
    worker.postMessage(module);
    if (cold) worker.postMessage(book);
    return worker;
  };
  const results = [];
  let worker;
  for (const request of requests) {
    const before = performance.now();
    const asked = (worker = cold || !worker ? start() : worker);
    /** @type {{ words: number[], bytes: number }} */
    const { words, bytes } = await new Promise((answered) => {
      asked.onmessage = (/** @type {MessageEvent} */ { data }) => data.words[1] && answered(data);
      asked.postMessage(Int32Array.from(request));
    });
    results.push({ ms: performance.now() - before, score: words[3], choice: words[2], bytes });
    if (cold) asked.terminate();
  }
  return results;
}

const [mode, ...rest] = process.argv.slice(2);
const [game, file, count] = mode === "score" ? ["four", ...rest] : rest;
const lines = readFileSync(file, "utf8").trim().split("\n").slice(0, Number(count ?? Infinity)).map((line) => line.trim().split(" "));
const question = mode === "score" ? QUESTIONS.score : QUESTIONS.move;
const requests = lines.map(([moves], index) => [index, BOARDS[game], question, index, 0, ...cells(game, moves)]);

const browser = await chromium.launch({ executablePath: process.env.CHROME });
const page = await browser.newPage();
await page.goto(pathToFileURL(resolve("index.html")).href);
await page.addScriptTag({ url: "www/bundle/book.js" });
const results = await page.evaluate(timeInPage, { requests, cold: mode !== "score" });
await browser.close();

results.forEach(({ score, choice }, index) => {
  const [moves, ...scores] = lines[index];
  const best = Math.max(...scores.map(Number).filter(Number.isFinite));
  const found = mode === "score" ? score : Number(scores[choice % 256]);
  if (scores.length > 0 && found !== best) throw new Error(`${moves}: expected ${best}, but found ${found}`);
});
console.log(JSON.stringify({ ms: results.map(({ ms }) => ms), bytes: Math.max(...results.map(({ bytes }) => bytes)) }));
