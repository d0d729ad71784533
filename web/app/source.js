// The spec as text, and the list of its files.

import { button, el, fill, iconButton, pickFiles } from "./dom.js";
import { faultBox } from "./faults.js";
import { addFiles, supply } from "./files.js";
import { whileTyping } from "./typing.js";

/** @param {import("./work.js").Work} work */
export function source(work) {
  const area = el("textarea", {
    id: "spec",
    class: "source",
    spellcheck: "false",
    wrap: "off",
    "aria-describedby": "spec-help",
  });
  // A text area has only line feeds.
  const typing = whileTyping(area, (run) => {
    const text = work.project.text.includes("\r\n")
      ? area.value.replaceAll("\n", "\r\n")
      : area.value;
    work.write({ part: { text }, run });
  });
  const [faults, files] = [el("div"), el("ul", { class: "files" })];

  /** @param {number | null | undefined} line */
  function select(line) {
    area.focus();
    if (!line) return;
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTop = ((line - 4) * area.scrollHeight) / lines.length;
  }

  let shown = "";
  function sync() {
    const { name, files: held } = work.project;
    const text = work.project.text.replaceAll("\r\n", "\n");
    if (!typing.isUnsent() && !work.pending && area.value !== text) area.value = text;
    const state = JSON.stringify([work.faults, held]);
    if (state === shown) return;
    shown = state;
    const line = (/** @type {import("./types.js").Fault} */ it) =>
      it.file === name &&
      !!it.line &&
      button(`Go to line ${it.line}`, () => select(it.line), "quiet");
    fill(
      faults,
      ...work.faults.map((fault) =>
        faultBox({ ...fault, ...fault.spec }, (changes) => work.edit(changes), line(fault)),
      ),
    );
    const remove = (/** @type {string} */ gone) =>
      work.make(async (project) => {
        const { [gone]: _, ...files } = project.files;
        return { ...project, files };
      });
    const row = (/** @type {string} */ own) =>
      el(
        "li",
        {},
        el("span", {}, own),
        iconButton("close", `Remove ${own}`, () => remove(own)),
      );
    fill(files, ...Object.keys(held).map(row));
  }

  const element = el(
    "div",
    {},
    el(
      "div",
      { class: "field" },
      el("label", { for: "spec" }, "The book as text"),
      el(
        "p",
        { class: "help", id: "spec-help" },
        "Every setting is a line of this spec. Saved, it gives the same book on the command line.",
      ),
      area,
    ),
    faults,
    el(
      "section",
      {},
      el("h2", {}, "Its files"),
      files,
      button("Add files…", async () =>
        addFiles(work, await supply(work, await pickFiles([], true))),
      ),
    ),
  );
  return { element, sync, select };
}
