// A control for each form of value. None knows any key by name.

import { button, el, fill, iconButton, onDrop, pickFiles } from "../dom.js";
import { addFiles } from "../files.js";
import { whileTyping } from "../typing.js";
import { usable } from "../uses.js";
import { pasted } from "./pasted.js";
import { pictured } from "./pictured.js";
import { ticked, typed, usual, words } from "./values.js";

/** @import { Choice, Form, Key, Value } from "../types.js" */

/**
 * @typedef {object} Slot Where a control stands.
 * @property {Key} key
 * @property {string} path
 * @property {string} id For its input. Its label is `${id}-label`.
 * @property {import("./values.js").Context} context
 * @property {(to: unknown, run?: string) => unknown} set `null` takes the key out.
 */
/** @typedef {{ element: HTMLElement, show(value: Value): void }} Control */

const OTHER = "\0other";

/** @param {Slot} slot @param {Form} form @returns {Control} */
export function control(slot, form) {
  switch (form.kind) {
    case "switch":
      return slot.key.absent.kind === "value" ? tick(slot) : menu(slot, YES_OR_NO, null);
    case "choice":
      return slot.context.catalogue.pictured.includes(slot.key.name)
        ? pictured(slot, form)
        : menu(slot, form.choices, form.other);
    case "several":
      return chips(slot, form.choices);
    case "colour":
      return colours(slot, form.choices);
    case "file": {
      const own = files(slot, form.endings, false);
      return slot.context.catalogue.pasted.includes(slot.path) ? pasted(slot, own) : own;
    }
    case "list":
      return form.of.kind === "file" ? files(slot, form.of.endings, true) : text(slot, form);
    default:
      return text(slot, form);
  }
}

const YES_OR_NO = [
  { value: "true", label: "Yes", help: "", covers: [] },
  { value: "false", label: "No", help: "", covers: [] },
];

/** @param {Slot} slot @param {Form} form @returns {Control} */
export function text({ key, id, set }, form, example = "") {
  const hints = { length: "Such as 15mm or 0.5in", list: "One on each line" };
  // A count's limits are far above real use, but a measure's say what is sensible.
  const range = form.kind === "number" && form.least !== 1 ? `${form.least} to ${form.most}` : "";
  const placeholder =
    example ||
    [usual(key), range].filter(Boolean).join(", or ") ||
    hints[/** @type {"list"} */ (form.kind)];
  const inputmode = form.kind === "number" ? (form.whole ? "numeric" : "decimal") : undefined;
  const input = ["paragraphs", "list"].includes(form.kind)
    ? el("textarea", { id, placeholder, rows: 3 })
    : el("input", {
        id,
        placeholder,
        inputmode,
        type: form.kind === "date" ? "date" : "text",
        autocomplete: "off",
      });
  const read = (/** @type {string} */ own) => {
    if (!own.trim()) return null;
    if (form.kind === "list") return own.split("\n").filter((line) => line.trim());
    return form.kind === "number" || /^\d+$/.test(own) ? typed(own.trim()) : own;
  };
  const typing = whileTyping(input, (run) => set(read(input.value), run));
  const show = (/** @type {Value} */ value) => {
    const own = words(value).join("\n");
    // What is being typed may have an empty line or a space that the value lacks.
    const isSame = [read(input.value) ?? []].flat().join("\n") === own;
    if (!typing.isUnsent() && !isSame) input.value = own;
  };
  return { element: input, show };
}

/** @param {Slot} slot @returns {Control} */
function tick({ key, id, set }) {
  const isUsual = (/** @type {boolean} */ state) => String(state) === key.absent.text;
  const input = el("input", {
    id,
    type: "checkbox",
    change: () => set(isUsual(input.checked) ? null : input.checked),
  });
  return {
    element: input,
    show: (value) => (input.checked = (value ?? key.absent.text) === "true"),
  };
}

/** @param {Slot} slot @param {Choice[]} choices @param {string | null} other @returns {Control} */
function menu(slot, choices, other) {
  const { key, id, path, set, context } = slot;
  const own = text({ ...slot, id: `${id}-other` }, { kind: "text" }, `Such as ${other}`);
  own.element.setAttribute("aria-labelledby", `${id}-label`);
  const change = () => {
    own.element.hidden = select.value !== OTHER;
    // A key that is set to its default may still be refused for being there.
    const isUsual =
      !select.value || (key.absent.kind === "value" && select.value === key.absent.text);
    if (own.element.hidden) set(isUsual ? null : typed(select.value));
    else own.element.focus();
  };
  const select = el("select", { id, change });
  const note = el("p", { class: "help", "aria-live": "polite" });
  let listed = "";
  const show = (/** @type {Value} */ value) => {
    const now = words(value)[0] ?? (key.absent.kind === "value" ? (key.absent.text ?? "") : "");
    const offered = context.work.offers[path];
    // The default clears the key, so it is never refused.
    const isOffered = (/** @type {string} */ word) =>
      !offered || [...offered, now, key.absent.text].includes(word);
    const options = choices.filter((it) => isOffered(it.value)).map((it) => [it.value, it.label]);
    const isOther = now !== "" && options.every(([value]) => value !== now);
    if (key.absent.kind !== "value") options.unshift(["", usual(key) || "None"]);
    if (other) options.push([OTHER, "Something else…"]);
    else if (isOther) options.push([now, now]);
    // An open menu must not be emptied under the user's hand.
    if (listed !== JSON.stringify(options))
      fill(select, ...options.map(([value, label]) => el("option", { value }, label)));
    listed = JSON.stringify(options);
    own.element.hidden = !other || !(isOther || own.element === document.activeElement);
    select.value = own.element.hidden ? now : OTHER;
    own.show(own.element.hidden ? undefined : value);
    const help = choices.find((it) => it.value === now)?.help ?? "";
    if (note.textContent !== help) note.textContent = help;
  };
  return { element: el("div", { class: "stack" }, select, other && own.element, note), show };
}

