// Does for a Rust program the few things that only a script can: loading packs, and starting engines.
// Everything here also works from file://, where modules and fetch don't.

import { addMessages } from "./text.js";

/**
 * @param {string} base64
 * @param {(packed: ReadableStream) => ReadableStream} decompress
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function unpack(base64, decompress = (packed) => packed.pipeThrough(new DecompressionStream("gzip"))) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Uint8Array(await new Response(decompress(new Blob([bytes]).stream())).arrayBuffer());
}

export class NotDownloaded extends Error {}

/** @type {Set<string>} */
const packsAskedFor = new Set();

/**
 * Runs a pack's script, which leaves the pack in a global. It may be called again after a call
 * that failed, or beside one that has stalled.
 * @param {Bundle} bundle
 * @param {string} name
 * @returns {Promise<Pack>}
 */
export async function fetchPack({ folder, stamps }, name) {
  // A browser would queue a request behind a stalled one for the same address, or repeat a bad answer.
  const query = packsAskedFor.has(name) ? `?retry=${Math.random().toString(36).slice(2)}` : "";
  packsAskedFor.add(name);
  const script = Object.assign(document.createElement("script"), { src: `${folder}${name}.js${query}` });
  await new Promise((ended) => document.head.append(Object.assign(script, { onload: ended, onerror: ended })));
  script.remove();
  const pack = globalThis.marubatsuPacks?.[name];
  delete globalThis.marubatsuPacks?.[name];
  // With no service worker, the host or the browser's cache may have another version's file.
  if (!pack || pack.stamp !== stamps[name]) throw new NotDownloaded(`${folder}${name}.js did not load`);
  return pack;
}

/**
 * The whole of a worker's script. Its first message is the compiled engine.
 * @param {() => EngineBindings} makeBindings
 */
function workerMain(makeBindings) {
  self.onmessage = ({ data: { module, tableBytes } }) => {
    self.onmessage = null;
    const bindings = makeBindings();
    bindings.initSync({ module });
    bindings.serveEngine(self, tableBytes);
  };
}

/**
 * @param {Bundle} bundle
 * @returns {Host}
 */
export function makeHost(bundle) {
  /** @type {{ module: WebAssembly.Module, makeBindings: () => EngineBindings, workerScript: string }} */
  let engine;
  /** @type {Set<string>} */
  const addedMessages = new Set();
  const loadPack = async (/** @type {string} */ name) => unpack((await fetchPack(bundle, name)).data);
  return {
    loadPack,

    async loadMessages(name) {
      if (!addedMessages.has(name)) addMessages(name.split("/")[1], new TextDecoder().decode(await loadPack(name)));
      addedMessages.add(name);
    },

    async loadEngine(name) {
      const { data, makeBindings } = /** @type {WasmPack<EngineBindings>} */ (await fetchPack(bundle, name));
      const module = await WebAssembly.compile(await unpack(data));
      const workerScript = URL.createObjectURL(new Blob([`(${workerMain})(${makeBindings})`], { type: "text/javascript" }));
      engine = { module, makeBindings, workerScript };
    },

    startWorker(tableBytes) {
      const worker = new Worker(engine.workerScript);
      worker.postMessage({ module: engine.module, tableBytes });
      return worker;
    },

    startInPage(tableBytes) {
      const { port1: ours, port2: theirs } = new MessageChannel();
      const bindings = engine.makeBindings();
      bindings({ module_or_path: engine.module })
        .then(() => {
          bindings.serveEngine(theirs, tableBytes);
          theirs.start();
        })
        .catch(() => ours.dispatchEvent(new Event("error")));
      ours.start();
      return Object.assign(ours, { terminate: () => ours.close() });
    },
  };
}
