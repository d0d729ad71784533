// The pen of a maze: one line from the start, which stops at walls and is taken back by going back.

import { el } from "../dom.js";
import { t } from "../words.js";
import { drag } from "./drag.js";
import { ends, WAYS, YES } from "./signs.js";

/** @import { Desk, Hand, Spot } from "./types.js" */

/** The line follows a hand that is so many squares ahead of it, or behind. */
const REACH = 3;

/** @param {Desk} desk @param {number} start @returns {Hand} */
export function tracing({ game, view, say, tell }, start) {
  const { board } = game;
  /** For each square, the passage to each that it opens on. @type {Map<number, number>[]} */
  const doors = board.cells.map(() => new Map());
  for (const [passage, { line }] of board.cells.entries()) {
    const [from, to] = line ? ends(board, passage).map(view.squareAt) : [];
    if (from === undefined || to === undefined) continue;
    doors[from].set(to, passage);
    doors[to].set(from, passage);
  }

  function drawn() {
    const way = new Set([start]);
    for (const at of way) {
      const isDrawn = (/** @type {number[]} */ [to, passage]) =>
        !way.has(to) && game.state.entries[passage].digit === YES;
      const [next] = [...doors[at]].find(isDrawn) ?? [];
      if (next !== undefined) way.add(next);
    }
    return [...way];
  }
  const tip = () => drawn().at(-1) ?? start;

  /** The way on to a square that is near its end. @param {number[]} way @param {number} goal @returns {number[] | undefined} */
  function lead(way, goal, reach = REACH) {
    if (way.at(-1) === goal) return way;
    const onward = reach ? [...doors[way[way.length - 1]].keys()] : [];
    const free = onward.filter((to) => !way.includes(to));
    return free.map((to) => lead([...way, to], goal, reach - 1)).find(Boolean);
  }

  /** @param {number[]} way */
  function draw(way, isSameMove = false) {
    const passages = (/** @type {number[]} */ all) =>
      all.slice(1).map((to, at) => Number(doors[all[at]].get(to)));
    const digits = new Map(passages(drawn()).map((at) => [at, 0]));
    for (const at of passages(way)) digits.set(at, YES);
    return game.edit(
      [...digits].map(([at, digit]) => [at, { digit }]),
      isSameMove,
    );
  }

  /** Tells whether the line could follow. @param {number | undefined} goal @param {number} back How far it may go back. */
  function follow(goal, back, isSameMove = false) {
    const way = drawn();
    const at = goal === undefined ? -1 : way.indexOf(goal, -back);
    const next = at >= 0 ? way.slice(0, at + 1) : goal !== undefined && lead(way, goal);
    return next ? { hasChanged: draw(next, isSameMove) } : undefined;
  }

  /** @param {Spot} first */
  function stroke(first) {
    let last = view.squareAt(first);
    const begun = follow(last, Infinity);
    let hasChanged = !!begun?.hasChanged;
    return {
      move(/** @type {Spot} */ spot) {
        if (view.squareAt(spot) === last) return;
        last = view.squareAt(spot);
        hasChanged = follow(last, REACH + 1, hasChanged)?.hasChanged || hasChanged;
      },
      end() {
        view.choose(tip());
        if (!begun && !hasChanged) say(t("Draw on from the end of your line, which is ringed."));
      },
    };
  }
  drag(view, stroke, game.signal);

  /** @param {Spot} by */
  function step([down, right]) {
    const end = tip();
    const goal = view.squareAt([board.cells[end].row + down, board.cells[end].column + right]);
    if (goal !== undefined && doors[end].has(goal)) follow(goal, 2);
    view.choose(tip());
    tell(view.chosen());
  }

  let way = new Set();
  return {
    keys: el("div"),
    tools: [],
    help: [
      [t("Drag"), t("Draw on from the end of the line. Go back along it to rub it out")],
      [t("Tap the line"), t("Take it back to there")],
      [t("Arrows"), t("Go one square that way")],
      [t("Two fingers"), t("Move a board that is zoomed")],
    ],
    erase() {
      follow(drawn().at(-2), 2);
      view.choose(tip());
    },
    actionOf: ({ key }) => key in WAYS && (() => step(WAYS[key])),
    sync() {
      way = new Set(drawn());
    },
    contents: (square) => (way.has(square) ? t("on your line") : t("empty")),
  };
}
