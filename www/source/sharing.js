// Lets all the boards of a page share each download, and one engine.

/** After this, a board offers to try again, and that must be a new request. */
export const PATIENCE_MS = 8000;

/**
 * @template T
 * @param {(name: string) => Promise<T>} load
 * @returns {(name: string) => Promise<T>} the same, but a name that has loaded or is loading isn't loaded again
 */
export function once(load) {
  /** @type {Map<string, Promise<T>>} */
  const loads = new Map();
  return (name) => {
    const known = loads.get(name);
    if (known) return known;
    const loading = load(name);
    const forget = () => loads.get(name) === loading && loads.delete(name);
    const timer = setTimeout(forget, PATIENCE_MS);
    loading.then(() => loads.set(name, loading), forget).finally(() => clearTimeout(timer));
    loads.set(name, loading);
    return loading;
  };
}

/**
 * @param {(tableBytes: number) => Line} start
 * @returns {(tableBytes: number) => Line} gives lines to one engine, which runs for as long as any is open
 */
function shared(start) {
  /** @type {{ engine: Line, lines: Set<Line> } | undefined} */
  let running;
  /** @param {typeof running} ended */
  const end = (ended) => {
    ended?.engine.terminate();
    if (running === ended) running = undefined;
  };
  /** @param {number} tableBytes */
  const run = (tableBytes) => {
    const started = { engine: start(tableBytes), lines: /** @type {Set<Line>} */ (new Set()) };
    started.engine.addEventListener("error", () => {
      end(started);
      for (const line of [...started.lines]) line.dispatchEvent(new Event("error"));
    });
    return started;
  };
  return (tableBytes) => {
    const current = (running ??= run(tableBytes));
    const { port1: ours, port2: theirs } = new MessageChannel();
    current.engine.postMessage(null, [theirs]);
    const line = Object.assign(ours, {
      terminate() {
        ours.close();
        current.lines.delete(line);
        if (current.lines.size === 0) end(current);
      },
    });
    current.lines.add(line);
    ours.start();
    return line;
  };
}

/**
 * @param {Host} host
 * @returns {Host}
 */
export const share = (host) => ({
  loadPack: once(host.loadPack),
  loadMessages: once(host.loadMessages),
  loadEngine: once(host.loadEngine),
  startWorker: shared(host.startWorker),
  startInPage: shared(host.startInPage),
});
