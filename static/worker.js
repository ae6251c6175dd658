// @ts-check
/// <reference lib="webworker" />
// Keeps the help page, and shows it in place of any page that can't be reached.
// The copy is fetched without cookies, so nothing personal is stored.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const settings = new URLSearchParams(worker.location.search);
const cacheName = `help${worker.location.search}`;
const helpPage = `/help?offline=1&country=${encodeURIComponent(settings.get("country") ?? "")}`;
const assets = ["app.css", "icon.svg"].map((name) => `/static/${settings.get("version")}/${name}`);

async function keepHelp() {
  const cache = await caches.open(cacheName);
  await cache.addAll([helpPage, ...assets].map((address) => new Request(address, { credentials: "omit" })));
}

async function dropOlderCopies() {
  for (const name of await caches.keys()) {
    if (name !== cacheName) await caches.delete(name);
  }
}

/**
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function kept(address) {
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? Response.error();
}

/** @param {FetchEvent} event */
async function pageOrHelp(event) {
  try {
    const response = await fetch(event.request);
    if (new URL(event.request.url).pathname !== "/help") return response;
    // An operator may have corrected a number since the copy was made.
    if (response.ok) event.waitUntil(keepHelp());
    return response.ok ? response : kept(helpPage);
  } catch {
    return kept(helpPage);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(keepHelp().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.mode === "navigate" && request.method === "GET") event.respondWith(pageOrHelp(event));
  else if (assets.includes(path)) event.respondWith(fetch(request).catch(() => kept(path)));
});
