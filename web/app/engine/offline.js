// Keeping the static site in the browser, from where `web/offline.js` serves it without a connection.
// Without HTTPS or storage all of this fails, and the site still works online.

import { ROOT, whole } from "./download.js";

/** So many files are fetched at a time, which leaves room for those that the user waits for. */
const LANES = 3;

/** If so, its version is the one in use, and no page of an earlier one will be opened again. */
const isFromCache = !!navigator.serviceWorker?.controller;
let own = "";
/** One thing is stored after another, so the site is ready only when it has what was asked for. */
let storing = Promise.resolve();
const store = (/** @type {(cache: Cache) => Promise<unknown>} */ act) => {
  storing = storing.then(async () => void (await act(await caches.open(own)))).catch(() => {});
};

/** An open page may yet need any part of its version, which therefore stays until it is closed. @param {string} version */
export function useVersion(version) {
  own = `${ROOT} ${version}`;
  store(async () => {
    navigator.locks.request(own, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    const all = (await caches.keys()).filter((name) => name.startsWith(`${ROOT} `));
    for (const name of isFromCache ? all.slice(0, all.indexOf(own)) : [])
      navigator.locks.request(name, () => caches.delete(name)).catch(() => {});
  });
}

/** @param {Cache} cache @param {string} name @param {Uint8Array<ArrayBuffer>} [bytes] */
const put = (cache, name, bytes) => cache.put(new URL(name, ROOT), new Response(bytes));

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export const keepFile = (name, bytes) => store((cache) => put(cache, name, bytes));

/** @typedef {import("./download.js").SiteFile} SiteFile */
/** @typedef {(name: string) => Promise<Uint8Array<ArrayBuffer> | undefined>} AtHand Waits while the user does. */

/**
 * Those that do not come are tried again at the next call.
 * @param {SiteFile[]} files @param {AtHand} atHand @param {() => unknown} done
 */
export function keep(files, atHand, done = () => {}) {
  store(async (cache) => {
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    const left = files.filter(({ name }) => !kept.has(ROOT + name));
    // The service worker need not look for these.
    const anew = (/** @type {SiteFile} */ file) =>
      whole(file, undefined, undefined, { "X-Not-Kept": "yes" });
    const lane = async () => {
      for (let file; (file = left.shift()); )
        await put(cache, file.name, (await atHand(file.name)) ?? (await anew(file)));
    };
    await Promise.all(Array.from({ length: LANES }, lane));
    done();
  });
  store(() => navigator.serviceWorker.register(new URL("offline.js", ROOT)));
}

let hasAll = false;

/** @param {import("./site.js").Site} site @param {AtHand} atHand */
export function keepAll({ parts, answers }, atHand) {
  if (hasAll) return;
  // The next version then comes whole too.
  store((cache) => put(cache, "everything"));
  keep([...parts, ...Object.values(answers)], atHand, () => (hasAll = true));
}

/** Waits until any new version of the site is the one that a page would get. */
export async function update() {
  const registration = await navigator.serviceWorker?.getRegistration(ROOT);
  await registration?.update();
  const next = registration?.installing ?? registration?.waiting;
  while (next && !["activated", "redundant"].includes(next.state))
    await new Promise((resume) => next.addEventListener("statechange", resume, { once: true }));
}