/** @param {Slot} slot @param {Choice[]} choices @returns {Control} */
function chips({ id, path, set, context }, choices) {
  const element = el("div", { class: "chips", role: "group", "aria-labelledby": `${id}-label` });
  const inputs = () => [...element.querySelectorAll("input")];
  const change = () => {
    const chosen = inputs().flatMap((input) => (input.checked ? [input.value] : []));
    set(chosen.length > 1 ? chosen : (chosen[0] ?? null));
  };
  let listed = "";
  const show = (/** @type {Value} */ value) => {
    const offered = context.work.offers[path];
    const isOffered = (/** @type {string} */ word) => !offered || offered.includes(word);
    const now = ticked(choices, value, offered);
    const singles = choices.filter(
      (it) => !it.covers.length && (isOffered(it.value) || now.includes(it.value)),
    );
    const strange = now.filter((word) => singles.every((it) => it.value !== word));
    const all = [...singles, ...strange.map((value) => ({ value, label: value }))];
    if (listed !== JSON.stringify(all)) {
      fill(
        element,
        ...all.map(({ value, label }) =>
          el("label", {}, el("input", { type: "checkbox", value, change }), label),
        ),
      );
    }
    listed = JSON.stringify(all);
    for (const input of inputs()) input.checked = now.includes(input.value);
  };
  return { element, show };
}

/** @param {Slot} slot @param {Choice[]} choices @returns {Control} */
function colours({ key, id, set }, choices) {
  const swatches = choices.map(({ value, label, help }) => {
    const swatch = el("input", {
      type: "radio",
      name: id,
      value,
      "aria-label": label,
      title: label,
      change: () => set(value),
    });
    swatch.style.background = help;
    return swatch;
  });
  const own = el("input", { type: "color" });
  whileTyping(own, (run) => set(own.value, run));
  const clear = button(`Use ${usual(key).toLowerCase()}`, () => set(null), "quiet");
  const show = (/** @type {Value} */ value) => {
    for (const swatch of swatches) swatch.checked = swatch.value === value;
    const code = choices.find((it) => it.value === value)?.help ?? String(value);
    if (/^#[0-9a-f]{6}$/i.test(code)) own.value = code;
    clear.hidden = value === undefined;
  };
  const group = el(
    "div",
    { class: "swatches", role: "radiogroup", "aria-labelledby": `${id}-label` },
    ...swatches,
  );
  return {
    element: el(
      "div",
      { class: "stack" },
      group,
      el(
        "div",
        { class: "row" },
        el("label", { class: "row own-colour" }, own, "Any other"),
        clear,
      ),
    ),
    show,
  };
}

/** @param {Slot} slot @param {string[]} endings @param {boolean} isList @returns {Control} */
function files({ id, path, set, context }, endings, isList) {
  /** @type {string[]} */
  let names = [];
  const take = (/** @type {File[]} */ all) => {
    const chosen = usable(isList ? all : all.slice(0, 1));
    if (chosen.length)
      addFiles(context.work, chosen, (own) => [
        { key: path, to: isList ? [...new Set([...names, ...own])] : own[0] },
      ]);
  };
  const pick = button(isList ? "Add files…" : "Choose a file…", async () =>
    take(await pickFiles(endings, isList)),
  );
  pick.id = id;
  const list = el("ul", { class: "files" });
  const element = el(
    "div",
    { class: "drop" },
    list,
    el(
      "div",
      { class: "row" },
      pick,
      el("span", { class: "help" }, isList ? "or drop them here" : "or drop it here"),
    ),
  );
  onDrop(element, take);
  const remove = (/** @type {string} */ name) => {
    pick.focus();
    set(names.length > 1 ? names.filter((other) => other !== name) : null);
  };
  const show = (/** @type {Value} */ value) => {
    if (JSON.stringify(names) === JSON.stringify(words(value))) return;
    names = words(value);
    fill(
      list,
      ...names.map((name) =>
        el(
          "li",
          {},
          el("span", {}, name),
          iconButton("close", `Remove ${name}`, () => remove(name)),
        ),
      ),
    );
  };
  return { element, show };
}
