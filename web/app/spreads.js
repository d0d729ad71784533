// Which pages are seen together, and what comes before and after them.

/** @import { Leaf, Paged } from "./types.js" */

/** @typedef {Pick<Paged, "figures" | "answers">} Extent */

/** @param {Leaf["part"]} part @param {Extent} book */
export function count(part, { figures, answers }) {
  return { cover: figures.cover_mm ? 1 : 0, book: figures.pages, answers }[part];
}

/** The nearest page that the book has. @param {Leaf} leaf @param {Extent} book @returns {Leaf} */
export function within({ part, number }, book) {
  return count(part, book)
    ? { part, number: Math.max(1, Math.min(number, count(part, book))) }
    : { part: "book", number: 1 };
}

/** A page and the one beside it. A bound book's first page faces none. @param {Leaf} leaf @param {Extent} book @param {boolean} isWide */
export function spread({ part, number }, book, isWide) {
  if (!isWide || part === "cover") return [{ part, number }];
  const left = number - ((number + (book.figures.has_spreads ? 0 : 1)) % 2);
  return [left, left + 1].map((number) => ({ part, number }));
}

/** The page before or after a spread, if there is one. @param {Leaf[]} leaves @param {1 | -1} by @param {Extent} book @returns {Leaf | undefined} */
export function beyond(leaves, by, book) {
  const edge = leaves[by > 0 ? leaves.length - 1 : 0];
  const number = edge.number + by;
  if (number >= 1 && number <= count(edge.part, book)) return { part: edge.part, number };
  const parts = /** @type {const} */ (["cover", "book", "answers"]).filter((part) =>
    count(part, book),
  );
  const part = parts[parts.indexOf(edge.part) + by];
  return part && { part, number: by > 0 ? 1 : count(part, book) };
}

/** @type {Leaf} */
export const COVER = { part: "cover", number: 1 };

/**
 * Where to look after a change: at a part that has just been added, or else at the same part as before.
 * @param {Leaf} leaf @param {Paged["headings"]} before @param {Paged} book @returns {Leaf}
 */
export function followed(leaf, before, { headings, figures }) {
  const added = headings.filter(({ title }) => before.every((it) => it.title !== title));
  if (added.length === 1 && headings.length > before.length)
    return { part: "book", number: added[0].page };
  const was = before.findLastIndex((it) => it.page <= leaf.number);
  const now =
    headings.length === before.length
      ? was
      : headings.findIndex((it) => it.title === before[was]?.title);
  if (leaf.part !== "book" || now < 0) return leaf;
  const last = (headings[now + 1]?.page ?? figures.pages + 1) - 1;
  return {
    part: "book",
    number: Math.min(headings[now].page + leaf.number - before[was].page, last),
  };
}
