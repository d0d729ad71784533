// A calendar's year, which is what most people change.

import { el } from "../dom.js";
import { whileTyping } from "../typing.js";
import { valueAt } from "./values.js";

/** @param {import("./values.js").Context} context @returns {import("./values.js").Part} */
export function yearOf({ work }) {
  const input = el("input", {
    id: "year",
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
  });
  const first = () => String(valueAt(work.values, "calendar.first") ?? "");
  whileTyping(input, (run) => {
    if (!/^\d{4}$/.test(input.value)) return;
    const day = first().match(/^\d{4}(-\d\d-\d\d)$/)?.[1] ?? "-01-01";
    // Left to itself, a calendar of daily puzzles is a whole year, leap day and all.
    const isYear =
      /^36[56]$/.test(String(valueAt(work.values, "calendar.days"))) && !work.values.section;
    const days = isYear ? [{ key: "calendar.days", to: null }] : [];
    work.edit([{ key: "calendar.first", to: input.value + day }, ...days], run);
  });
  const sync = () => {
    if (input !== document.activeElement) input.value = first().slice(0, 4);
  };
  return {
    element: el("div", { class: "field" }, el("label", { for: "year" }, "Year"), input),
    sync,
  };
}
