// Getting the engine of the static site, which takes minutes on a slow connection, and keeping it.

import { button, el, fill } from "../dom.js";

const SITE = new URL("..", import.meta.url);
const ENGINE = new URL("engine.wasm", import.meta.url);

/** After so many milliseconds without a byte, another try is offered while this one goes on. */
const PATIENCE = 20_000;

/** It shows how far it is, and waits for another try if it stops, so it never fails. */
export async function download() {
  const [words, bar] = [el("p", { role: "status" }), el("progress", { "aria-label": "Download" })];
  let current = new AbortController();
  const again = button("Try again", () => current.abort(), "primary");
  const panel = el("aside", { class: "download", "aria-label": "Download" }, words, bar, again);
  document.body.append(panel);

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let silence;
  const stopped = (reason = "Check your connection.") => {
    clearTimeout(silence);
    fill(words, `The download has stopped. ${reason}`);
    again.hidden = false;
  };
  const going = (/** @type {number} */ share) => {
    clearTimeout(silence);
    if (!again.hidden) fill(words, "Loading Puzzlebook. The first time can take a few minutes.");
    [bar.value, again.hidden, silence] = [share, true, setTimeout(() => stopped(), PATIENCE)];
  };
  for (; ; current = new AbortController()) {
    const { signal } = current;
    going(0);
    try {
      const engine = await attempt(going, signal);
      clearTimeout(silence);
      panel.remove();
      return engine;
    } catch (error) {
      if (signal.aborted) continue;
      stopped(error instanceof Refused ? error.message : undefined);
      addEventListener("online", () => current.abort(), { signal });
      await new Promise((resume) => signal.addEventListener("abort", resume));
    }
  }
}

class Refused extends Error {}

/** A stale copy might not suit the pages. @param {URL} url @param {AbortSignal} signal */
async function get(url, signal) {
  const response = await fetch(url, { cache: "no-cache", signal });
  if (!response.ok) throw new Refused(`The site answered ${response.status} for ${url.pathname}.`);
  return response;
}

/** @param {(share: number) => void} progress @param {AbortSignal} signal */
async function attempt(progress, signal) {
  // A host that compresses the engine tells another length, or none.
  const { version, engineBytes } = await (await get(new URL("site.json", SITE), signal)).json();
  const { body } = await get(ENGINE, signal);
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
