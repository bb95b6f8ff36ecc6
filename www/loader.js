// Starts the Rust program, and does for it the few things that only a script can.
// Everything here also works from file://, where modules and fetch don't.
"use strict";

(async () => {
  /**
   * @param {string} base64
   * @param {(packed: ReadableStream) => ReadableStream} decompress
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async function unpack(base64, decompress = (packed) => packed.pipeThrough(new DecompressionStream("gzip"))) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new Uint8Array(await new Response(decompress(new Blob([bytes]).stream())).arrayBuffer());
  }

  /** @type {Set<string>} */
  const packsAskedFor = new Set();

  /**
   * Runs a pack's script, which leaves the pack in a global. It may be called again after a call
   * that failed, or beside one that has stalled.
   * @param {string} name
   * @returns {Promise<Pack>}
   */
  async function fetchPack(name) {
    // A browser would queue a request behind a stalled one for the same address, or repeat a bad answer.
    const query = packsAskedFor.has(name) ? `?retry=${Math.random().toString(36).slice(2)}` : "";
    packsAskedFor.add(name);
    const script = Object.assign(document.createElement("script"), { src: `www/bundle/${name}.js${query}` });
    await new Promise((ended) => document.head.append(Object.assign(script, { onload: ended, onerror: ended })));
    script.remove();
    const pack = globalThis.marubatsuPacks?.[name];
    delete globalThis.marubatsuPacks?.[name];
    // With no service worker, the host or the browser's cache may have another version's file.
    if (!pack || pack.stamp !== globalThis.marubatsuProgram?.packStamps[name]) throw new Error(`www/bundle/${name}.js did not load`);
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

  /** @type {{ module: WebAssembly.Module, makeBindings: () => EngineBindings, workerScript: string }} */
  let engine;

  /** @type {Host["loadEngine"]} */
  async function loadEngine(name) {
    const { data, makeBindings } = /** @type {EnginePack} */ (await fetchPack(name));
    const module = await WebAssembly.compile(await unpack(data));
    const workerScript = URL.createObjectURL(new Blob([`(${workerMain})(${makeBindings})`], { type: "text/javascript" }));
    engine = { module, makeBindings, workerScript };
  }

  /** @type {Host["startWorker"]} */
  function startWorker(tableBytes) {
    const worker = new Worker(engine.workerScript);
    worker.postMessage({ module: engine.module, tableBytes });
    return worker;
  }

  /** @type {Host["startInPage"]} */
  function startInPage(tableBytes) {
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
  }

  /** @param {ServiceWorkerRegistration} registration of a version that is already kept */
  async function followTheHost(registration) {
    const { active, waiting } = registration;
    if (waiting && navigator.serviceWorker.controller) {
      // A new version arrived on an earlier visit. Nothing is under way yet, so change over now.
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage("take over");
    }
    // The page has started by now, so the worker is free to drop its files. Chromium stops the old
    // worker to change over, and stalls if a message wakes it meanwhile, so the new one is asked.
    (waiting ?? active)?.postMessage("check the site");
    await registration.update();
    return registration;
  }

  /** @returns {Promise<boolean>} whether the host's changes to the files stop offline play */
  async function setUpOfflinePlay() {
    if (!location.protocol.startsWith("http")) return false;
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "www/manifest.webmanifest" }));
    // Without a secure address there is no service worker, and the game runs as it is.
    if (!navigator.serviceWorker) return false;
    // This may find the worker of a site in a folder above.
    const kept = await navigator.serviceWorker.getRegistration();
    const isKept = kept?.active && kept.scope === new URL(".", location.href).href;
    const registration = isKept ? await followTheHost(kept) : await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    const { installing, scope } = registration;
    while (installing?.state === "installing") await new Promise((changed) => installing.addEventListener("statechange", changed, { once: true }));
    // A failed installation gives no reason, so sw.js leaves this cache as a sign.
    return !registration.waiting && caches.has(`marubatsu ${scope} mismatch`);
  }

  /** @type {Promise<boolean> | undefined} */
  let offlineSetUp;
  const keepOffline = () => (offlineSetUp ??= setUpOfflinePlay().catch(() => false));

  try {
    if (!globalThis.marubatsuProgram) throw new Error("www/bundle/marubatsu.js did not load");
    const { makeBindings, data, XzStream } = globalThis.marubatsuProgram;
    const bindings = makeBindings();
    await bindings({ module_or_path: await WebAssembly.compile(await unpack(data, (packed) => new XzStream(packed))) });
    const loadPack = async (/** @type {string} */ name) => unpack((await fetchPack(name)).data);
    await bindings.start({ loadPack, loadEngine, startWorker, startInPage, keepOffline });
  } catch (error) {
    document.getElementById("app")?.setAttribute("hidden", "");
    document.getElementById("failure")?.removeAttribute("hidden");
    document.getElementById("failure-cause")?.append(String(error));
  }
  // Even a page that failed to start must look for a new version.
  keepOffline();
})();
