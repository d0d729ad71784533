// What tells where one is in the preview: the list of parts and the pages' words.

import { el, fill } from "./dom.js";
import { COVER } from "./spreads.js";

/** @import { Leaf, Paged } from "./types.js" */

/** @param {HTMLSelectElement} jump @param {Paged} book @param {Leaf} here */
export function showParts(jump, book, here) {
  /** @type {[string, Leaf][]} */
  const parts = book.headings.map(({ title, page }) => [title, { part: "book", number: page }]);
  if (parts[0]?.[1].number !== 1) parts.unshift(["First page", { part: "book", number: 1 }]);
  if (book.figures.cover_mm) parts.unshift(["Cover", COVER]);
  if (book.answers) parts.push(["Separate answers", { part: "answers", number: 1 }]);
  fill(jump, ...parts.map(([title, leaf]) => el("option", { value: JSON.stringify(leaf) }, title)));
  jump.selectedIndex = parts.findLastIndex(
    ([, leaf]) => leaf.part === here.part && leaf.number <= here.number,
  );
}

/** Gives a screen reader the words of each page in view. @param {Element} sheets @param {(string | null)[]} drawn */
export function describe(sheets, drawn) {
  const own = [...sheets.querySelectorAll(".sheet")];
  for (const [at, svg] of drawn.flatMap((svg) => svg ?? []).entries()) {
    const words = new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text");
    own[at]?.append(
      el("p", { class: "unseen" }, [...words].map((text) => text.textContent).join(" ")),
    );
  }
}
