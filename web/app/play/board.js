// A board: the engine's picture, over squares that hold the digits where the engine says.

import { el, fill, icon, showSvg } from "../dom.js";
import { layer } from "./signs.js";

/** @import { Board, Candidates, Entry } from "./types.js" */

/** @param {HTMLElement} element @param {Record<string, number>} numbers */
export function setNumbers(element, numbers) {
  for (const [name, number] of Object.entries(numbers))
    element.style.setProperty(`--${name}`, String(number));
  return element;
}

/** The squares of a row of pencil marks, or of keys. @param {Board} board */
export const keysAcross = ({ digits }) => Math.ceil(Math.sqrt(digits.length));

/** It only shows: `grid.js` makes it one to play on. @param {Board} board */
export function drawBoard(board) {
  const { cells, digits, size, corner, digit_height, digit_drop, notes_area } = board;
  const keys = keysAcross(board);
  const squares = cells
    .filter(({ line }) => !line)
    .map(({ row, column, given }) =>
      setNumbers(el("div", { class: given ? "square given" : "square" }), { row, column }),
    );
  const rows = [...new Set(cells.map(({ row }) => row))].map((row) =>
    el("div", {}, ...squares.filter((_, at) => cells[at].row === row)),
  );
  const [grid, image] = [el("div", {}, ...rows), el("img", { alt: "" })];
  showSvg(image, board.svg);
  const marks = board.marking && layer(board);
  const element = setNumbers(
    el("div", { class: marks ? "board marked" : "board" }, grid, marks?.element, image),
    {
      wide: size[0],
      high: size[1],
      left: corner[0],
      top: corner[1],
      figure: digit_height,
      drop: digit_drop,
      "notes-left": notes_area[0],
      "notes-top": notes_area[1],
      "notes-wide": notes_area[2],
      "notes-high": notes_area[3],
      keys,
      "key-rows": Math.ceil(digits.length / keys),
    },
  );

  const places = new Map(squares.map((_, at) => [`${cells[at].row} ${cells[at].column}`, at]));
  const placeOf = (/** @type {number} */ row, /** @type {number} */ column) =>
    places.get(`${row} ${column}`);
  /** The square so far from another. @param {number} from @param {number} down @param {number} right */
  const beside = (from, down, right) => placeOf(cells[from].row + down, cells[from].column + right);
  const lines = [...(marks?.groups ?? []).entries()].slice(squares.length);

  /** @type {(Entry | undefined)[]} */
  let shown = [];
  /** @type {Map<number, Candidates>} */
  let lent = new Map();
  /** @param {Entry[]} entries @param {Candidates[]} candidates Those of a hint, which stand in for the notes. */
  function show(entries, candidates = []) {
    const before = lent;
    lent = new Map(candidates.map((it) => [it.square, it]));
    for (const [at, entry] of entries.entries()) {
      // A hull joins those beside it.
      const joins = Object.entries({ up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] })
        .filter(([, [down, right]]) => entries[beside(at, down, right) ?? -1]?.mark === "ship")
        .map(([side]) => side);
      if (entry === shown[at] && entry.mark !== "ship" && !lent.has(at) && !before.has(at))
        continue;
      const notes = lent.get(at)?.digits ?? entry.notes;
      const noted = digits.map((sign, place) =>
        el(
          "i",
          { class: lent.get(at)?.struck.includes(place + 1) && "struck" },
          notes.includes(place + 1) && sign,
        ),
      );
      fill(
        squares[at],
        entry.mark === "ship" && el("span", { class: `hull ${joins.join(" ")}` }),
        entry.mark === "water" && icon("water"),
        entry.digit
          ? el("span", { class: "digit" }, digits[entry.digit - 1])
          : notes.length > 0 && el("span", { class: "notes" }, ...noted),
      );
    }
    shown = entries;
  }
  /** @type {typeof show} */
  const showAll = marks?.show ?? show;
  return { element, grid, rows, squares, lines, placeOf, beside, show: showAll };
}
