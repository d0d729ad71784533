// Handing over the finished PDFs, and the project itself.

import { isOnDisk, write } from "./disk.js";
import { button, counted, dialog, el, fill, saveFile } from "./dom.js";
import { ask, faultsOf } from "./engine/engine.js";
import { errorBoxes, faultBox, tell } from "./faults.js";
import { valueAt } from "./form/values.js";
import { keepPuzzles } from "./keeping.js";
import { lastSheet } from "./sheets.js";

/** @import { Work } from "./work.js" */

/** @param {Work} work @param {(words: string) => unknown} say */
export async function save(work, say) {
  await work.settled();
  try {
    if (work.book && isOnDisk(work.book)) {
      if (await write(work)) say(`Saved ${work.project.name} on disk.`);
      return;
    }
    const { name, bytes, left } = await ask({ op: "save", project: work.project });
    saveFile(name, bytes);
    if (left.length) tell(left, "Saved, but for these files");
  } catch (error) {
    tell(faultsOf(error));
  }
}

const SINGLE_FILES = [
  ["pdf", "Each as a PDF", "A file for each date, to place on a page"],
  ["svg", "Each as an SVG", "For a web page or a drawing program"],
  ["png", "Each as a PNG", "At 300 dots to the inch"],
];

/** @typedef {(fault: import("./types.js").Fault) => unknown} Reveal */

/** The faults that stand in the way, to mend here or at their fields. @param {Work} work @param {Reveal} reveal */
function mendFirst(work, reveal) {
  const mend = async (/** @type {import("./types.js").Change[]} */ changes) => {
    box.close();
    await work.edit(changes);
    downloads(work, reveal);
  };
  const boxes = work.errors.map((fault) =>
    faultBox(
      fault,
      mend,
      button("Show where", () => [box.close(), reveal(fault)], "quiet"),
    ),
  );
  const box = dialog("Mend this first", ...boxes);
}

/** @param {Work} work @param {Reveal} reveal */
export async function downloads(work, reveal) {
  await work.settled();
  const figures = work.figures;
  if (work.errors.length || !figures) return mendFirst(work, reveal);

  const [bar, status, notes] = [
    el("progress", { "aria-label": "Progress" }),
    el("p", { role: "status" }),
    el("div"),
  ];
  const isForShop = !work.isDaily && (valueAt(work.values, "page.printer") ?? "home") !== "home";
  let job = new AbortController();
  const cancel = button("Cancel", () => job.abort());
  const running = el("div", { class: "row running", hidden: true }, bar, cancel);

  /** @param {string} part */
  async function make(part) {
    if (!running.hidden) return;
    job = new AbortController();
    running.hidden = false;
    bar.removeAttribute("value");
    fill(status, "Making it…");
    // The preview may be making the same puzzles, where they could not be cancelled.
    work.turn.abort();
    try {
      const progress = (/** @type {number} */ done, /** @type {number} */ total) =>
        Object.assign(bar, { max: total, value: done });
      // A correction to a book that is on sale must not change its puzzles.
      const isKeptNow = isForShop && work.keptCount < (work.figures?.puzzles ?? 0);
      if (isKeptNow) await keepPuzzles(work, {}, { signal: job.signal, progress });
      const { name, bytes, warnings } = await ask(
        { op: "download", project: work.project, part },
        { signal: job.signal, progress },
      );
      saveFile(name, bytes);
      const sheetsUntil = work.isDaily && lastSheet(work.project);
      if (sheetsUntil)
        work.mark((it) => (sheetsUntil > (it.sheetsUntil ?? "") ? { ...it, sheetsUntil } : it));
      fill(
        status,
        `Downloaded ${name}.${isKeptNow ? " Its puzzles are now kept, so a correction will not change them." : ""}`,
      );
      fill(
        notes,
        ...warnings.map((/** @type {import("./types.js").Fault} */ it) =>
          faultBox({ ...it, isWarning: true }, (changes) => [box.close(), work.edit(changes)]),
        ),
      );
    } catch (error) {
      fill(status, job.signal.aborted ? "Cancelled." : "It could not be made.");
      if (!job.signal.aborted) fill(notes, ...errorBoxes(error));
    }
    if (running.contains(document.activeElement)) list.querySelector("button")?.focus();
    running.hidden = true;
  }

  const parts = [
    [
      "book",
      work.isDaily ? "The sheets" : "The book",
      `A PDF of ${work.isDaily ? counted(figures.pages, "page") : "all its pages"}, to print or upload`,
    ],
    ...(work.isDaily ? SINGLE_FILES : []),
    figures.cover_mm && ["cover", "The cover", "A PDF of the back, spine and front"],
    figures.has_separate_answers && ["answers", "The answers", "A PDF of their own"],
    [
      "puzzles",
      "The puzzle file",
      "To print these puzzles again, or keep them out of a later volume",
    ],
  ].flatMap((part) => (part ? [part] : []));
  const item = (/** @type {string[]} */ [part, name, help]) =>
    el(
      "button",
      { type: "button", class: "part", click: () => make(part) },
      el("strong", {}, name),
      el("span", {}, help),
    );
  const list = el("div", { class: "stack" }, ...parts.map(item));
  const box = dialog("Download", list, running, status, notes);
  list.querySelector("button")?.focus();
  box.addEventListener("close", () => {
    job.abort();
    if (work.turn.signal.aborted) work.refresh();
  });
}
