// Getting the engine of the static site, which takes minutes on a slow connection, and keeping it.

import { button, el, fill } from "../dom.js";

const SITE = new URL("..", import.meta.url);
const ENGINE = new URL("engine.wasm", import.meta.url);

/** It shows how far it is, and waits for another try if it stops, so it never fails. */
export async function download() {
  const [words, bar] = [el("p", { role: "status" }), el("progress", { "aria-label": "Download" })];
  const panel = el("aside", { class: "download", "aria-label": "Download" });
  document.body.append(panel);
  for (;;) {
    fill(words, "Downloading the puzzles. This is needed only once.");
    fill(panel, words, bar);
    try {
      const engine = await attempt((share) => (bar.value = share));
      panel.remove();
      return engine;
    } catch (error) {
      const reason = error instanceof Refused ? error.message : "Check your connection.";
      fill(words, `The download has stopped. ${reason}`);
      await new Promise((resume) => {
        bar.replaceWith(button("Try again", resume, "primary"));
        addEventListener("online", resume, { once: true });
      });
    }
  }
}

class Refused extends Error {}

/** A stale copy might not suit the pages. @param {URL} url */
async function get(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Refused(`The site answered ${response.status} for ${url.pathname}.`);
  return response;
}

/** @param {(share: number) => void} progress */
async function attempt(progress) {
  // A host that compresses the engine tells another length, or none.
  const { version, engineBytes } = await (await get(new URL("site.json", SITE))).json();
  const { body } = await get(ENGINE);
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (body).getReader();
  const parts = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    parts.push(read.value);
    progress((length += read.value.length) / engineBytes);
  }
  if (length !== engineBytes) throw new Error("the engine is not whole");
  const engine = new Blob(parts);
  // Without HTTPS or storage, the site still works online.
  keepOffline(version, engine).catch(() => {});
  return engine;
}

/** `offline.js` fetches what its cache lacks. @param {string} version @param {Blob} engine */
async function keepOffline(version, engine) {
  const script = new URL("offline.js", SITE).href;
  if (navigator.serviceWorker.controller?.scriptURL === script) return;
  const cache = await caches.open(`${SITE} ${version}`);
  await cache.put(ENGINE, new Response(engine));
  await navigator.serviceWorker.register(script);
}
