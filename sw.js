// Keeps one whole version of the page for offline play. It is at the top of the site because a
// service worker covers only its own folder.
"use strict";

// A browser looks for a new version by comparing this list, which has every file's hash.
importScripts("www/bundle/files.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { version, hashes } = globalThis.marubatsuFiles;
// Copies of the game under other paths of the same host have caches of their own.
const cachePrefix = `marubatsu ${worker.registration.scope} `;
const cacheName = cachePrefix + version;

async function install() {
  // The hashes make a half-uploaded version fail as a whole, to be tried again on a later visit.
  const downloads = Object.entries(hashes).map(async ([path, integrity]) => {
    const response = await fetch(path, { integrity, cache: "no-cache" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // Some hosts redirect index.html to its folder, and a page can't be a redirected response.
    return { path, response: new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } }) };
  });
  const files = await Promise.all(downloads);
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A new version takes over only from a page that has just opened, and only if it is the only one. */
async function takeOver() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(worker.registration.scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.replace(/[?#].*/, "").replace(worker.registration.scope, "") || "index.html";
  if (method === "GET" && Object.hasOwn(hashes, path)) {
    event.respondWith(caches.match(path, { cacheName }).then((response) => response ?? fetch(event.request)));
  }
});
