// The dates of daily sheets, which are no part of their spec.

import { today } from "./basics.js";
import { button, el } from "./dom.js";
import { faultBox } from "./faults.js";
import { faults } from "./form/fields.js";
import { whileTyping } from "./typing.js";

/** @import { Work } from "./work.js" */

/** `undefined` past the end of the calendar. @param {string} date @param {number} days */
function after(date, days) {
  const later = new Date(Date.parse(date) + days * 86_400_000);
  return later.getUTCFullYear() <= 9999 ? later.toISOString().slice(0, 10) : undefined;
}

/** @param {string} date */
const inWords = (date) =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** @param {import("./types.js").Project} project */
export const lastSheet = ({ dates: [first, days] }) => after(first, days - 1);

/** Their fields. @param {Work} work */
export function datesOf(work) {
  const send = (/** @type {string} */ run) => {
    const count = Math.min(Math.max(1, Math.floor(Number(days.value))), 1e6);
    if (first.value) work.write({ part: { dates: [first.value, count] }, run });
  };
  const [first, days] = [el("input", { type: "date" }), el("input", { type: "number", min: 1 })];
  for (const input of [first, days]) whileTyping(input, send);
  const found = faults((fault) => fault.key === "dates", { work });
  const element = el(
    "section",
    { class: "dates", "aria-label": "Dates", hidden: true },
    el("div", { class: "row" }, el("label", {}, "From", first), el("label", {}, "Days", days)),
    found.element,
  );
  const sync = () => {
    element.hidden = !work.isDaily;
    for (const [at, input] of [first, days].entries())
      if (input !== document.activeElement) input.value = String(work.project.dates[at]);
    found.sync();
  };
  return { element, sync };
}

/** The offer of the dates that follow those already made, unless the book has moved on to them. @param {Work} work */
export function nextDates(work) {
  if (!work.isDaily) return undefined;
  const [[first, days], shown] = [work.project.dates, lastSheet(work.project)];
  const until = work.book?.sheetsUntil ?? (shown && shown < today() ? shown : undefined);
  const next = until && first <= until && after(until, 1);
  if (!next) return undefined;
  const from = (/** @type {string} */ date, /** @type {string} */ label) =>
    button(label, () => work.write({ part: { dates: [date, days] } }));
  return faultBox(
    { cause: `your last sheets run to ${inWords(until)}`, remedies: [], isWarning: true },
    undefined,
    from(next, `Go on from ${inWords(next)}`),
    next < today() && from(today(), "Start from today"),
  );
}
