// The bytes of users' files, kept in this browser by their IDs.

/** @type {Map<string, Blob>} */
const held = new Map();

/** Some private windows have no database. Files then last as long as the page. */
const database = new Promise((resolve) => {
  const opening = indexedDB.open(`puzzlebook ${location.pathname}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => resolve(undefined);
}).catch(() => undefined);

/** @template T @param {(files: IDBObjectStore) => IDBRequest<T>} act @returns {Promise<T | undefined>} */
async function stored(act) {
  const transaction = (await database)?.transaction("files", "readwrite");
  if (!transaction) return undefined;
  const request = act(transaction.objectStore("files"));
  return new Promise((resolve) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => resolve(undefined);
  });
}

/** Keeps a copy, which outlasts changes to the file on disk. @param {Blob} file */
export async function put(file) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const copy = new Blob([await file.arrayBuffer()]);
  held.set(id, copy);
  return { id, isKept: (await stored((files) => files.put(copy, id))) !== undefined };
}

/** @param {string} id @returns {Promise<Blob>} */
export async function get(id) {
  const file = held.get(id) ?? (await stored((files) => files.get(id)));
  if (!file)
    throw new Error(
      "this browser has lost one of the book's files: remove it under Spec, and add it again",
    );
  return file;
}

/** Lets go of every file but these. @param {Set<string>} wanted */
export async function keepOnly(wanted) {
  for (const id of (await stored((files) => files.getAllKeys())) ?? []) {
    if (!wanted.has(String(id)) && !held.has(String(id))) await stored((files) => files.delete(id));
  }
}
