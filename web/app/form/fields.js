// Forms made from the description of the keys: common ones first, and the rest a click away.

import { el, fill } from "../dom.js";
import { faultBox } from "../faults.js";
import { control } from "./controls.js";
import { tables } from "./tables.js";
import { formOf, isWithin, valueAt, written } from "./values.js";
import { wording } from "./wording.js";
import { yearOf } from "./year.js";

/** @import { Fault, Form, Key } from "../types.js" */
/** @import { Context, Part } from "./values.js" */

/** What each form is called, where a key has several. @type {Record<string, string>} */
const WAYS = {
  choice: "Built in",
  file: "From a file",
  table: "In detail",
  number: "A number",
  list: "A list",
  paragraphs: "Typed or pasted",
  length: "All alike",
  tables: "One by one",
  switch: "All or none",
  several: "Some of them",
};

/** @param {Key[]} keys @param {Context} context */
export const panel = (keys, context) => group(keys, "", context);

/**
 * The keys of one table.
 * @param {Key[]} keys @param {string} path @param {Context} context @returns {Part}
 */
export function group(keys, path, context) {
  const leading = path ? [] : keys.filter((key) => context.catalogue.leading.includes(key.name));
  const common = keys.filter((key) => key.common && !leading.includes(key));
  const rare = keys.filter((key) => !key.common && !leading.includes(key));
  const pathOf = (/** @type {Key} */ key) => (path ? `${path}.${key.name}` : key.name);
  const make = (/** @type {Key} */ key) => part(key, pathOf(key), context);
  // A list of tables that is in use, such as a daily sheet's, is no rarity.
  const lists = rare.filter((key) => key.forms[0].kind === "tables");
  const shown = (common.length ? [...lists, ...common] : rare).map(make);
  const hidden = common.length ? rare.filter((key) => !lists.includes(key)) : [];
  // One field takes no more room than its fold would.
  const more =
    hidden.length > 1
      ? [folded(moreOf(hidden), hidden.map(pathOf), context, () => together(hidden.map(make)))]
      : hidden.map(make);
  const isStray = (/** @type {Fault} */ fault) =>
    isWithin(fault, path) && !keys.some((key) => isWithin(fault, pathOf(key)));
  const [stray, leads] = [faults(isStray, context), leading.map(make)];
  const all = together([stray, ...shown, ...leads, ...more]);
  const arrange = () => {
    for (const [at, { element }] of leads.entries()) {
      const isUsed = context.work.values[leading[at].name] !== undefined;
      (isUsed ? stray : shown[shown.length - 1]).element.after(element);
    }
  };
  if (leads.length) context.work.addEventListener("arrange", arrange);
  return all;
}

/** @param {Form} form @returns {form is Form & { kind: "table" | "tables", keys: Key[] }} */
const holdsKeys = (form) => form.kind === "table" || form.kind === "tables";

/** @param {Key[]} keys */
function moreOf(keys) {
  const labels = keys.map((key) => key.label).join(" · ");
  return el("span", { class: "more" }, "More", el("span", { class: "help" }, labels));
}

/** @param {Part[]} parts @returns {Part} */
function together(parts) {
  const sync = () => {
    for (const part of parts) part.sync();
  };
  return { element: el("div", { class: "group" }, ...parts.map((part) => part.element)), sync };
}

/**
 * What is made only once it is unfolded, which a fault inside it does.
 * @param {Node | string} summary @param {string[]} paths @param {Context} context @param {() => Part} make
 */
export function folded(summary, paths, { work }, make) {
  /** @type {Part | undefined} */
  let inner;
  const element = el(
    "details",
    { "data-holds": paths.join(" "), toggle: () => sync() },
    el("summary", {}, summary),
  );
  let met = "";
  const sync = () => {
    const own = work.faults.filter((fault) => paths.some((path) => isWithin(fault, path)));
    if (own.length && met !== JSON.stringify(own)) element.open = true;
    met = JSON.stringify(own);
    if (!element.open) return;
    inner ??= make();
    if (!inner.element.parentNode) element.append(inner.element);
    inner.sync();
  };
  return { element, sync };
}

/** @param {(fault: Fault) => boolean} isOwn @param {Pick<Context, "work">} context @returns {Part} */
export function faults(isOwn, { work }) {
  const element = el("div", { class: "faults" });
  let shown = "[]";
  const sync = () => {
    const own = work.faults.filter(isOwn);
    if (shown === JSON.stringify(own)) return;
    shown = JSON.stringify(own);
    const apply = (/** @type {import("../types.js").Change[]} */ changes) => {
      // The button is about to go, and the focus must not go with it.
      /** @type {HTMLElement | null | undefined} */ (
        element.parentElement?.querySelector("input, select, textarea, button")
      )?.focus();
      work.edit(changes);
    };
    // One setting can crowd every section. The first says enough, and has the remedy for all.
    const remedies = own.map((fault) => JSON.stringify([fault.key, fault.remedies]));
    const isNews = (/** @type {Fault} */ fault, /** @type {number} */ at) =>
      !fault.remedies.length || remedies.indexOf(remedies[at]) === at;
    fill(element, ...own.filter(isNews).map((fault) => faultBox(fault, apply)));
  };
  return { element, sync };
}

