// The screen of one game: the board, the keys and the clock.

import { clock } from "../basics.js";
import { el, fill, icon, iconButton } from "../dom.js";
import { t } from "../words.js";
import { setNumbers } from "./board.js";
import { help, pause, share } from "./dialogs.js";
import { grid } from "./grid.js";
import { marking } from "./marking.js";
import { messages } from "./messages.js";
import { searching } from "./searching.js";
import { tool } from "./tool.js";
import { tracing } from "./tracing.js";
import { writing } from "./writing.js";

/** @type {Record<string, [down: number, right: number, isToEnd?: boolean]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -1, true],
  End: [0, 1, true],
  PageUp: [-1, 0, true],
  PageDown: [1, 0, true],
};

/** @param {import("./types.js").Desk} desk */
function handFor(desk) {
  const { marking: signs, start } = desk.game.board;
  if (start !== null) return tracing(desk, start);
  if (signs?.line === "ring") return searching(desk);
  return signs ? marking(desk, signs) : writing(desk);
}

/**
 * @param {import("./game.js").Game} game
 * @param {import("../types.js").Fault[]} warnings
 */
export function table(game, warnings) {
  const { board, signal } = game;
  let remark = "";
  const view = grid(
    game,
    () => say(""),
    (square) => hand.contents(square),
  );
  const said = messages(game, view, warnings);
  const spoken = el("p", { class: "unseen", "aria-live": "polite" });

  /** @param {string} text */
  function say(text) {
    remark = text;
    sync();
  }

  /** For a screen reader. @param {string} text */
  function speak(text) {
    fill(spoken, text);
    say("");
  }

  /** @param {number} square */
  const tell = (square) => speak(`${board.cells[square].name}: ${hand.contents(square)}`);
  const desk = { game, view, say, speak, tell };
  const hand = handFor(desk);

  /** @param {"undos" | "redos"} from */
  function step(from) {
    const square = game.step(from);
    if (square === undefined) return;
    view.choose(square, view.desk.contains(document.activeElement));
    tell(view.chosen());
  }

  const [undo, redo] = [
    tool("undo", t("Undo"), "Control+Z", () => step("undos")),
    tool("redo", t("Redo"), "Control+Y", () => step("redos")),
  ];

  const pad = el(
    "fieldset",
    // The board keeps the focus, so that the mouse and the keyboard can be mixed.
    { class: "pad", "aria-label": t("Keys"), mousedown: (event) => event.preventDefault() },
    hand.keys,
    el(
      "div",
      { class: "tools" },
      undo,
      redo,
      tool("erase", t("Erase"), "Backspace", hand.erase),
      ...hand.tools,
      tool("hint", t("Hint"), "H", () => game.nextHint()),
    ),
  );

  /** @param {KeyboardEvent} event @returns {(() => unknown) | false | undefined} */
  function actionOf(event) {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const letter = key.toUpperCase();
    if (altKey) return undefined;
    if (ctrlKey || metaKey) {
      if (letter === "Z") return () => step(shiftKey ? "redos" : "undos");
      return letter === "Y" && (() => step("redos"));
    }
    const own = !game.state.isSolved && hand.actionOf(event);
    if (own) return own;
    if (key in MOVES) return !said.element.matches(":focus") && (() => view.go(...MOVES[key]));
    if (game.state.isSolved) return undefined;
    if (["Backspace", "Delete", "0"].includes(key)) return hand.erase;
    if (key === "Escape") return () => game.closeHint();
    return letter === "H" && (() => game.nextHint());
  }
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    const action = !document.querySelector("dialog[open]") && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", keydown, { signal });

  const [time, mistakes] = [el("span", { role: "timer" }), el("dd")];
  let ticked = performance.now();
  const tick = () => {
    // A computer that slept was not being played on.
    const passed = Math.min(performance.now() - ticked, 2000) / 1000;
    ticked = performance.now();
    if (!document.hidden && !game.state.isSolved && !document.querySelector("dialog.paused"))
      game.state.seconds += passed;
    if (time.textContent !== clock(game.state.seconds)) fill(time, clock(game.state.seconds));
  };
  const ticking = setInterval(tick, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));

  const main = setNumbers(el("main", {}, view.desk, said.element, pad, spoken), {
    wide: board.size[0],
    high: board.size[1],
  });
  /** @type {unknown} */
  let hinted;
  function sync() {
    const { undos, redos, isSolved } = game.state;
    main.dataset.pending = String(game.pending);
    // A key that is disabled would lose the focus.
    undo.ariaDisabled = String(isSolved || !undos.length);
    redo.ariaDisabled = String(isSolved || !redos.length);
    hand.sync();
    if (isSolved && pad.contains(document.activeElement)) view.focus();
    pad.disabled = isSolved;
    fill(mistakes, String(game.state.mistakes));
    tick();
    view.sync();
    said.sync(remark);
    const first = game.hint?.advice.squares[0];
    if (first !== undefined && hinted !== game.hint) view.reveal(first);
    hinted = game.hint;
  }
  game.addEventListener("change", sync, { signal });
  game.check();

  document.title = `${board.name} · Puzzlebook`;
  const figure = (/** @type {string} */ name, /** @type {HTMLElement} */ value) =>
    el("div", {}, el("dt", {}, name), value);
  return el(
    "div",
    { class: "playing" },
    el(
      "header",
      {},
      el(
        "a",
        { class: "brand", href: "#", "aria-label": t("All puzzles"), title: t("All puzzles") },
        icon("back"),
        el("img", { src: "icon.svg", alt: "" }),
        el("span", {}, t("All puzzles")),
      ),
      el("h1", { tabindex: -1 }, board.name),
      el(
        "dl",
        {},
        figure(t("Level"), el("dd", {}, board.level)),
        figure(t("Time"), el("dd", {}, time)),
        figure(t("Mistakes"), mistakes),
      ),
      el(
        "div",
        { class: "corner" },
        view.zoom,
        iconButton("pause", t("Pause"), pause),
        iconButton("share", t("Share"), () => share(game)),
        iconButton("help", t("How to play"), () => help(game, hand.help)),
      ),
    ),
    main,
  );
}
