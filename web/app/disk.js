// The spec that the command was started on: opening it, and saving over it.

import * as blobs from "./blobs.js";
import { confirmed } from "./dom.js";
import { startingProject, writeProject } from "./engine/engine.js";
import { now, pushed } from "./history.js";
import * as shelf from "./shelf.js";
import { attempt, PLACE } from "./store.js";

const SECRET = `${PLACE} secret`;
/** The ID of the spec that can be written to. */
let writable = "";
let secret = "";

/** The book of that spec, if there is one. Once it has changed on disk, the browser's version is one undo away. */
export async function startingBook() {
  // Only this account's browser can read what is stored, so a second tab may have it too.
  secret = location.hash.match(/^#secret=(\w+)$/)?.[1] ?? attempt(() => localStorage[SECRET]) ?? "";
  if (secret) attempt(() => localStorage.setItem(SECRET, secret));
  const given = await startingProject();
  if (!given) return undefined;
  const { source: id, stamp } = given;
  if (given.isWritable) writable = id;
  const known = (await shelf.all()).find((book) => book.source?.id === id);
  if (known?.source?.stamp === stamp) return known;
  const project = await shelf.projectOf(given);
  const { text, files } = project;
  const source = { id, stamp, files };
  if (!known) return shelf.add([project], { source });
  return shelf.update(known.id, (book) => ({
    ...pushed(book, { ...now(book), text, files }),
    source,
  }));
}

/** @param {import("./types.js").Book} book */
export const isOnDisk = (book) => !!writable && book.source?.id === writable;

/** Writes its spec and its new files. Tells whether it did. @param {import("./work.js").Work} work */
export async function write(work) {
  const { book, project } = work;
  if (!book?.source) return false;
  const { id, stamp, files: saved } = book.source;
  const fresh = Object.entries(project.files).filter(([name, blob]) => saved[name] !== blob);
  const files = await Promise.all(fresh.map(([, blob]) => blobs.get(blob)));
  const request = { text: project.text, files: fresh.map(([name], at) => [name, files[at].size]) };
  let answer = await writeProject(secret, { ...request, stamp }, files);
  while (answer.hasChanged) {
    const words = `${project.name}, or a file that it names, has changed on disk since it was opened here. Saving puts this version in its place; reloading the page opens that one.`;
    if (!(await confirmed("Save over the changes?", words, "Save over them"))) return false;
    answer = await writeProject(secret, { ...request, stamp: answer.stamp }, files);
  }
  const written = Object.entries(project.files).filter(([name]) => answer.used.includes(name));
  const source = { id, stamp: answer.stamp, files: Object.fromEntries(written) };
  await work.mark((book) => ({ ...book, source }));
  return true;
}
