// A book's line of steps, which undo and redo move along.

/** @import { Book, Project } from "./types.js" */

const STEPS = 200;
/** The characters of text in all the steps of one book. */
const ROOM = 8_000_000;

/** @param {Book} book */
export const now = (book) => book.steps[book.at];

/** @param {Book} book @param {Project} project @param {string} run One run of typing is one step. @returns {Book} */
export function pushed(book, project, run = "") {
  if (JSON.stringify(project) === JSON.stringify(now(book))) return book;
  const kept = book.at + (run && run === book.run ? 0 : 1);
  const most = Math.min(STEPS, Math.ceil(ROOM / (project.text.length + 1)));
  const steps = [...book.steps.slice(0, kept), project].slice(-most);
  const blobs = [...new Set([...book.blobs, ...Object.values(project.files)])];
  return { ...book, steps, at: steps.length - 1, run, blobs };
}

/** @param {Book} book @param {number} by -1 to undo, 1 to redo. */
export const can = (book, by) => book.steps[book.at + by] !== undefined;

/** @param {Book} book @param {number} by @returns {Book} */
export const stepped = (book, by) =>
  can(book, by) ? { ...book, at: book.at + by, run: "" } : book;
