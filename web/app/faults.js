// Faults, with their remedies as buttons.

import { button, dialog, el } from "./dom.js";
import { faultsOf } from "./engine/engine.js";

/** @import { Change, Fault } from "./types.js" */

/** The library quotes in backticks, and starts with a small letter. @param {string} text */
function sentence(text) {
  const parts = (text[0].toUpperCase() + text.slice(1)).split("`");
  return parts.map((part, at) => (at % 2 ? el("code", {}, part) : part));
}

/** @param {Fault} fault @param {(changes: Change[]) => unknown} [apply] @param {...(Node | false | undefined)} more */
export function faultBox(fault, apply, ...more) {
  const place =
    !fault.key && fault.file && `${fault.file}${fault.line ? `, line ${fault.line}` : ""}`;
  const remedies = apply
    ? fault.remedies.map((it) => button(it.label, () => apply(it.changes), "remedy"))
    : [];
  const actions = [...remedies, ...more.filter(Boolean)];
  return el(
    "div",
    {
      lang: "en",
      class: fault.isWarning ? "fault warning" : "fault",
      "data-key": fault.key ?? undefined,
    },
    el("p", { class: "cause" }, ...sentence(fault.cause)),
    place && el("p", { class: "hint" }, `In ${place}`),
    fault.hint && el("p", { class: "hint" }, ...sentence(fault.hint)),
    actions.length > 0 && el("div", { class: "row" }, ...actions),
  );
}

/** For what has no field to stand at. @param {Fault[]} faults */
export function tell(faults, title = "That did not work") {
  dialog(title, ...faults.map((fault) => faultBox(fault)));
}

/** A box for each fault of something thrown. @param {unknown} error */
export const errorBoxes = (error) => faultsOf(error).map((fault) => faultBox(fault));
