// A plain static host, on loopback and under a sub-path, with a copy of the project to change.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png" };
const PATH = "/games/marubatsu/";
const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FILES = ["index.html", "sw.js", "www"];
/** The last release with each older storage format. */
export const RELEASES = { 1: "4e67054", 2: "5bd5d16" };

/**
 * Puts the page into a folder.
 * @param {string} folder
 * @param {string} [release] a commit; by default, the working tree
 */
export function publish(folder, release) {
  mkdirSync(folder, { recursive: true });
  if (!release) return FILES.forEach((name) => cpSync(join(ROOT, name), join(folder, name), { recursive: true }));
  execFileSync("tar", ["-x", "-C", folder], { input: execFileSync("git", ["archive", release, ...FILES], { cwd: ROOT, maxBuffer: 1 << 24 }) });
}

/**
 * What goes wrong with the request for a file, if anything: a number is an HTTP status.
 * @typedef {(path: string) => number | "stall" | "hang up" | undefined} Fault
 */

export async function startSite() {
  const folder = mkdtempSync(join(tmpdir(), "marubatsu-"));
  publish(folder);
  /** @type {Fault} */
  let fault = () => undefined;
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const path = pathname.slice(PATH.length) || "index.html";
    const file = join(folder, path);
    const answer = fault(path);
    if (answer === "stall") return;
    if (answer) {
      if (answer === "hang up") response.destroy();
      else response.writeHead(answer, { "Content-Type": "text/html" }).end(`<p>Error ${answer}</p>`);
      return;
    }
    if (!pathname.startsWith(PATH) || !existsSync(file)) {
      response.writeHead(404).end();
      return;
    }
    // Hosts often let browsers keep files for a while, which must not hold back an update.
    const headers = { "Content-Type": TYPES[extname(file)] ?? "application/json", "Content-Encoding": "gzip", "Cache-Control": "max-age=600" };
    response.writeHead(200, headers).end(gzipSync(readFileSync(file)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return {
    folder,
    address: `http://127.0.0.1:${port}${PATH}`,
    stop,
    /** @param {Fault} [next] takes the place of any earlier fault */
    setFault(next = () => undefined) {
      fault = next;
    },
    remove() {
      stop();
      rmSync(folder, { recursive: true });
    },
  };
}
