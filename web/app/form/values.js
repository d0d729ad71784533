// Reading a spec's values by their dotted keys.

/** @import { Choice, Fault, Form, Key, Value } from "../types.js" */

/** @typedef {{ work: import("../work.js").Work, catalogue: import("../types.js").Catalogue }} Context */
/** @typedef {{ element: HTMLElement, sync(): void }} Part A piece of a form, which `sync` brings up to date. */

/** @param {Value} values @param {string} path @returns {Value} */
export function valueAt(values, path) {
  const step = (/** @type {any} */ value, /** @type {string} */ name) =>
    typeof value === "object" && Object.hasOwn(value, name) ? value[name] : undefined;
  return path.split(".").reduce(step, values);
}

/** A word as the switch or number that a spec would write without quotes. @param {string} word */
export function typed(word) {
  if (word === "true" || word === "false") return word === "true";
  // A point is kept as text where it could part thousands, and the reader says so.
  return /^(0|[1-9]\d{0,14})(\.\d?[1-9])?$/.test(word) ? Number(word) : word;
}

/** A value that was read from a spec, as it would be written again. @param {Value} value @returns {unknown} */
export function written(value) {
  if (typeof value === "string") return typed(value);
  if (Array.isArray(value)) return value.map(written);
  return value && Object.fromEntries(Object.entries(value).map(([key, it]) => [key, written(it)]));
}

/** @param {Value} value */
export const words = (value) =>
  [value ?? []].flat().flatMap((item) => (typeof item === "string" ? [item] : []));

/** The single choices that a value comes to, where a word may stand for several. @param {Choice[]} choices @param {Value} value @param {string[]} [offered] */
export function ticked(choices, value, offered) {
  const covered = (/** @type {string} */ word) =>
    choices
      .find((it) => it.value === word && it.covers.length)
      ?.covers.filter((it) => !offered || offered.includes(it));
  return words(value).flatMap((word) => covered(word) ?? [word]);
}

/** A new table with the keys that it needs. @param {Key[]} keys */
export function starter(keys) {
  const needed = keys.filter((key) => key.absent.kind === "needed");
  return Object.fromEntries(needed.map((key) => [key.name, typed(key.absent.text ?? "")]));
}

/** What holds if a key is left out, in words. @param {Key} key */
export function usual({ absent, forms }) {
  if (absent.kind !== "value") return absent.kind === "depends" ? (absent.text ?? "") : "";
  const choices = forms.flatMap((form) => ("choices" in form ? form.choices : []));
  return choices.find((choice) => choice.value === absent.text)?.label ?? absent.text ?? "";
}

/** The one of a key's forms that a value is written in. @param {Key} key @param {Value} value @returns {Form} */
export function formOf({ forms }, value) {
  const fits = (/** @type {Form} */ form) => {
    if (Array.isArray(value))
      return (typeof value[0] === "object" ? ["tables"] : ["list", "several"]).includes(form.kind);
    if (form.kind === "switch") return value === "true" || value === "false";
    if (typeof value !== "string") return form.kind === "table";
    if (form.kind === "number") return !Number.isNaN(Number(value));
    if (form.kind === "choice") return form.other !== null || !/[./\\,;:\n\t]/.test(value);
    if (form.kind === "paragraphs") return !/^[^\n]*\.[a-z]{2,7}$/i.test(value);
    return !["list", "table", "tables"].includes(form.kind);
  };
  return forms.find(fits) ?? forms[0];
}

/** Whether a fault is at a key or inside it. @param {Fault} fault @param {string} path */
export const isWithin = (fault, path) => `${fault.key}.`.startsWith(`${path}.`);
