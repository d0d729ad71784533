// What the static site consists of, and the files of its engine that this page has fetched.

import { get, patiently, Refused, whole } from "./download.js";
import { keepFile, update, useVersion } from "./offline.js";

/** @import { SiteFile } from "./download.js" */

/**
 * @typedef {object} Site `site.json`, which `web/site/assemble.js` writes.
 * @property {string} version
 * @property {string[]} files The pages, with their scripts, styles and fonts.
 * @property {string} worker
 * @property {{ slots: number, pages: number, stack: number }} room The engine's table, its memory and the top of its stack.
 * @property {(SiteFile & { needs: number[], address?: number })[]} parts Those of the engine. One may need others, which have its data. A font has its place in memory.
 * @property {Record<string, number[]>} books The parts that the first pages of each preset need.
 * @property {Record<string, number[]>} games Those that a game is known to need, by its variant or its language.
 * @property {Record<string, SiteFile>} answers The responses that were made beforehand, by request.
 */

/** @type {Promise<Site> | undefined} */
let read;

/** @param {AbortSignal} [signal] @returns {Promise<Site>} */
const latest = async (signal) => (await get("site.json", signal)).json();

export const site = () =>
  (read ??= patiently(async (signal) => {
    const own = await latest(signal);
    useVersion(own.version);
    return own;
  }));

/**
 * A host keeps no parts of earlier versions. Work and games outlast a reload, so the page moves on too.
 * @type {typeof whole}
 */
async function needed(file, signal, progress) {
  try {
    return await whole(file, signal, progress);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    await update().catch(() => {});
    if ((await latest(signal)).version === (await site()).version) throw error;
    location.reload();
    return new Promise(() => {});
  }
}

/** The parts, by name. @type {Map<string, Uint8Array<ArrayBuffer>>} */
export const held = new Map();

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function hold(name, bytes) {
  held.set(name, bytes);
  keepFile(name, bytes);
}

/** Fetches those that are not held, side by side. @param {SiteFile[]} files @param {AbortSignal} [unwanted] */
export async function download(files, unwanted) {
  const lacking = () => files.filter(({ name }) => !held.has(name));
  if (!lacking().length) return;
  await patiently((signal, progress) => {
    let [done, total] = [0, lacking().reduce((sum, { size }) => sum + size, 0)];
    const count = (/** @type {number} */ more) => progress((done += more) / total);
    return Promise.all(lacking().map(async (it) => hold(it.name, await needed(it, signal, count))));
  }, unwanted);
}

/**
 * The response to a request, if it was made beforehand. An idle one is not worth another try.
 * @param {string} request @param {{ signal?: AbortSignal, isIdle?: boolean }} options
 */
export async function prepared(request, { signal, isIdle }) {
  const file = (await site()).answers[request];
  if (!file) return undefined;
  return isIdle ? whole(file, signal) : patiently((own) => needed(file, own), signal);
}
