// Lists the functions of the page's wasm that needn't be in its first download: those that can be
// reached only through `call_deferred`, which src/controller/deferred.rs never calls before they have come.
//   wasm-dis page.wasm | node scripts/split.mjs   prints their numbers, one a line

import { readFileSync } from "node:fs";

const NAME = String.raw`\$(?:"(?:[^"\\]|\\.)*"|[^\s()]+)`;

/**
 * @param {string} text
 * @param {string} before what stands before each name, as a pattern
 */
const namesIn = (text, before) => [...text.matchAll(new RegExp(`${before}(${NAME})`, "g"))].map(([, name]) => name);

// Before the functions come the exports and the table, through which anything may call.
const [head, ...bodies] = readFileSync(0, "utf8").split(/^(?= \(func )/m);
const callees = new Map(bodies.map((body) => [namesIn(body, String.raw`^ \(func `)[0], namesIn(body, String.raw`\((?:call|return_call|ref\.func) `)]));

// A function that calls nothing may have been merged with an equal one that isn't deferred.
const isDeferred = (/** @type {string} */ name) => name.includes("call_deferred") && callees.get(name)?.length !== 0;
if (![...callees.keys()].some(isDeferred)) throw new Error("The wasm has no function called call_deferred.");

// Formatting a float takes 6 KB, and only the schedule of cards does it.
const reached = new Set(namesIn(head, "").filter((name) => !/^\$"?<f64.*fmt::(Display|Debug)/.test(name)));
for (const name of reached) {
  for (const callee of callees.get(name) ?? []) if (!isDeferred(callee)) reached.add(callee);
}
console.log([...callees.keys()].flatMap((name, index) => (reached.has(name) ? [] : [index])).join("\n"));
