// Fetching the static site's files over a connection that may be slow, or break.

import { button, el, fill } from "../dom.js";

export const ROOT = new URL("..", import.meta.url);

/** @typedef {{ name: string, size: number }} SiteFile */

/** After so many milliseconds without a byte, another try is offered while this one goes on. */
const PATIENCE = 20_000;

/**
 * It shows how far it is, and waits for another try if it stops, so it fails only if it is given up.
 * @template T
 * @param {(signal: AbortSignal, progress: (share: number) => void) => Promise<T>} attempt
 * @param {AbortSignal} [unwanted]
 */
export async function patiently(attempt, unwanted) {
  const [words, bar] = [el("p", { role: "status" }), el("progress", { "aria-label": "Download" })];
  let current = new AbortController();
  const again = button("Try again", () => current.abort(), "primary");
  const panel = el("aside", { class: "download", "aria-label": "Download" }, words, bar, again);
  // Nothing outside an open dialog can be reached.
  const box = [...document.querySelectorAll("dialog[open]")].at(-1);
  (box ?? document.body).append(panel);
  box?.addEventListener("close", () => panel.parentNode && document.body.append(panel));

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let silence;
  const stopped = (reason = "Check your connection.") => {
    clearTimeout(silence);
    fill(words, `The download has stopped. ${reason}`);
    again.hidden = false;
  };
  const going = (/** @type {number} */ share) => {
    clearTimeout(silence);
    if (!again.hidden) fill(words, "Loading Puzzlebook…");
    [bar.value, again.hidden, silence] = [share, true, setTimeout(() => stopped(), PATIENCE)];
  };
  const giveUp = () => current.abort();
  unwanted?.addEventListener("abort", giveUp);
  try {
    for (; ; current = new AbortController()) {
      unwanted?.throwIfAborted();
      const { signal } = current;
      going(0);
      // One file may still be coming when another has failed, and must not hide that.
      let isGoing = true;
      try {
        return await attempt(signal, (share) => isGoing && going(share));
      } catch (error) {
        isGoing = false;
        if (signal.aborted) continue;
        stopped(error instanceof Refused ? error.message : undefined);
        addEventListener("online", () => current.abort(), { signal });
        await new Promise((resume) => signal.addEventListener("abort", resume));
      }
    }
  } finally {
    unwanted?.removeEventListener("abort", giveUp);
    clearTimeout(silence);
    panel.remove();
  }
}

export class Refused extends Error {}

/** A stale copy might not suit the pages. @param {string} name @param {AbortSignal} [signal] @param {HeadersInit} [headers] */
export async function get(name, signal, headers) {
  const response = await fetch(new URL(name, ROOT), { cache: "no-cache", signal, headers });
  if (response.ok) return response;
  throw new Refused(`The site answered ${response.status} for ${name}.`);
}

/**
 * A host that compresses a file tells another length or none, so it is held to the site's own.
 * @param {SiteFile} file @param {AbortSignal} [signal] @param {(bytes: number) => void} [progress] Told of each batch.
 * @param {HeadersInit} [headers]
 */
export async function whole({ name, size }, signal, progress, headers) {
  const { body } = await get(name, signal, headers);
  const reader = /** @type {ReadableStream<Uint8Array>} */ (body).getReader();
  const bytes = new Uint8Array(size);
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes.set(read.value, length);
    length += read.value.length;
    progress?.(read.value.length);
  }
  if (length !== size) throw new Error(`${name} is not whole`);
  return bytes;
}
