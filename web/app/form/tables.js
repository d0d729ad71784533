// Lists of tables, such as a book's sections: a card for each.

import { button, el, fill, iconButton } from "../dom.js";
import { faults, folded, group } from "./fields.js";
import { starter, ticked, valueAt } from "./values.js";

/** @import { Key, Table, Value } from "../types.js" */
/** @import { Context, Part } from "./values.js" */

/** @param {Key} key @param {Key[]} keys @param {string} path @param {Context} context @returns {Part} */
export function tables(key, keys, path, context) {
  const { work } = context;
  const noun = key.label.toLowerCase();
  const all = () => {
    const value = valueAt(work.values, path);
    return Array.isArray(value) ? value : [];
  };

  /** @param {number} at */
  const card = (at) => {
    const own = `${path}.${at}`;
    const name = `${noun} ${at + 1}`;
    const [title, detail] = [el("strong"), el("span", { class: "help" })];
    const move = async (/** @type {number} */ to) => {
      await work.edit([{ key: own, swap: to }]);
      unfold(to);
    };
    const up = iconButton("up", `Move ${name} up`, () => move(at - 1));
    const down = iconButton("down", `Move ${name} down`, () => move(at + 1));
    const remove = async () => {
      await work.edit([{ key: own, to: null }]);
      unfold(-1);
      add.focus();
    };
    const fold = folded(el("span", {}, title, detail), [own], context, () => {
      const inner = group(keys, own, context);
      const actions = el(
        "div",
        { class: "row actions" },
        up,
        down,
        button(`Remove ${name}`, remove, "quiet"),
      );
      inner.element.append(actions);
      return inner;
    });
    fold.element.classList.add("card");
    fold.element.dataset.path = own;
    const sync = () => {
      const [first = `${key.label} ${at + 1}`, ...rest] = summary(keys, all()[at]);
      fill(title, first);
      fill(detail, [...rest, ...total(keys, all()[at], work.offers[`${own}.level`])].join(" · "));
      [up.disabled, down.disabled] = [at === 0, at === all().length - 1];
      fold.sync();
    };
    return { element: fold.element, sync };
  };
  /** @type {ReturnType<typeof card>[]} */
  const cards = [];
  /** @param {number} only */
  const unfold = (only) => {
    for (const [at, { element }] of cards.entries()) element.open = at === only;
    cards[only]?.element.querySelector("summary")?.focus();
  };

  const list = el("div", { class: "stack" });
  const add = button(
    `Add a ${noun}`,
    async () => {
      await work.settled();
      await work.edit([{ key: `${path}.${all().length}`, to: starter(keys) }]);
      unfold(cards.length - 1);
    },
    "add",
  );
  const found = faults((fault) => fault.key === path, context);
  const sync = () => {
    for (const gone of cards.splice(all().length)) gone.element.remove();
    while (cards.length < all().length) {
      cards.push(card(cards.length));
      list.append(cards[cards.length - 1].element);
    }
    for (const part of [found, ...cards]) part.sync();
  };
  return { element: el("section", { class: "stack" }, found.element, list, add), sync };
}

/** How many puzzles a table's levels come to, if it has several. @param {Key[]} keys @param {Value} table @param {string[]} [offered] */
function total(keys, table, offered) {
  const [form] = keys.find((key) => key.name === "level")?.forms ?? [];
  const levels =
    form?.kind === "several" ? ticked(form.choices, valueAt(table, "level"), offered) : [];
  const count = levels.length * Number(valueAt(table, "count") ?? 1);
  return levels.length > 1 && count ? [`${count.toLocaleString("en")} in all`] : [];
}

/** A table's choices and short, common values in words. @param {Key[]} keys @param {Value} table */
function summary(keys, table) {
  const isShort = (/** @type {Key} */ { name, forms: [{ kind }], common }) =>
    ["file", "choice", "several"].includes(kind) ||
    name === "group" ||
    (common && kind !== "paragraphs");
  return keys.filter(isShort).flatMap(({ name, forms: [form], help }) => {
    const values = [/** @type {Table} */ (table)?.[name] ?? []].flat().map(String);
    const label = (/** @type {string} */ value) =>
      ("choices" in form && form.choices.find((it) => it.value === value)?.label) || value;
    const words = values.map(label).join(", ");
    if (!words) return [];
    return [form.kind === "number" ? `${words} ${help.toLowerCase().replace(/\.$/, "")}` : words];
  });
}
