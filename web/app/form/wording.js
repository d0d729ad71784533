// Replacing the words that a book prints. There are hundreds, so they are searched for.

import { el, fill } from "../dom.js";
import { faults, field } from "./fields.js";
import { isWithin, valueAt } from "./values.js";

/** @import { Key, Value } from "../types.js" */
/** @import { Context, Part } from "./values.js" */

const MOST = 12;

/** @param {Value} value @returns {[string, string][]} Each text by its dotted key. */
function flat(value, path = "") {
  if (typeof value !== "object") return value === undefined ? [] : [[path, value]];
  return Object.entries(value).flatMap(([name, inner]) =>
    flat(inner, path ? `${path}.${name}` : name),
  );
}

/** @param {Key} key @param {string} path @param {Context} context @returns {Part} */
export function wording(key, path, context) {
  const texts = flat(context.catalogue.wording);
  /** @type {Part[]} */
  let fields = [];
  /** @type {string[]} */
  let names = [];
  const [list, note] = [el("div", { class: "group" }), el("p", { class: "help", role: "status" })];
  const find = () => {
    const sought = search.value.trim().toLowerCase();
    const replaced = flat(valueAt(context.work.values, path)).map(([name]) => name);
    const isFound = (/** @type {string[]} */ [name, text]) =>
      sought ? `${name} ${text}`.toLowerCase().includes(sought) : replaced.includes(name);
    const found = texts.filter(isFound).sort((a, b) => a[1].length - b[1].length);
    const shown = found.slice(0, MOST);
    names = shown.map(([name]) => name);
    fields = shown.map(([name, text]) => {
      const own = {
        ...key,
        name,
        label: text || name,
        help: name,
        absent: { kind: /** @type {const} */ ("nothing") },
      };
      return field(
        { ...own, forms: [{ kind: text.length > 60 ? "paragraphs" : "text" }] },
        `${path}.${name}`,
        context,
      );
    });
    fill(list, ...fields.map((it) => it.element));
    fill(
      note,
      found.length > MOST
        ? `The shortest ${MOST} of ${found.length}.`
        : sought && !found.length
          ? "The book prints no such words."
          : key.help,
    );
    sync();
  };
  const search = el("input", {
    type: "text",
    id: "wording-search",
    placeholder: "Such as Answers",
    input: find,
  });
  const others = faults(
    (it) =>
      isWithin(it, path) && ![...names, "file"].some((name) => isWithin(it, `${path}.${name}`)),
    context,
  );
  const sync = () => {
    for (const part of [others, ...fields]) part.sync();
  };
  find();
  const head = el(
    "div",
    { class: "field" },
    el("label", { for: search.id }, "Find the English words to replace"),
    search,
    note,
  );
  return { element: el("div", { class: "group" }, others.element, head, list), sync };
}