/** @param {Key} key @param {string} path @param {Context} context @returns {Part} */
function part(key, path, context) {
  const { work, catalogue } = context;
  const inner = shape(key, path, context);
  inner.element.dataset.path = path;
  const sync = () => {
    const isUnused = valueAt(work.values, path) === undefined;
    // A book without sections may have been daily sheets, and sheets may have been a calendar.
    const isForSheets = path === "daily" && work.values.section !== undefined;
    const isForBooks = work.isDaily && catalogue.onlyForBooks.includes(path) && path !== "calendar";
    const isForNoBook = !work.isDaily && catalogue.onlyForSheets.includes(path);
    const isRefused = work.offers[path]?.length === 0;
    const isFaulty = work.faults.some((fault) => isWithin(fault, path));
    inner.element.hidden =
      isUnused && !isFaulty && (isForSheets || isForBooks || isForNoBook || isRefused);
    inner.sync();
  };
  return { element: inner.element, sync };
}

/** @param {Key} key @param {string} path @param {Context} context @returns {Part} */
function shape(key, path, context) {
  const [form] = key.forms;
  if (form.kind === "tables") return tables(key, form.keys, path, context);
  if (form.kind === "wording") {
    const own = () => form.keys.map((inner) => field(inner, `${path}.${inner.name}`, context));
    return folded(key.label, [path], context, () =>
      together([wording(key, path, context), ...own()]),
    );
  }
  if (form.kind !== "table") return field(key, path, context);
  const make = () => group(form.keys, path, context);
  if (key.absent.kind === "off") return switched(key, path, context, make);
  return key.common ? make() : folded(key.label, [path], context, make);
}

/** A table that is on by being there. @param {Key} key @param {string} path @param {Context} context @param {() => Part} make @returns {Part} */
function switched(key, path, context, make) {
  const { work } = context;
  const change = () => work.edit([{ key: path, on: input.checked }]);
  const input = el("input", {
    id: path,
    type: "checkbox",
    "aria-describedby": `${path}-help`,
    change,
  });
  const inner = path === "calendar" ? together([yearOf(context), make()]) : make();
  const head = el(
    "div",
    { class: "field ticked" },
    input,
    el("label", { for: path }, key.label),
    el("p", { class: "help", id: `${path}-help` }, key.help),
  );
  const sync = () => {
    input.checked = ![undefined, "false"].includes(
      /** @type {string} */ (valueAt(work.values, path)),
    );
    inner.element.hidden = !input.checked && !work.faults.some((fault) => isWithin(fault, path));
    inner.sync();
  };
  return { element: el("section", { class: "group" }, head, inner.element), sync };
}

/** @param {Key} key @param {string} path @param {Context} context @returns {Part} */
export function field(key, path, context) {
  const { work } = context;
  const id = `key-${path}`;
  const set = (/** @type {unknown} */ to, run = "") => work.edit([{ key: path, to }], run);
  // What is typed or pasted is kept as a file, and so is read exactly as a file is.
  if (context.catalogue.pasted.includes(path)) {
    const files = key.forms.filter((it) => it.kind === "file");
    const others = key.forms.filter((it) => !["file", "list"].includes(it.kind));
    key = { ...key, forms: [...files, ...others] };
  }
  let form = key.forms[0];
  /** @param {Form} form @returns {import("./controls.js").Control} */
  const make = (form) => {
    if (!holdsKeys(form)) return control({ key, path, id, context, set }, form);
    const one = { ...key, label: key.label.replace(/s$/, "") };
    const { element, sync } =
      form.kind === "table"
        ? group(form.keys, path, context)
        : tables(one, form.keys, path, context);
    element.classList.add("nested");
    return { element, show: sync };
  };
  let own = make(form);
  const use = (/** @type {Form} */ next) => {
    const old = own.element;
    [form, own] = [next, make(next)];
    old.replaceWith(own.element);
    ways.selectedIndex = key.forms.indexOf(form);
  };
  const change = () => {
    const value = valueAt(work.values, path);
    work.aside.set(`${path} ${form.kind}`, written(value));
    use(key.forms[ways.selectedIndex]);
    const earlier = work.aside.get(`${path} ${form.kind}`);
    if (value === undefined && earlier === undefined) sync();
    else set(earlier ?? null);
  };
  const ways = el(
    "select",
    { class: "ways", "aria-label": `How to give ${key.label}`, change },
    ...key.forms.map((it) =>
      el(
        "option",
        {},
        WAYS[context.catalogue.pasted.includes(path) && it.kind === "file" ? "list" : it.kind],
      ),
    ),
  );
  const found = faults((fault) => !holdsKeys(form) && isWithin(fault, path), context);
  const help = el("p", { class: "help", id: `${id}-help` }, key.help);
  found.element.id = `${id}-faults`;
  const label = el("label", { id: `${id}-label`, for: id }, key.label);
  const isTick = own.element.matches("[type=checkbox]") && key.forms.length === 1;
  const head = isTick
    ? [own.element, label]
    : [el("div", { class: "head" }, label, key.forms.length > 1 && ways), own.element];
  const element = el(
    "div",
    { class: `field ${isTick ? "ticked" : form.kind}` },
    ...head,
    help,
    found.element,
  );

  function sync() {
    const value = valueAt(work.values, path);
    const meant = formOf(key, value);
    // The first word that is typed looks like the name of something built in.
    const isBegun = form.kind === "paragraphs" && element.contains(document.activeElement);
    if (value !== undefined && meant !== form && !isBegun) use(meant);
    own.show(value);
    found.sync();
    const input = element.querySelector(`[id="${CSS.escape(id)}"]`);
    input?.setAttribute("aria-describedby", `${help.id} ${found.element.id}`);
    if (input?.matches("input, select, textarea"))
      input.ariaInvalid = String(work.errors.some((fault) => isWithin(fault, path)));
  }
  return { element, sync };
}
