// Keeps one whole version of the site for offline play. The build fills in the two constants.

const VERSION = "@VERSION@";
// Each path comes with its hash, or a damaged file would be kept until the next version.
const FILES = "@FILES@".split(" ").map((file) => file.split(","));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Sites in other folders of the same host share its caches.
const PREFIX = `xo ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  // Every file is in hand before any is stored, so a failure halfway leaves nothing behind.
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll([["./"], ...FILES].map(([path, integrity]) => new Request(path, { cache: "no-cache", integrity })));
    const page = await (await cache.match("./"))?.text();
    if (!page?.includes(VERSION)) throw new Error("The page is of another version");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function activate() {
  // Tabs that have not accepted this version still need their own version's workers.
  if ((await worker.clients.matchAll({ type: "window" })).length <= 1) {
    const names = await caches.keys();
    const older = names.slice(0, names.indexOf(CACHE)).filter((name) => name.startsWith(PREFIX));
    await Promise.all(older.map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  const wanted = path === "" || path === "index.html" ? "./" : request;
  const own = await caches.match(wanted, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(wanted, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
