// Starts the Rust program, and does for it the few things that only a script can.
// Everything here also works from file://, where modules and fetch don't.
"use strict";

(async () => {
  /**
   * @param {string} base64 of gzip data
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async function unpack(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  /** @returns {Promise<Uint8Array>} */
  async function loadBook() {
    if (!globalThis.marubatsuBook) {
      const script = Object.assign(document.createElement("script"), { src: "www/bundle/book.js" });
      await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
    }
    return unpack(globalThis.marubatsuBook ?? "");
  }

  /**
   * The whole of the worker's script. Its first message is the compiled program.
   * @param {() => Bindings} makeBindings
   */
  function workerMain(makeBindings) {
    self.onmessage = (event) => {
      self.onmessage = null;
      const bindings = makeBindings();
      bindings.initSync({ module: event.data });
      bindings.serveEngine();
    };
  }

  async function keepOffline() {
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "www/manifest.webmanifest" }));
    const workers = navigator.serviceWorker;
    const waiting = (await workers.getRegistration())?.waiting;
    if (waiting && workers.controller) {
      // A new version arrived on an earlier visit. Nothing is under way yet, so change over now.
      workers.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage("take over");
    }
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    await registration.update();
  }

  try {
    if (!globalThis.marubatsuProgram) throw new Error("www/bundle/marubatsu.js did not load");
    const { makeBindings, wasm } = globalThis.marubatsuProgram;
    const module = await WebAssembly.compile(await unpack(wasm));
    const bindings = makeBindings();
    await bindings({ module_or_path: module });
    const workerScript = URL.createObjectURL(new Blob([`(${workerMain})(${makeBindings})`], { type: "text/javascript" }));
    await bindings.start({
      loadBook,
      startWorker() {
        const worker = new Worker(workerScript);
        worker.postMessage(module);
        return worker;
      },
    });
  } catch (error) {
    document.getElementById("app")?.setAttribute("hidden", "");
    document.getElementById("failure")?.removeAttribute("hidden");
    document.getElementById("failure-cause")?.append(String(error));
  }
  // Without a secure address there is no service worker, and the game runs as it is.
  if (location.protocol.startsWith("http")) keepOffline().catch(() => {});
})();
