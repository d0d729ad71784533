// The books that this browser keeps. Each has a record of its own, and only its user deletes one.

import { newSeed, today } from "./basics.js";
import * as blobs from "./blobs.js";
import { now } from "./history.js";
import { attempt, newId, PLACE, Store, state } from "./store.js";

/** @import { Book, Fault, Opened, Project } from "./types.js" */

/** @type {Store<Book>} */
const store = new Store(`${PLACE} books`, "books");
/** Tells the other tabs the ID of a book that has changed. */
export const channel = new BroadcastChannel(PLACE);

/** @param {string} id */
export const get = (id) => store.get(id);

/** The last changed first. */
export const all = async () => (await store.all()).sort((a, b) => b.changed - a.changed);

const isWhole = () => store.isWhole && blobs.store.isWhole;

/** A warning while the browser is not keeping something. @returns {Fault[]} */
export function storageFaults() {
  const words =
    state.trouble === "full"
      ? {
          cause: "this browser’s storage is full, so your latest work is not kept",
          hint: "save the book now, and delete books that you no longer need from the shelf",
        }
      : { cause: "this browser cannot keep your work", hint: "save it before you leave" };
  return isWhole() ? [] : [{ ...words, remedies: [], isWarning: true }];
}

/** @param {Book} book */
export const nameOf = (book) => book.label || book.title || now(book).name;

/** @param {string} id */
export const addressOf = (id) => `#book/${id}`;

/** Changes a book as it now is. @param {string} id @param {(book: Book) => Book | undefined} change */
export async function update(id, change) {
  const book = await store.update(id, (book) => {
    const made = book && change(book);
    return made && { ...made, revision: made.revision + 1 };
  });
  if (book) channel.postMessage(id);
  return book;
}

/** @param {Project[]} steps @param {Partial<Book>} more */
export async function add(steps, more = {}) {
  const blobs = [...new Set(steps.flatMap((step) => Object.values(step.files)))];
  const fresh = { id: newId(), revision: 0, changed: Date.now(), run: "", applied: [] };
  const book = { ...fresh, steps, at: steps.length - 1, blobs, ...more };
  await store.update(book.id, (known) => known ?? book);
  channel.postMessage(book.id);
  // Otherwise a browser that is short of room may clear it without asking.
  navigator.storage?.persist?.().catch(() => {});
  return book;
}

/** Keeps the files that the engine sent, and gives the ID of each by its name. @param {Opened} opened */
export async function filesOf({ files, bytes }) {
  /** @type {[string, string][]} */
  const ids = [];
  let end = 0;
  for (const [name, size] of files) {
    end += size;
    ids.push([name, await blobs.put(new Blob([bytes.subarray(end - size, end)]))]);
  }
  return Object.fromEntries(ids);
}

/** @param {Opened} opened @returns {Promise<Project>} */
export async function projectOf(opened) {
  const { name, text } = opened;
  return { name, text, files: await filesOf(opened), chance: newSeed(), dates: [today(), 7] };
}

/** Its files go with it, but for those that a copy has too. @param {string} id */
export async function remove(id) {
  const own = (await store.get(id))?.blobs ?? [];
  await store.delete(id);
  const shared = new Set((await store.all()).flatMap((book) => book.blobs));
  for (const blob of own) if (!shared.has(blob)) await blobs.store.delete(blob);
  channel.postMessage(id);
}

/** Version 1 kept one line of steps for each address, with every book that had been opened in it. */
export async function migrate() {
  for (const place of [PLACE, `${PLACE}index.html`]) {
    /** @type {{ steps: Project[], at: number } | undefined} */
    const stored = attempt(() => JSON.parse(localStorage.getItem(place) ?? ""));
    if (!Array.isArray(stored?.steps)) continue;
    const { steps, at } = stored;
    if (place !== PLACE) {
      /** @type {Store<Blob>} */
      const apart = new Store(place, "files");
      for (const id of new Set(steps.flatMap((step) => Object.values(step.files)))) {
        const blob = await apart.get(id);
        if (blob) await blobs.put(blob, id);
      }
    }
    // Each book drew its own chance when it was opened.
    for (const chance of new Set(steps.map((step) => step.chance))) {
      const own = steps.filter((step) => step.chance === chance);
      const place = own.includes(steps[at]) ? own.indexOf(steps[at]) : own.length - 1;
      const age = own.includes(steps[at]) ? 0 : steps.length - steps.indexOf(own[0]);
      await add(own, { id: `v1-${chance}`, at: place, changed: Date.now() - 1000 * age });
    }
    if (isWhole()) localStorage.removeItem(place);
  }
}
