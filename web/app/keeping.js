// Keeping a book's puzzles, and replacing single ones.

import { newSeed } from "./basics.js";
import * as blobs from "./blobs.js";
import { button, confirmed, counted, dialog, el, fill, pickFiles } from "./dom.js";
import { ask } from "./engine/engine.js";
import { errorBoxes, faultBox } from "./faults.js";
import { freeName, keepBytes } from "./files.js";

/** @import { Fault, Progress, Project } from "./types.js" */
/** @import { Work } from "./work.js" */
/** @typedef {{ from?: File, replace?: number[], pupil?: string, wantsNext?: boolean }} Options */
/** @typedef {{ signal?: AbortSignal, progress?: Progress }} Job */

/**
 * A project with its puzzles fixed, or those of a file, and some replaced. `next` is the text of the next volume.
 * @param {Project} before @param {Options} options @param {Job} [job]
 * @returns {Promise<{ project: Project, next: string, warnings: Fault[] }>}
 */
export async function kept(before, { from, ...options }, job) {
  const source = from && (await freeName(before, from.name));
  const printed = from && source && { [source]: await keepBytes(from) };
  const project = { ...before, files: { ...before.files, ...printed } };
  const { text, name, bytes, next, warnings } = await ask(
    { op: "keep", project, from: source, ...options },
    job,
  );
  const files = { ...before.files, [name]: await blobs.put(new Blob([bytes])) };
  return { project: { ...before, text, files }, next, warnings };
}

/** Does so as one step, and gives the warnings. @param {Work} work @param {Options} options @param {Job} [job] */
export async function keepPuzzles(work, options, job) {
  /** @type {Fault[]} */
  let warnings = [];
  await work.make(async (before) => {
    const made = await kept(before, options, job);
    warnings = made.warnings;
    return made.project;
  });
  return warnings;
}

/** Draws another seed, after asking if someone may have the puzzles already. @param {Work} work */
export async function newPuzzles(work) {
  const [isKept, { isDaily }] = [work.values.keep !== undefined, work];
  const words = isDaily
    ? "Every day gets other puzzles, so “yesterday’s answers” will no longer be those of sheets that you have printed."
    : "This book’s puzzles are kept, as those of a printed book must be. New ones make it another book: to have both, go back to the shelf and choose Next volume.";
  if ((isKept || isDaily) && !(await confirmed("Change all the puzzles?", words, "Change them")))
    return;
  work.edit([{ key: "seed", to: newSeed() }, ...(isKept ? [{ key: "keep", to: null }] : [])]);
}

/** The dialog for all this. @param {Work} work */
export function keeping(work) {
  const job = new AbortController();
  const [state, status, notes] = [el("p"), el("p", { role: "status" }), el("div")];
  const bar = el("progress", { "aria-label": "Progress", hidden: true });

  /** @param {Options} options @param {string} done */
  async function keep(options, done) {
    if (!bar.hidden) return;
    bar.hidden = false;
    bar.removeAttribute("value");
    fill(status);
    try {
      const progress = (/** @type {number} */ value, /** @type {number} */ max) =>
        Object.assign(bar, { max, value });
      const warnings = await keepPuzzles(work, options, { signal: job.signal, progress });
      fill(status, done);
      fill(notes, ...warnings.map((it) => faultBox({ ...it, isWarning: true })));
    } catch (error) {
      fill(notes, ...errorBoxes(error));
    }
    bar.hidden = true;
    sync();
  }

  const numbers = el("input", { type: "text", id: "replaced", placeholder: "Such as 7, 12" });
  const pupil = el("input", { type: "text", id: "replaced-pupil" });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const typed = numbers.value.split(/[\s,;]+/).filter(Boolean);
    if (!typed.length || !typed.every((it) => /^\d{1,9}$/.test(it))) {
      const cause = "give the numbers that the puzzles are printed with";
      return fill(
        notes,
        faultBox({ cause, hint: "part them by commas, as in 7, 12", remedies: [] }),
      );
    }
    const options = { replace: typed.map(Number), pupil: pupil.value.trim() || undefined };
    keep(options, `Replaced ${counted(new Set(options.replace).size, "puzzle")}.`);
  }
  const labelled = (/** @type {HTMLInputElement} */ input, /** @type {string} */ label) =>
    el("div", { class: "field" }, el("label", { for: input.id }, label), input);

  const all = button("Keep these puzzles", () => keep({}, "They are kept."), "primary");
  const printed = button("Keep those of a puzzle file…", async () => {
    const [from] = await pickFiles(["jsonl", "json", "txt"]);
    if (from) keep({ from }, `The book now has the puzzles of ${from.name}.`);
  });
  function sync() {
    const { keptCount } = work;
    const loose = (work.figures?.puzzles ?? 0) - keptCount;
    const words = loose
      ? `${counted(keptCount, "puzzle")} kept, and ${loose} not yet.`
      : "All its puzzles are kept.";
    fill(
      state,
      keptCount
        ? words
        : "A kept book has the same puzzles, numbers and levels for good, whatever you do to its look. Keep a book before you sell it.",
    );
    // Keeping again also settles numbers that an edit has moved.
    all.hidden = keptCount > 0 && !loose && !work.faults.some((fault) => fault.key === "keep");
  }
  sync();
  dialog(
    "Keep the puzzles",
    state,
    el("div", { class: "row" }, all, printed),
    el(
      "form",
      { class: "stack", submit },
      labelled(numbers, "Puzzles to replace"),
      work.values.pupils !== undefined && labelled(pupil, "On the sheet of"),
      el(
        "p",
        { class: "help" },
        "Each gives way to a new one that is as hard. All the others are kept.",
      ),
      el("div", { class: "row" }, el("button", { type: "submit" }, "Replace")),
    ),
    bar,
    status,
    notes,
  ).addEventListener("close", () => job.abort());
}
