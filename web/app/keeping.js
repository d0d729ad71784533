// Keeping a book's puzzles, and replacing single ones.

import { button, counted, dialog, el, fill, pickFiles } from "./dom.js";
import { errorBoxes, faultBox } from "./faults.js";

/** @param {import("./work.js").Work} work */
export function keeping(work) {
  const job = new AbortController();
  const [state, status, notes] = [el("p"), el("p", { role: "status" }), el("div")];
  const bar = el("progress", { "aria-label": "Progress", hidden: true });

  /** @param {Parameters<typeof work.keep>[0]} options @param {string} done */
  async function keep(options, done) {
    if (!bar.hidden) return;
    bar.hidden = false;
    bar.removeAttribute("value");
    fill(status);
    try {
      const progress = (/** @type {number} */ value, /** @type {number} */ max) =>
        Object.assign(bar, { max, value });
      const warnings = await work.keep(options, { signal: job.signal, progress });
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
