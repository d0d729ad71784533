// The list and the pen of a word search: a word is found by its two ends.

import { el, svg } from "../dom.js";
import { t } from "../words.js";
import { drag } from "./drag.js";
import { ends, overlay, YES } from "./signs.js";

/** @import { Desk, Hand, Spot } from "./types.js" */

/** @param {Desk} desk @returns {Hand} */
export function searching({ game, view, say, speak }) {
  const { board } = game;
  const words = [...board.cells.keys()].filter((at) => board.cells[at].line);
  const isFound = (/** @type {number} */ word) => game.state.entries[word].digit === YES;
  const middle = (/** @type {Spot} */ spot) => spot.map((it) => Math.floor(it) + 0.5);
  const chosen = () => middle([board.cells[view.chosen()].row, board.cells[view.chosen()].column]);

  const preview = svg("path", { class: "yes" });
  view.element.append(overlay(board, [svg("g", { class: "ring trying" }, preview)]));
  /** The first end of a word that is being ringed. @type {Spot | undefined} */
  let anchor;
  /** @param {Spot | undefined} from @param {Spot} [to] */
  function hold(from, to = from) {
    anchor = from;
    preview.setAttribute("d", from && to ? `M${from[1]} ${from[0]}L${to[1]} ${to[0]}` : "");
  }

  /** The square nearest to a spot on one of the eight lines from another. @param {Spot} from @param {Spot} spot */
  function inLine(from, spot) {
    const [down, across] = spot.map((it, axis) => it - from[axis]);
    const angle = (Math.round((Math.atan2(down, across) * 4) / Math.PI) * Math.PI) / 4;
    const way = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    const far = Math.round((down * way[0] + across * way[1]) / (way[0] ** 2 + way[1] ** 2));
    return from.map((it, axis) => it + far * way[axis]);
  }

  /** @param {Spot} from @param {Spot} to */
  function ring(from, to) {
    const both = [`${[from, to]}`, `${[to, from]}`];
    const word = words.find((at) => both.includes(`${ends(board, at)}`));
    hold(undefined);
    if (word === undefined) return say(t("Those letters are no word of the list."));
    game.edit([[word, { digit: YES }]]);
    speak(t("Found: {word}", { word: board.cells[word].name }));
  }

  /** A first touch holds one end, and a second rings the word. @param {Spot} spot */
  function touch(spot, first = anchor) {
    if (first && `${first}` !== `${spot}`) return ring(first, spot);
    hold(first ? undefined : spot);
    say(first ? "" : t("Now choose the word’s other end."));
  }

  /** @param {Spot} start */
  function stroke(start) {
    const [first, from] = [anchor, middle(start)];
    let to = from;
    const isOnBoard = view.squareAt(start) !== undefined;
    return {
      move: (/** @type {Spot} */ spot) => isOnBoard && hold(from, (to = inLine(from, spot))),
      end() {
        if (!isOnBoard || game.state.isSolved) return hold(undefined);
        hold(first);
        return `${to}` === `${from}` ? touch(from) : ring(from, to);
      },
    };
  }
  drag(view, stroke, game.signal);

  const items = words.map((at) => el("li", { dir: "auto" }, board.cells[at].name));
  const title = board.title ? el("h2", { dir: "auto" }, board.title) : undefined;
  return {
    keys: el("div", { class: "sought" }, title, el("ul", { "aria-label": t("Words") }, ...items)),
    tools: [],
    help: [
      [t("Drag"), t("Ring a word from one end to the other")],
      [t("Tap, Space"), t("Choose one end of a word, and then the other")],
      [t("Two fingers"), t("Move a board that is zoomed")],
    ],
    erase() {
      hold(undefined);
      say("");
    },
    actionOf: ({ key, target }) =>
      [" ", "Enter"].includes(key) &&
      target instanceof Node &&
      view.desk.contains(target) &&
      (() => touch(chosen())),
    sync() {
      for (const [at, item] of items.entries()) {
        item.classList.toggle("found", isFound(words[at]));
        item.ariaLabel = isFound(words[at])
          ? t("{word}, found", { word: board.cells[words[at]].name })
          : null;
      }
    },
    contents: (square) => (board.cells[square].clues.length ? t("letter") : t("off the board")),
  };
}
