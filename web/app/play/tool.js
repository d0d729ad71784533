// A key of the pad that has a picture and a word.

import { el, icon } from "../dom.js";

/** @param {import("../dom.js").Icon} name @param {string} label @param {string} key @param {() => unknown} click */
export const tool = (name, label, key, click) =>
  el("button", { type: "button", "aria-keyshortcuts": key, click }, icon(name), label);
