// Files that are dropped anywhere on a book: asking what they are for.

import { button, dialog, el } from "./dom.js";
import { valueAt } from "./form/values.js";

/** @import { Catalogue, Change, Form, Key } from "./types.js" */
/** @import { Work } from "./work.js" */

/** @typedef {{ label: string, changes: Change[] }} Use */

/** @param {File[]} files @param {Work} work @param {Catalogue} catalogue */
export function offer(files, work, { keys, onlyForBooks }) {
  // The spec may be waiting for them.
  if (files.every((file) => work.project.text.includes(file.name))) return work.addFiles(files);
  const own = keys.filter((key) => !work.isDaily || !onlyForBooks.includes(key.name));
  const choose = (/** @type {Change[]} */ changes) => () => {
    box.close();
    work.addFiles(files, changes);
  };
  const all = own.flatMap((key) => uses(key, key.name, files, work));
  const box = dialog(
    files.length === 1
      ? `What is ${files[0].name} for?`
      : `What are these ${files.length} files for?`,
    el(
      "div",
      { class: "stack" },
      ...all.map((use) => button(use.label, choose(use.changes))),
      button("Just keep it with the book", choose([]), "quiet"),
    ),
  );
}

/** Each key that takes such files. @param {Key} key @param {string} path @param {File[]} files @param {Work} work @returns {Use[]} */
function uses(key, path, files, work) {
  const names = files.map((file) => file.name);
  const takes = (/** @type {Form} */ form) =>
    form.kind === "file" &&
    names.every((name) => form.endings.some((it) => name.toLowerCase().endsWith(`.${it}`)));
  const held = [valueAt(work.values, path) ?? []].flat();
  if (names.length === 1 && key.forms.some(takes))
    return [{ label: key.label, changes: [{ key: path, to: names[0] }] }];
  return key.forms.flatMap((form) => {
    if (form.kind === "list" && takes(form.of))
      return [{ label: key.label, changes: [{ key: path, to: [...held, ...names] }] }];
    if (form.kind === "table" || form.kind === "wording") {
      return form.keys.flatMap((inner) => uses(inner, `${path}.${inner.name}`, files, work));
    }
    const inner = form.kind === "tables" && form.keys.find((it) => it.forms.some(takes));
    if (!inner) return [];
    const changes = names.map((name, at) => ({
      key: `${path}.${held.length + at}`,
      to: { [inner.name]: name },
    }));
    return [{ label: `${inner.label}, as a new ${key.label.toLowerCase()}`, changes }];
  });
}
