// The figures that are always in sight.

import { el, fill } from "./dom.js";

const mm = (/** @type {number} */ length) => String(Number(length.toFixed(1)));
const inches = (/** @type {number} */ length) => String(Number((length / 25.4).toFixed(3)));

/** In the unit in which it is round. A folded sheet has half millimetres. @param {[number, number]} size */
function sides(size) {
  const isRound = (/** @type {number} */ side) => Math.abs(side - Math.round(2 * side) / 2) < 0.02;
  return size.every(isRound)
    ? `${size.map(mm).join(" × ")} mm`
    : `${size.map(inches).join(" × ")} in`;
}

/** @param {HTMLElement} list @param {import("./types.js").Figures | undefined} figures */
export function showFigures(list, figures) {
  if (!figures) return fill(list);
  const { puzzles, pages, page_mm, spine_mm, cover_mm } = figures;
  const squares = [figures.least_square_mm, figures.most_square_mm];
  const rows = [
    ["Puzzles", puzzles.toLocaleString("en")],
    ["Pages", pages.toLocaleString("en")],
    ["Page size", sides(page_mm)],
    ["Squares", `${[...new Set(squares.map(mm))].join("–")} mm`],
    ["Spine", spine_mm === null ? "None" : `${mm(spine_mm)} mm (${inches(spine_mm)} in)`],
    ["Cover", cover_mm ? sides(cover_mm) : "None"],
  ];
  fill(
    list,
    ...rows.map(([name, figure]) => el("div", {}, el("dt", {}, name), el("dd", {}, figure))),
  );
}
