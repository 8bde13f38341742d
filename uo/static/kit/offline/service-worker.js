/**
 * Caches what play needs, and answers from it when the server cannot. It caches only what is on
 * its list, fetched with no cookie, so nothing about a player is ever in a cache.
 *
 * This is a classic script, since not every browser runs a module as a service worker.
 */

/**
 * @typedef {object} OfflineList One day of one release, from uo/blueprints/offline.py.
 * @property {string} day
 * @property {string} version
 * @property {string} settings Changes with whatever staff set for the site.
 * @property {string} templates Changes with the pages' templates.
 * @property {string[]} sections The first steps of the site's addresses.
 * @property {string} folder Where this version's static files are.
 * @property {string} index A list of the files that every game is played with.
 * @property {string[]} brand The host's logo and colour.
 * @property {string} apology The page that stands in for any other.
 * @property {string[]} pages
 * @property {string[]} lists The daily API of each game.
 * @property {string[]} puzzles The day's pictures and chess puzzles.
 * @property {Record<string, string>} passes On a members-only site, what opens each address.
 */

const worker = /** @type {ServiceWorkerGlobalScope & {offlineList: OfflineList}} */ (
  /** @type {unknown} */ (self)
);
const { offlineList } = worker;

/** Less than a page's own patience, so that a copy still comes in time on a stalled network. */
const PATIENCE_MILLISECONDS = 6000;
const FETCHES_AT_ONCE = 4;
/** What a proxy says while the site behind it is away. */
const AWAY_STATUSES = [502, 503, 504];

// Two sites may share an origin, and so its caches.
const OURS = `uo ${worker.registration.scope} `;
const FILES = `${OURS}${offlineList.version}`;
const DAY = [FILES, offlineList.day, offlineList.templates, offlineList.settings].join(" ").trim();
const ANY_VERSION = new RegExp(`(?<=/static/)[0-9a-f]{${offlineList.version.length}}(?=/)`);

/**
 * Fetch as a guest. A failure fails the install, and the worker before stays in use.
 * @param {string} address
 */
async function fetchToCache(address) {
  const isFile = address.startsWith(offlineList.folder);
  const pass = offlineList.passes[address];
  const response = await fetch(address, {
    credentials: "omit",
    cache: isFile ? "default" : "no-store",
    priority: "low",
    headers: { Purpose: "prefetch", ...(pass && { "X-Offline-Pass": pass }) },
  });
  // In the middle of a deploy, a server of another version answers with its own file.
  const isStandIn = isFile && response.headers.get("Cache-Control") === "no-cache";
  // A pass that has run out leads to the sign-in page.
  if (!response.ok || response.redirected || isStandIn) {
    throw new Error(`${address} could not be cached.`);
  }
  return response;
}

/**
 * Fetch whatever a cache lacks, so that an install that was cut short is taken up where it stopped.
 * @param {string} cacheName
 * @param {string[]} addresses
 * @param {(text: string) => string} [rewrite]
 */
async function fillCache(cacheName, addresses, rewrite) {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const waiting = addresses.filter((address) => !held.has(new URL(address, location.href).href));
  async function takeTurns() {
    for (let address = waiting.pop(); address; address = waiting.pop()) {
      const response = await fetchToCache(address);
      const body = rewrite ? rewrite(await response.text()) : response.body;
      await cache.put(address, new Response(body, { headers: headersToCache(response) }));
    }
  }
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, takeTurns));
}

/**
 * The policy headers stay. Those about how it travelled no longer hold.
 * @param {Response} response
 */
function headersToCache(response) {
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return headers;
}

/**
 * Mark a page as a copy, so that it trusts neither its date nor its idea of who is signed in.
 * @param {string} page
 */
function markAsOfflineCopy(page) {
  if (!page.includes(offlineList.folder)) throw new Error("A page is of another version.");
  return page.replace("<html ", "<html data-offline-copy ");
}

/**
 * Note when the day was heard, which is what its `ends_in` counts from.
 * @param {string} reply
 */
function stampWithTime(reply) {
  return JSON.stringify({ ...JSON.parse(reply), at: Date.now() });
}

async function install() {
  /** @type {string[]} */
  const names = await (await fetchToCache(offlineList.index)).json();
  const files = names.map((name) => offlineList.folder + name);
  await fillCache(FILES, files);
  await fillCache(DAY, [...offlineList.brand, ...offlineList.puzzles]);
  await fillCache(DAY, offlineList.lists, stampWithTime);
  await fillCache(DAY, [offlineList.apology, ...offlineList.pages], markAsOfflineCopy);
  await worker.skipWaiting();
}

async function activate() {
  await worker.registration.navigationPreload?.enable();
  const outdated = (await caches.keys()).filter(
    (name) => name.startsWith(OURS) && name !== FILES && name !== DAY,
  );
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) {
    client.postMessage({ version: offlineList.version });
  }
}

/** @param {string} address */
async function copyOf(address) {
  const file = await caches.match(address, { cacheName: FILES });
  return file ?? caches.match(address, { cacheName: DAY });
}

/**
 * Take the server's answer, unless it is away or too slow and there is a copy.
 * @param {Promise<Response>} asking
 * @param {string} address Of the copy.
 */
async function networkFirst(asking, address) {
  /** @type {Promise<null>} */
  const patience = new Promise((settle) => setTimeout(settle, PATIENCE_MILLISECONDS, null));
  const answer = await Promise.race([asking, patience]).catch(() => null);
  if (answer && !AWAY_STATUSES.includes(answer.status)) return answer;
  return (await copyOf(address)) ?? asking;
}

/**
 * Another site may be served below this one, and so within the worker's scope.
 * @param {string} url
 */
function isOurs(url) {
  const { scope } = worker.registration;
  const [section] = url.slice(scope.length).split(/[/?#]/);
  return url.startsWith(scope) && offlineList.sections.includes(section);
}

/** @param {FetchEvent} event */
async function page({ request, preloadResponse }) {
  // Where other browsers reject a preload that failed, Firefox resolves it with an error.
  const asking = Promise.resolve(preloadResponse).then((early) =>
    early && early.type !== "error" ? early : fetch(request),
  );
  // The browser has asked already. Left to itself, it would ask a second time.
  if (!isOurs(request.url)) return asking;
  // A cached page's query is read by its script alone.
  const { pathname } = new URL(request.url);
  const answer = offlineList.pages.includes(pathname) ? networkFirst(asking, pathname) : asking;
  return answer.catch(async () => (await copyOf(offlineList.apology)) ?? Response.error());
}

/**
 * A static file never changes under its version. A tab from before a deploy gets the new one, as
 * it would from the server.
 * @param {Request} request
 * @param {string} address
 */
async function file(request, address) {
  const current = address.replace(ANY_VERSION, offlineList.version);
  if (current !== address) return networkFirst(fetch(request), current);
  return (await copyOf(address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", ({ source }) => {
  source?.postMessage({ version: offlineList.version });
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const address = pathname + search;
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate") {
    event.respondWith(page(event));
  } else if (isOurs(request.url) && ANY_VERSION.test(pathname)) {
    event.respondWith(file(request, address));
  } else if (offlineList.lists.includes(address) || offlineList.puzzles.includes(address)) {
    event.respondWith(networkFirst(fetch(request), address));
  }
});
