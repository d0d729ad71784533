// The static site's service worker. It serves one version, so that pages and engine always match.
// A new one is fetched behind a visit, and serves the next. `web/build` writes in the version.
// `app/engine/offline.js` decides how much of the engine is kept, and drops earlier versions.

const VERSION = "unbuilt";
const SITE = new URL(".", location.href);
const CACHE = `${SITE} ${VERSION}`;

/** TypeScript cannot have a service worker's types beside a page's. @type {any} */
const worker = self;

async function install() {
  const cache = await caches.open(CACHE);
  const store = async (/** @type {{ name: string, size?: number }} */ { name, size }) => {
    if (await cache.match(name)) return;
    const response = await fetch(name, { cache: "no-cache" });
    const body = await response.blob();
    if (!response.ok || body.size !== (size ?? body.size)) throw new Error(`${name} is not whole`);
    // A browser opens no page from a response that was redirected.
    await cache.put(name, new Response(body, response));
  };
  const listed = await fetch("site.json", { cache: "no-cache" });
  /** @type {import("./app/engine/site.js").Site} */
  const site = await listed.json();
  if (site.version !== VERSION) throw new Error("the site has changed again");
  await Promise.all(
    [...site.files.map((name) => ({ name })), ...(await inherited(site, cache))].map(store),
  );
  await cache.put("site.json", new Response(JSON.stringify(site)));
  await worker.skipWaiting();
}

/** What worked offline must still do so after an update. @param {import("./app/engine/site.js").Site} site @param {Cache} cache */
async function inherited({ parts, answers, games }, cache) {
  if (!worker.registration.active) return [];
  // The second is how the releases with an engine in one piece kept everything.
  if (!((await caches.match("everything")) ?? (await caches.match("engine/engine.wasm"))))
    return [...new Set(Object.values(games).flat())].map((part) => parts[part]);
  await cache.put("everything", new Response());
  return [...parts, ...Object.values(answers)];
}

/** Some hosts serve a page without its ending. @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  for (const ending of ["", "index.html", ".html"]) {
    const held = await caches.match(origin + pathname + ending, { cacheName: CACHE });
    if (held) return held;
  }
  // A page of an earlier version may still be open. Its engine has a folder of its own.
  const isOfEngine = /\/engine\/[^/]+\/[^/]+$/.test(pathname);
  return (isOfEngine && (await caches.match(request.url))) || fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url, headers } = event.request;
  // These are not in the cache, and Firefox tells of an error for each that a page leaves behind here.
  if (headers.has("X-Not-Kept")) return;
  if (method === "GET" && url.startsWith(SITE.href)) event.respondWith(answer(event.request));
};
