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

/** By its own name, since not every host has a page at a folder's address. */
const PAGE = "index.html";

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  if (file !== PAGE) return response;
  // The page is the one file without the release in its address, and a host may lag or lead.
  const page = await response.text();
  if (!page.includes(name)) throw new Error("The page is from another release");
  // A new response, since a browser will not show one that a host has redirected.
  return new Response(page, { headers: response.headers });
}

/** @param {string[]} wanted */
async function keep(wanted) {
  const cache = await caches.open(cacheName);
  const store = async (/** @type {string} */ file) => cache.put(file, await download(file));
  await Promise.all(wanted.filter((file) => file !== PAGE).map(store));
  // Last, so that a page in the cache has all its files.
  if (wanted.includes(PAGE)) await store(PAGE);
}

/** A browser may empty the cache and keep the worker, which is then never installed again. */
async function repair() {
  /** @type {string[]} */
  const missing = [];
  for (const file of files) {
    if (!(await caches.match(file, { cacheName, ignoreVary: true }))) missing.push(file);
  }
  await keep(missing);
}

async function activate() {
  const stale = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== cacheName);
  await Promise.all(stale.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, `/${PAGE}`);
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keep(files));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  event.respondWith(respond(event.request));
  // Without a connection this fails, and the next visit tries again.
  if (event.request.mode === "navigate") event.waitUntil(repair().catch(() => {}));
};
