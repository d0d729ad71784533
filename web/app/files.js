// Adding files to a book. None takes another's place unless the user says so.

import * as blobs from "./blobs.js";
import { Refusal } from "./engine/engine.js";
import { edited } from "./work.js";

/** @import { Change, Project } from "./types.js" */
/** @import { Work } from "./work.js" */

const FILE_BYTES = 64 * 2 ** 20;

/** @param {string} path */
const steps = (path) => path.normalize().toLowerCase().split(/[/\\]/).reverse();

/** @param {File} file */
export const nameOf = (file) => file.name.replace(/.*\//, "");

/** @param {File} file */
export function keepBytes(file) {
  if (file.size <= FILE_BYTES) return blobs.put(file);
  const cause = `\`${file.name}\` is larger than the limit of 64 MB`;
  throw new Refusal([{ cause, hint: "check that it is the right file", remedies: [] }]);
}

/** Its own name or, if another file has that, `logo-2.png`. @param {Project} project @param {string} name @param {string} [id] */
export async function freeName(project, name, id = "") {
  for (let number = 1; ; number++) {
    const free = number > 1 ? name.replace(/(\.[^.]*)?$/, `-${number}$1`) : name;
    // Most disks take names that differ only in case for one.
    const isLike = (/** @type {string} */ other) => other.toLowerCase() === free.toLowerCase();
    const holder = Object.keys(project.files).find(isLike);
    if (holder && (await blobs.areSame(project.files[holder], id))) return holder;
    if (!holder && !isLike(project.name)) return free;
  }
}

/**
 * Adds files, and makes the changes that name them, as one step.
 * @param {Work} work @param {File[]} files @param {(names: string[]) => Change[]} changesFor
 * @param {string[]} [places] The names that they are to have, whatever has those now.
 */
export function addFiles(work, files, changesFor = () => [], places = []) {
  /** @param {Project} before */
  const make = async (before) => {
    const project = { ...before, files: { ...before.files } };
    /** @type {string[]} */
    const names = [];
    for (const [at, file] of files.entries()) {
      const id = await keepBytes(file);
      const name = places[at] ?? (await freeName(project, nameOf(file), id));
      project.files[name] = id;
      names.push(name);
    }
    return edited(project, changesFor(names));
  };
  return work.make(make).catch((error) => work.refuse(error));
}

/** Gives the book those that its spec is waiting for, in whatever folder, and returns the others. @param {Work} work @param {File[]} files */
export async function supply(work, files) {
  const left = new Set(files);
  // A page of Markdown, once it is there, may want pictures of its own.
  for (let round = 0; round < 3; round++) {
    await work.settled();
    const found = work.wanted.flatMap((name) => {
      const fit = (/** @type {File} */ file) =>
        [...steps(file.name), undefined].findIndex((step, at) => !step || step !== steps(name)[at]);
      const [best] = [...files].sort((a, b) => fit(b) - fit(a));
      return best && fit(best) > 0 ? [{ name, file: best }] : [];
    });
    if (!found.length) break;
    for (const { file } of found) left.delete(file);
    const [own, names] = [found.map((it) => it.file), found.map((it) => it.name)];
    await addFiles(work, own, () => [], names);
  }
  return [...left];
}
