// Edits that are not in their book yet. They are noted at once, so a reload or a stopped engine loses none.

import { attempt, newId, PLACE } from "./store.js";

/** @import { Edit } from "./types.js" */

let count = 0;

/** @param {string} book */
const leadOf = (book) => `${PLACE} unsent ${book} `;

/** Gives the key that it is noted under. Keys sort as their edits were made. @param {string} book @param {Edit} edit */
export function note(book, edit) {
  const key = `${leadOf(book)}${Date.now()} ${String(count++).padStart(9, "0")} ${newId()}`;
  attempt(() => localStorage.setItem(key, JSON.stringify(edit)));
  return key;
}

/** @param {string} key */
export const strike = (key) => attempt(() => localStorage.removeItem(key));

/** @param {string} book @returns {[string, Edit][]} */
export function unsent(book) {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).sort();
  return keys.flatMap((key) => {
    const edit = key.startsWith(leadOf(book)) && attempt(() => JSON.parse(localStorage[key]));
    return edit ? [[key, edit]] : [];
  });
}
