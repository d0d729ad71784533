// The page's own words. They are written in English, and the play page has them in other languages too.

/** @type {Map<string, string>} */
let translations = new Map();

/** @param {Map<string, string>} all Each English text, with what to say in its place. */
export function translate(all) {
  translations = all;
}

/** A name in braces is filled in. @param {string} text @param {Record<string, string | number>} [values] */
export const t = (text, values = {}) =>
  (translations.get(text) ?? text).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
