// Serves one release, whole, from its own cache.
//
// It never calls skipWaiting. A new release therefore takes over only when every tab of the old
// one has closed, so that no page mixes the two or changes in mid-hand.

/** The build puts this release's name and files here. */
const { name, files } = JSON.parse("RELEASE");

const worker = /** @type {any} */ (self);
/** Other copies of the game may share this origin, under other paths. */
const prefix = `draw-poker ${worker.registration.scope} `;
const cacheName = prefix + name;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(
    files.map((/** @type {string} */ url) => new Request(url, { cache: "no-cache" })),
  );
  // The page is the one file without the release in its address, and a host may lag.
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(name)) throw new Error("The page is from another release");
}

async function activate() {
  const stale = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== cacheName);
  await Promise.all(stale.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));
