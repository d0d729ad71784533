// Handing over the finished PDFs, and the project itself.

import { button, counted, dialog, el, fill, saveFile } from "./dom.js";
import { ask, faultsOf } from "./engine/engine.js";
import { errorBoxes, faultBox, tell } from "./faults.js";

/** @import { Work } from "./work.js" */

/** @param {Work} work */
export async function save(work) {
  await work.settled();
  try {
    const { name, bytes, left } = await ask({ op: "save", project: work.project });
    saveFile(name, bytes);
    if (left.length) tell(left, "Saved, but for these files");
  } catch (error) {
    tell(faultsOf(error));
  }
}

/** @param {Work} work */
export async function downloads(work) {
  await work.settled();
  const figures = work.figures;
  if (work.errors.length || !figures) return tell(work.errors, "Mend this first");

  const [bar, status, notes] = [
    el("progress", { "aria-label": "Progress" }),
    el("p", { role: "status" }),
    el("div"),
  ];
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
      const { name, bytes, warnings } = await ask(
        { op: "download", project: work.project, part },
        { signal: job.signal, progress },
      );
      saveFile(name, bytes);
      fill(status, `Downloaded ${name}.`);
      fill(
        notes,
        ...warnings.map((/** @type {import("./types.js").Fault} */ it) =>
          faultBox({ ...it, isWarning: true }),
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
      `A PDF of ${work.isDaily ? counted(figures.pages, "day") : "all its pages"}, to print or upload`,
    ],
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
