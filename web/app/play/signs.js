// What a player marks where there are no digits: each sign's name and shape, and a layer that shows them.

import { svg } from "../dom.js";

/** @import { Board, Entry, Sign, Spot } from "./types.js" */

export const [YES, NO] = [1, 2];

/** @type {Record<string, Spot>} */
export const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const circle = (/** @type {number} */ r) =>
  `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const [SQUARE, CROSS] = ["M-.5-.5h1v1h-1z", "M-.1-.1.1.1M.1-.1-.1.1"];
const DOT = { name: "Dot", shape: circle(0.09) };
const CROSSED = { name: "Cross", shape: CROSS };

/**
 * A yes and a no, with their shapes in a square of side 1. A line's is its own.
 * @type {Record<Sign, { name: string, shape?: string }[]>}
 */
export const SIGNS = {
  black: [{ name: "Black", shape: SQUARE }, DOT],
  shade: [
    { name: "Shade", shape: SQUARE },
    { name: "Ring", shape: circle(0.41) },
  ],
  star: [
    { name: "Star", shape: "M0-.35.09-.09h.27L.15.08.22.34 0 .19-.22.34-.15.08-.36-.09h.27z" },
    DOT,
  ],
  tent: [{ name: "Tent", shape: "M0-.35.4.33H.13L0 0-.13.33H-.4z" }, DOT],
  track: [{ name: "Track", shape: circle(0.2) }, DOT],
  line: [{ name: "Line" }, CROSSED],
  bridge: [{ name: "Bridge" }, CROSSED],
  rail: [{ name: "Rail" }, CROSSED],
  ring: [{ name: "Ring" }],
  way: [{ name: "Line" }],
};

/** That of one of a board's places, if it takes any. @param {Board} board @param {number} at */
export const signOf = ({ marking, cells }, at) =>
  (cells[at].line ? marking?.line : marking?.square) ?? undefined;

/** The lines that have the same two ends, as two bridges do. @param {Board} board */
export function stacks({ cells }) {
  /** @type {Map<string, number[]>} */
  const all = new Map();
  for (const [at, { line }] of cells.entries())
    if (line) all.set(`${line}`, [...(all.get(`${line}`) ?? []), at]);
  return [...all.values()];
}

/** A line's ends in squares, down and across, each drawn in by so much. @param {Board} board @param {number} at */
export function ends({ cells }, at, inset = 0) {
  const [from, to] = (cells[at].line ?? []).map((end) => end.map((halves) => halves / 2));
  const along = from.map((start, axis) => Math.sign(to[axis] - start) * inset);
  return [from.map((it, axis) => it + along[axis]), to.map((it, axis) => it - along[axis])];
}

/** A picture over the board, in which a square is 1 wide. @param {Board} board @param {SVGElement[]} groups */
export function overlay({ corner, size }, groups) {
  const viewBox = `${-corner[0]} ${-corner[1]} ${size.join(" ")}`;
  return svg("svg", { class: "marks", viewBox, "aria-hidden": "true" }, ...groups);
}

/** @param {Board} board */
export function layer(board) {
  const { cells } = board;
  const groups = cells.map((_, at) => svg("g", { class: signOf(board, at) ?? "" }));
  const letters = cells
    .filter(({ clues }) => board.marking?.line === "ring" && clues.length)
    .map(({ row, column, clues }) =>
      svg("text", { transform: `translate(${column + 0.5} ${row + 0.5}) scale(0.02)` }, clues[0]),
    );
  const element = overlay(board, [...groups, ...letters]);
  const stackOf = new Map(stacks(board).flatMap((stack) => stack.map((at) => [at, stack])));

  /** @param {number} at @param {Entry[]} entries */
  function shapes(at, entries) {
    const [{ row, column, given }, { digit }, sign] = [cells[at], entries[at], signOf(board, at)];
    const stack = stackOf.get(at);
    const placed = (/** @type {number[]} */ [y, x]) => {
      const d = sign && SIGNS[sign][digit - 1]?.shape;
      const kind = digit === YES ? "yes" : "no";
      return d && !given
        ? [svg("path", { d, class: kind, transform: `translate(${x} ${y})` })]
        : [];
    };
    if (!stack) return placed([row + 0.5, column + 0.5]);
    const [from, to] = ends(board, at, sign === "bridge" ? 0.45 : 0);
    const drawn = stack.filter((it) => entries[it].digit === YES);
    const shift = drawn.includes(at) ? 0.24 * (drawn.indexOf(at) - (drawn.length - 1) / 2) : 0;
    const [down, across] = from[0] === to[0] ? [shift, 0] : [0, shift];
    const d = `M${from[1] + across} ${from[0] + down}L${to[1] + across} ${to[0] + down}`;
    const line = svg("path", { d, class: digit === YES ? "yes" : "unset" });
    return [line, ...placed(from.map((it, axis) => (it + to[axis]) / 2))];
  }

  /** @type {Entry[]} */
  let shown = [];
  /** @param {Entry[]} entries */
  function show(entries) {
    for (const [at, group] of groups.entries())
      if ((stackOf.get(at) ?? [at]).some((it) => entries[it] !== shown[it]))
        group.replaceChildren(...shapes(at, entries));
    shown = entries;
  }
  return { element, groups, show };
}
