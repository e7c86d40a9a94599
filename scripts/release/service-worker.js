// Serves one release, whole, from its own cache.
//
// It never calls skipWaiting. A new release therefore takes over only when every tab of the old
// one has closed, so that no page mixes the two or changes in mid-hand.
//
// An address can pass to another program, as a port on localhost often does. The worker then
// removes itself.

/** The build puts this release's name and files here. */
const { name, files } = JSON.parse("RELEASE");

const worker = /** @type {any} */ (self);
/** Every release's worker has this in its source. */
const MARK = "draw-poker ";
/** Other copies of the game may share this origin, under other paths. */
const prefix = `${MARK}${worker.registration.scope} `;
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

/** @param {string} [spared] */
async function deleteCaches(spared) {
  const stale = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== spared);
  await Promise.all(stale.map((key) => caches.delete(key)));
}

async function activate() {
  await deleteCaches(cacheName);
  await worker.clients.claim();
}

/** @param {Request} request */
function kept(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, `/${PAGE}`);
  return caches.match(url, { cacheName, ignoreVary: true });
}

/** @param {Request} request */
const respond = async (request) => (await kept(request)) ?? fetch(request);

/** Whether the host answers, and has no release of the game. One that is in trouble may yet have. */
async function siteHasGone() {
  const response = await fetch(worker.location.href, { cache: "no-store", redirect: "manual" });
  if (response.status >= 500 || [408, 429].includes(response.status)) return false;
  // Many sites answer any path with their page, and some have a worker of the same name.
  const isScript = response.ok && response.headers.get("content-type")?.includes("script");
  return !(isScript && (await response.text()).includes(MARK));
}

/**
 * A navigation can be lost while the page is starting, so it is repeated until the page has gone.
 * @param {string} page A client's id.
 * @param {string} url
 */
async function sendAway(page, url) {
  for (let tries = 0; tries < 5; tries++) {
    const tab = await worker.clients.get(page);
    if (!tab) return;
    tab.navigate(url).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

/** @param {{ request: Request, resultingClientId: string }} visit */
async function stepAside({ request, resultingClientId }) {
  // Getting the tab waits until it has its page, which the cache must last for.
  const showsGame = (await kept(request)) && (await worker.clients.get(resultingClientId));
  await worker.registration.unregister();
  await deleteCaches();
  // With its fragment, the address would only scroll the page.
  if (showsGame) await sendAway(resultingClientId, request.url.replace(/#.*/, ""));
}

/**
 * Runs behind each visit, so that a poor connection never holds up the game.
 * @param {Parameters<typeof stepAside>[0]} visit
 */
async function checkSite(visit) {
  if (await siteHasGone()) await stepAside(visit);
  else await repair();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keep(files));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  event.respondWith(respond(event.request));
  // Without a connection this fails, and the next visit tries again.
  if (event.request.mode === "navigate") event.waitUntil(checkSite(event).catch(() => {}));
};
