// The static site's service worker. It holds one whole version, so that pages and engine always
// match. A new one is fetched behind a visit, and serves the next. `web/build` writes in the version.

const VERSION = "unbuilt";
const SITE = new URL(".", location.href);
const CACHE = `${SITE} ${VERSION}`;

/** TypeScript cannot have a service worker's types beside a page's. @type {any} */
const worker = self;

async function install() {
  const cache = await caches.open(CACHE);
  const store = async (/** @type {string} */ name) => {
    if (await cache.match(name)) return;
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    // A browser opens no page from a response that was redirected.
    await cache.put(name, new Response(response.body, response));
  };
  await store("site.json");
  const { files } = await /** @type {Response} */ (await cache.match("site.json")).json();
  await Promise.all(files.map(store));
  await worker.skipWaiting();
}

async function dropOthers() {
  for (const name of await caches.keys())
    if (name.startsWith(`${SITE} `) && name !== CACHE) await caches.delete(name);
}

/** Some hosts serve a page without its ending. @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  for (const ending of ["", "index.html", ".html"]) {
    const held = await caches.match(origin + pathname + ending, { cacheName: CACHE });
    if (held) return held;
  }
  return fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOthers());
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SITE.href)) event.respondWith(answer(event.request));
};
