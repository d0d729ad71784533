// A file that can be typed or pasted as well as chosen.

import * as blobs from "../blobs.js";
import { el } from "../dom.js";
import { whileTyping } from "../typing.js";
import { words } from "./values.js";

/** @import { Control, Slot } from "./controls.js" */

/** @param {Slot} slot @param {Control} chooser @returns {Control} */
export function pasted({ key, path, context: { work } }, chooser) {
  const area = el("textarea", {
    rows: 6,
    "aria-label": `${key.label}, typed or pasted`,
    placeholder: "Type or paste the list here",
  });
  /** The file that the area shows, and so may change. A spreadsheet is never written over. */
  let [name, shown] = ["", ""];
  const typing = whileTyping(area, (run) => {
    if (!area.value.trim()) return work.edit([{ key: path, to: null }], run);
    for (let number = 1; !name; number++) {
      const free = `${path}${number > 1 ? `-${number}` : ""}.txt`;
      if (!work.project.files[free]) name = free;
    }
    return work.write({
      file: { name, text: area.value },
      changes: [{ key: path, to: name }],
      run,
    });
  });
  /** @param {import("../types.js").Value} value */
  async function show(value) {
    const file = typeof value === "string" ? value : undefined;
    chooser.show(file);
    const id = file?.endsWith(".txt") && work.project.files[file];
    const state = JSON.stringify([work.id, value, id]);
    if (state === shown) return;
    shown = state;
    const read = id ? await (await blobs.store.get(id))?.text() : undefined;
    const isPlain = read !== undefined && !read.includes("\ufffd");
    if (state !== shown || typing.isUnsent() || work.pending) return;
    name = (isPlain && file) || "";
    const text = isPlain ? read.replaceAll("\r\n", "\n") : file ? "" : words(value).join("\n");
    if (area.value !== text && (text || area !== document.activeElement)) area.value = text;
  }
  return { element: el("div", { class: "stack" }, area, chooser.element), show };
}
