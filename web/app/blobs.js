// The bytes of users' files, by their IDs. A file's name belongs to the book that has it.

import { newId, PLACE, Store } from "./store.js";

/** @type {Store<Blob>} */
export const store = new Store(PLACE, "files");

/** Keeps a copy, which outlasts changes to the file on disk. @param {Blob} file */
export async function put(file, id = newId()) {
  const copy = new Blob([await file.arrayBuffer()]);
  await store.update(id, () => copy);
  return id;
}

/** @param {string} id */
export async function get(id) {
  const file = await store.get(id);
  if (!file)
    throw new Error(
      "this browser has lost one of the book's files: remove it under Spec, and add it again",
    );
  return file;
}

/** Whether two files have the same bytes. @param {string} first @param {string} second */
export async function areSame(first, second) {
  const [a, b] = [await store.get(first), await store.get(second)];
  if (!a || a.size !== b?.size) return false;
  const [own, other] = [
    new Uint8Array(await a.arrayBuffer()),
    new Uint8Array(await b.arrayBuffer()),
  ];
  return own.every((byte, at) => byte === other[at]);
}
