// The keys and the pen of a puzzle that is marked: squares to shade, and lines to draw.

import { button, el } from "../dom.js";
import { t } from "../words.js";
import { setNumbers } from "./board.js";
import { drag } from "./drag.js";
import { language } from "./language.js";
import { ends, NO, SIGNS, signOf, stacks, WAYS, YES } from "./signs.js";

/** @import { Desk, Hand, Sign, Spot } from "./types.js" */

/** In squares: how near a tap must be to a line, and to the middle of a square among lines. */
const [NEAR_LINE, NEAR_MIDDLE] = [0.4, 0.27];

/** A sign's name within a sentence, where German keeps its capital. @param {string} name */
const within = (name) => (language() === "de" ? t(name) : t(name).toLowerCase());

/** @param {Desk} desk @param {{ square: Sign | null, line: Sign | null }} signs @returns {Hand} */
export function marking({ game, view, speak, tell }, signs) {
  const { board } = game;
  const lines = stacks(board);
  /** Lines join the middles of squares, or else their corners. */
  const offset = lines.length && ends(board, lines[0][0])[0][0] % 1;
  let held = YES;

  const passing = new Map(
    lines.flatMap((stack) => {
      const [from, to] = ends(board, stack[0]);
      const isAcross = from[0] === to[0];
      const halfway = (/** @type {number} */ far) =>
        from.map((it, axis) => it + (Boolean(axis) === isAcross ? far + 0.5 : 0));
      return Array.from({ length: to[0] - from[0] + to[1] - from[1] }, (_, far) => [
        `${halfway(far)}`,
        stack,
      ]);
    }),
  );
  /** The line halfway from a point to the next one way. @param {Spot} spot @param {Spot} way */
  const lineFrom = (spot, way) => passing.get(`${spot.map((it, axis) => it + way[axis] / 2)}`);
  const middle = (/** @type {number} */ at) => [
    board.cells[at].row + 0.5,
    board.cells[at].column + 0.5,
  ];
  /** The line that leaves a square one way, or that is its side there. @param {number} square @param {Spot} way */
  const lineOf = (square, way) => lineFrom(middle(square), way);

  /** What some places come to by one touch: a yes adds a bridge until there is no room for one. @param {number[]} stack @param {number} value */
  function after(stack, value) {
    const count = stack.filter((at) => game.state.entries[at].digit === value).length;
    if (count === stack.length) return stack.map(() => 0);
    return stack.map((_, nth) => (value === NO || nth <= count ? value : 0));
  }

  /** @param {number[]} stack @param {number[]} digits */
  function put(stack, digits, isSameMove = false) {
    const free = stack.filter((at) => signOf(board, at) && !board.cells[at].given);
    return game.edit(
      free.map((at) => [at, { digit: digits[stack.indexOf(at)] }]),
      isSameMove,
    );
  }

  /** @param {number[] | undefined} stack @param {number} value */
  function touch(stack, value) {
    if (stack) put(stack, after(stack, value));
    tell(view.chosen());
  }

  /** @param {Spot} spot @param {number} value */
  function tap(spot, value) {
    const square = view.squareAt(spot);
    const away = (/** @type {number[]} */ from, to = from) =>
      Math.hypot(...spot.map((it, axis) => Math.max(from[axis] - it, it - to[axis], 0)));
    const distance = (/** @type {number[]} */ [at]) => {
      const [from, to] = ends(board, at, offset ? 0.5 : 0.25);
      return away(from, to);
    };
    const [nearest] = lines.toSorted((a, b) => distance(a) - distance(b));
    if (signs.square && square !== undefined && away(middle(square)) < NEAR_MIDDLE)
      touch([square], value);
    else if (distance(nearest) < NEAR_LINE) touch(nearest, value);
  }

  /** One stroke does the same to all that it passes and finds as it found the first. @param {Spot} start @param {boolean} isOther */
  function stroke(start, isOther) {
    const value = isOther ? YES + NO - held : held;
    const passed = new Set();
    /** @type {{ before: number, digits: number[] } | undefined} */
    let first;
    let hasMoved = false;
    /** @param {number[] | undefined} stack */
    function pass(stack) {
      if (!stack || passed.has(stack[0]) || board.cells[stack[0]].given) return;
      passed.add(stack[0]);
      const own = { before: game.state.entries[stack[0]].digit, digits: after(stack, value) };
      first ??= own;
      if (stack.length > 1 || own.before === first.before)
        hasMoved = put(stack, own.digits, hasMoved) || hasMoved;
    }
    const pointAt = (/** @type {Spot} */ spot) =>
      spot.map((it) => Math.round(it - offset) + offset);
    let last = pointAt(start);
    /** @param {Spot} spot */
    function move(spot) {
      const square = view.squareAt(spot);
      if (square !== undefined && square !== view.chosen()) view.choose(square);
      if (!lines.length) return pass(square === undefined ? square : [square]);
      const point = pointAt(spot);
      const way = point.map((it, axis) => it - last[axis]);
      if (Math.hypot(...point.map((it, axis) => it - spot[axis])) > 0.45) return;
      const stack = Math.hypot(...way) === 1 && lineFrom(last, way);
      // A hand that strays from a long bridge must not draw those beside it.
      if (stack && (!first || ends(board, stack[0]).some((end) => `${end}` === `${last}`)))
        pass(stack);
      last = point;
    }
    move(start);
    return { move, end: () => (lines.length && !first ? tap(start, value) : tell(view.chosen())) };
  }
  drag(view, stroke, game.signal);

  /** With Shift, an arrow draws that way. @param {Spot} way */
  function draw(way) {
    const [from, stack] = [view.chosen(), lineOf(view.chosen(), way)];
    if (!lines.length) {
      view.go(way[0], way[1]);
      put([...new Set([from, view.chosen()])], [held, held]);
    } else if (stack && offset) {
      const end = ends(board, stack[0])[way[0] + way[1] > 0 ? 1 : 0];
      view.choose(view.squareAt(end) ?? from);
    }
    touch(stack, held);
  }

  const names = SIGNS[signs.line ?? signs.square ?? "line"].map(({ name }) => t(name));
  const hold = (/** @type {number} */ value) => speak(names[(held = value) - 1]);
  const pens = names.map((name, at) => button(name, () => hold(at + 1)));
  const own = signs.square && SIGNS[signs.square].map(({ name }) => within(name));
  const [yes, no] = names.map(within);
  return {
    keys: setNumbers(el("div", { class: "digits pens" }, ...pens), { keys: 2, "in-row": 2 }),
    tools: [],
    help: [
      [
        t("Tap or drag"),
        t("Mark with the pen that is chosen: {yes} or {no}. Again takes it back", { yes, no }),
      ],
      [t("Right button"), t("Mark with the other pen")],
      [t("Two fingers"), t("Move a board that is zoomed")],
      ...(own
        ? [[t("Space, X"), t("Mark a square: {yes}, or {no}", { yes: own[0], no: own[1] })]]
        : []),
      [
        t("Shift+arrows"),
        !lines.length
          ? t("Mark along the way")
          : offset
            ? t("Draw a {yes} that way", { yes })
            : t("Draw that side of the square"),
      ],
      ["N", t("Switch pens")],
    ],
    erase() {
      const all = [
        view.chosen(),
        ...Object.values(WAYS).flatMap((way) => lineOf(view.chosen(), way) ?? []),
      ];
      put(
        all,
        all.map(() => 0),
      );
      tell(view.chosen());
    },
    actionOf({ key, shiftKey, target }) {
      const mark = (/** @type {number} */ value) => () => touch([view.chosen()], value);
      if (key in WAYS) return shiftKey && (() => draw(WAYS[key]));
      // On a button, those keys press it.
      if ([" ", "Enter"].includes(key))
        return target instanceof Node && view.desk.contains(target) && mark(held);
      return { X: mark(NO), N: () => hold(YES + NO - held) }[key.toUpperCase()];
    },
    sync() {
      for (const [at, pen] of pens.entries()) pen.ariaPressed = String(at + 1 === held);
    },
    contents(square) {
      const word = (/** @type {number} */ at) => {
        const sign = signOf(board, at);
        const name = sign && SIGNS[sign][game.state.entries[at].digit - 1]?.name;
        return name && within(name);
      };
      const sides = Object.entries(WAYS).flatMap(([key, way]) => {
        const stack = lineOf(square, way) ?? [];
        const drawn = stack.filter((at) => game.state.entries[at].digit === YES);
        const said = stack.length && board.cells[stack[0]].given !== NO && word(stack[0]);
        return said
          ? [
              t(drawn.length > 1 ? "double {said} {way}" : "{said} {way}", {
                said,
                way: t(key.slice(5).toLowerCase()),
              }),
            ]
          : [];
      });
      const isInert = board.cells[square].given === NO;
      return (
        [...(isInert ? [] : [word(square) ?? t("empty")]), ...sides].join(", ") || t("no mark")
      );
    },
  };
}
