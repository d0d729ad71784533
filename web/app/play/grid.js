// The board as a control: a chosen square, what is lit round it, and room to zoom.

import { el, iconButton } from "../dom.js";
import { t } from "../words.js";
import { drawBoard, setNumbers } from "./board.js";
import { STAGES } from "./game.js";

/** In pixels: a square under the first can be zoomed, and one under the second is by a finger. */
const [SMALL, TOO_SMALL] = [44, 26];

/**
 * @param {import("./game.js").Game} game @param {() => void} changed
 * @param {(square: number) => string} contents What a square holds, in words.
 */
export function grid(game, changed, contents) {
  const { cells, size, corner, marking } = game.board;
  const { element, grid, rows, squares, lines, placeOf, beside, show } = drawBoard(game.board);
  const [height, width] = /** @type {const} */ (["row", "column"]).map(
    (line) => 1 + Math.max(...cells.map((cell) => cell[line])),
  );
  let chosen =
    game.board.start ??
    Math.max(
      squares.findIndex((_, at) => !game.state.entries[at].digit),
      0,
    );

  setAttributes(grid, {
    role: "grid",
    "aria-label": t("Puzzle"),
    "aria-rowcount": height,
    "aria-colcount": width,
  });
  for (const [at, row] of rows.entries())
    setAttributes(row, { role: "row", "aria-rowindex": at + 1 });
  for (const [at, square] of squares.entries()) {
    const { column, given } = cells[at];
    setAttributes(square, {
      role: "gridcell",
      "aria-colindex": column + 1,
      "aria-readonly": given > 0 && !marking?.line,
    });
    square.addEventListener("click", () => {
      if (wouldZoom(pressed)) setZoom(true, at);
      choose(at);
    });
    // A screen reader moves the focus by itself.
    square.addEventListener("focus", () => {
      if (at === chosen) return;
      chosen = at;
      changed();
    });
  }

  const number = (/** @type {"row" | "column"} */ line, /** @type {number} */ at) =>
    setNumbers(el("span", { class: `of-${line}` }, String(at + 1)), { [line]: at });
  element.append(
    el(
      "div",
      { class: "numbers", "aria-hidden": "true" },
      ...Array.from({ length: height }, (_, at) => number("row", at)),
      ...Array.from({ length: width }, (_, at) => number("column", at)),
    ),
  );

  let [pressed, mayZoom] = [{ pointerType: "mouse" }, true];
  const pointerdown = (/** @type {PointerEvent} */ event) => (pressed = event);
  /** The first touch of squares that are too small only makes them larger. @param {{ pointerType: string }} event */
  const wouldZoom = ({ pointerType }) => pointerType !== "mouse" && mayZoom && fitted() < TOO_SMALL;
  const desk = el("div", { class: "desk", pointerdown }, el("div", { class: "paper" }, element));
  setNumbers(desk, { wide: size[0], high: size[1] });
  const fitted = () => Math.min(desk.offsetWidth / size[0], desk.offsetHeight / size[1]);
  const zoom = iconButton("zoom", t("Zoom"), () =>
    setZoom(!desk.classList.contains("zoomed"), chosen),
  );
  zoom.ariaPressed = "false";
  /** @param {boolean} isOn @param {number} middle */
  function setZoom(isOn, middle) {
    [mayZoom, zoom.ariaPressed] = [false, String(isOn)];
    desk.classList.toggle("zoomed", isOn);
    squares[middle].scrollIntoView({ block: "center", inline: "center" });
  }
  // Once there, it stays: a hint may take room from the board for a while.
  zoom.hidden = true;
  new ResizeObserver(() => {
    if (desk.isConnected && !game.hint && fitted() < SMALL) zoom.hidden = false;
  }).observe(desk);

  /** @param {number} square */
  const reveal = (square) =>
    squares[square].scrollIntoView({ block: "nearest", inline: "nearest" });

  const focus = () => squares[chosen].focus({ preventScroll: true });

  /** A line stands for the square at its start. @param {number} place */
  function choose(place, takesFocus = true) {
    chosen = placeOf(cells[place].row, cells[place].column) ?? chosen;
    changed();
    if (takesFocus) focus();
    reveal(chosen);
  }

  /** To the next square that way, over any gap, or to the last. @param {number} down @param {number} right */
  function go(down, right, isToEnd = false) {
    const line = Array.from({ length: Math.max(height, width) }, (_, far) =>
      beside(chosen, down * (far + 1), right * (far + 1)),
    ).filter((square) => square !== undefined);
    choose(line.at(isToEnd ? -1 : 0) ?? chosen);
  }

  /** Where an event is, in squares down and across the grid. @param {MouseEvent} event */
  function spotOf({ clientX, clientY }) {
    const { left, top, width } = element.getBoundingClientRect();
    return [
      ((clientY - top) * size[0]) / width - corner[1],
      ((clientX - left) * size[0]) / width - corner[0],
    ];
  }

  const squareAt = (/** @type {number[]} */ spot) =>
    placeOf(Math.floor(spot[0]), Math.floor(spot[1]));

  /** How each place was last shown. A maze has thousands, of which a move changes two. @type {string[]} */
  const shown = [];
  function sync() {
    const { entries, isSolved } = game.state;
    const { hint } = game;
    const mistakes = game.mistakes();
    const made = hint?.advice.changes ?? [];
    const written = made.filter(([at, { digit }]) => digit !== entries[at].digit);
    const changes = (written.length ? written : made).map(([square]) => square);
    const isQuiet = hint || isSolved || marking;
    const lit = Object.entries({
      seen: isQuiet ? [] : cells[chosen].sees,
      twin: [...entries.keys()].filter(
        (at) => !isQuiet && entries[at].digit && entries[at].digit === entries[chosen].digit,
      ),
      broken: hint ? [] : mistakes.flatMap(({ shape }) => shape),
      blamed: mistakes.flatMap(({ squares }) => squares),
      hinted: hint?.stage === 1 ? hint.advice.squares : hint?.advice.evidence,
      target: hint && hint.stage > 2 ? changes : [],
    }).map(([name, all]) => ({ name, all: new Set(all) }));
    // A hint's candidates come with its reason, and are crossed out with its move.
    const candidates = hint && hint.stage > 1 ? hint.advice.candidates : [];
    show(
      entries,
      candidates.map((it) => (hint?.stage === STAGES ? it : { ...it, struck: [] })),
    );
    /** @param {Element} element @param {number} at */
    const light = (element, at, more = "") => {
      const now = more + lit.map(({ all }) => Number(all.has(at))).join("");
      if (shown[at] === now) return false;
      for (const { name, all } of lit) element.classList.toggle(name, all.has(at));
      shown[at] = now;
      return true;
    };
    for (const [at, line] of lines) light(line, at);
    for (const [at, square] of squares.entries()) {
      const own = contents(at);
      if (!light(square, at, `${own} ${at === chosen}`)) continue;
      const { row, column, clues } = cells[at];
      const place = t("Row {row}, column {column}: {own}", {
        row: row + 1,
        column: column + 1,
        own,
      });
      const isHinted = square.classList.contains("hinted");
      setAttributes(square, {
        tabindex: at === chosen ? 0 : -1,
        "aria-selected": at === chosen,
        "aria-invalid": square.classList.contains("blamed"),
        "aria-label": [place, ...(isHinted ? [t("marked")] : []), ...clues].join("; "),
      });
    }
    element.classList.toggle("numbered", !!hint || mistakes.length > 0);
    element.classList.toggle("solved", isSolved);
  }

  const pointing = { element, spotOf, squareAt, wouldZoom };
  return { desk, zoom, sync, choose, focus, go, reveal, chosen: () => chosen, ...pointing };
}

/** @param {Element} element @param {Record<string, string | number | boolean>} attributes */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes))
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}
