// Times the shipped wasm, through the same worker messages that the page sends.
//   node benches/browser.mjs score FILE COUNT   exact scores with no book, one table throughout
//   node benches/browser.mjs move GAME FILE     the top level's move, in a new worker each time
//   node benches/browser.mjs play GAME FILE     the same in one worker, as during a game
//   node benches/browser.mjs explain GAME FILE  the explanation, in a worker that has its book and an empty table
// --browser firefox runs it there, and each --beside FOLDER has another checkout's bundle take turns at every position.
// Prints a line of JSON for each bundle: the milliseconds of each position, and the most memory that the wasm held.

import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { evaluateIn } from "../tests/browsers.mjs";

// The messages are those of src/web/engine/messages.rs, in postcard's encoding.
const [BOOK, SEARCH] = [1, 2];
const [ENGINE, EXPLANATION] = [0, 1];
const TABLE_BYTES = 64 << 20;
const [SCORE, MOVE, MAX_LEVEL] = [1, 6, [3, 12]];

/**
 * @param {number} number
 * @returns {number[]}
 */
const varint = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))]);

/**
 * @param {number[]} answer to a request with id 0, about the position and not about each move
 * @returns {{ score: number, column: number }}
 */
function readAnswer([, , , lowerBound, ...rest]) {
  // It ends with the chosen cell, if there is one, and whether the search has finished.
  return { score: (lowerBound >> 1) ^ -(lowerBound & 1), column: rest.at(-3) ?? 0 };
}

/**
 * Runs in the page.
 * @param {{ bundles: string[], requests: number[][], cold: boolean, warmUp?: number[], tableBytes: number, book?: { name: string, head: number[] } }} job
 */
async function timeInPage({ bundles, requests, cold, warmUp, tableBytes, book }) {
  /** @param {string} base64 */
  const unpack = async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  };
  /** @type {{ start: () => Worker, worker?: Worker, results: { ms: number, answer: number[], bytes: number }[] }[]} */
  const engines = [];
  for (const bundle of bundles) {
    for (const name of book ? ["engine", book.name] : ["engine"]) {
      await new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src: `${bundle}/${name}.js`, onload, onerror })));
    }
    const packs = globalThis.marubatsuPacks ?? {};
    const { makeBindings, data } = /** @type {WasmPack<EngineBindings>} */ (packs.engine);
    const module = await WebAssembly.compile(await unpack(data));
    const bookMessage = book && new Uint8Array(await new Blob([Uint8Array.from(book.head), await unpack(packs[book.name].data)]).arrayBuffer());
    const script = `onmessage = ({ data }) => {
      onmessage = null;
      const bindings = (${makeBindings})(), { memory } = bindings.initSync({ module: data }), post = postMessage;
      self.postMessage = (words) => post({ words, bytes: memory.buffer.byteLength });
      bindings.serveEngine(self, ${tableBytes});
    }`;
    const start = () => {
      const worker = new Worker(URL.createObjectURL(new Blob([script])));
      worker.postMessage(module);
      if (bookMessage) worker.postMessage(bookMessage);
      return worker;
    };
    engines.push({ start, results: [] });
  }
  for (const request of requests) {
    for (const engine of engines) {
      let before = performance.now();
      const asked = (engine.worker = cold || !engine.worker ? engine.start() : engine.worker);
      /** @type {(message: number[]) => Promise<{ words: number[], bytes: number }>} */
      const ask = (message) =>
        new Promise((answered) => {
          asked.onmessage = (/** @type {MessageEvent} */ { data }) => data.words.at(-1) && answered(data);
          asked.postMessage(Uint8Array.from(message));
        });
      if (warmUp) before = await ask(warmUp).then(() => performance.now());
      const { words, bytes } = await ask(request);
      engine.results.push({ ms: performance.now() - before, answer: [...words], bytes });
      if (cold) asked.terminate();
    }
  }
  return engines.map(({ results }) => results);
}

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { browser: { type: "string", default: "chromium" }, beside: { type: "string", multiple: true, default: [] } } });
const [mode, ...rest] = positionals;
const [game, file, count] = mode === "score" ? ["four", ...rest] : rest;
const lines = readFileSync(file, "utf8").trim().split("\n").slice(0, Number(count ?? Infinity)).map((line) => line.trim().split(" "));
const requests = lines.map(([moves], seed) => {
  const record = Buffer.from(`game=${game}&moves=${moves.replace("-", "")}`);
  const query = { score: [ENGINE, SCORE], explain: [EXPLANATION] }[mode] ?? [ENGINE, MOVE, ...MAX_LEVEL, ...varint(seed)];
  return [SEARCH, 0, ...varint(record.length), ...record, ...query];
});
// Five in a row has its weights in place of a book.
const [packName, bookFile] = game === "five" ? ["weights/five", "src/engine/shapes/weights/five.gz"] : [`books/${game}`, `src/engine/books/${game}.gz`];
const cold = mode !== "score" && mode !== "play";
const bookHead = () => [BOOK, game.length, ...Buffer.from(game), ...varint(gunzipSync(readFileSync(bookFile)).length)];
const book = mode !== "score" && existsSync(bookFile) ? { name: packName, head: bookHead() } : undefined;
// An empty tic-tac-toe board is answered at once, as soon as the book has been read.
const warmUp = mode === "explain" ? [SEARCH, 0, 14, ...Buffer.from("game=tictactoe"), ENGINE, SCORE] : undefined;

const bundles = [".", ...options.beside].map((checkout) => pathToFileURL(resolve(checkout, "www/bundle")).href);
const job = { bundles, requests, cold, warmUp, tableBytes: TABLE_BYTES, book };

for (const results of await evaluateIn(options.browser, pathToFileURL("index.html").href, timeInPage, job)) {
  results.forEach(({ answer }, index) => {
    const { score, column } = readAnswer(answer);
    const [moves, ...scores] = lines[index];
    const best = Math.max(...scores.map(Number).filter(Number.isFinite));
    const found = mode === "score" ? score : Number(scores[column]);
    if (scores.length > 0 && found !== best) throw new Error(`${moves}: expected ${best}, but found ${found}`);
  });
  console.log(JSON.stringify({ ms: results.map(({ ms }) => ms), bytes: Math.max(...results.map(({ bytes }) => bytes)) }));
}
