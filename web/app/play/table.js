// The screen of one game: the board, the keys and the clock.

import { clock } from "../basics.js";
import { button, el, fill, icon, iconButton } from "../dom.js";
import { keysAcross, setNumbers } from "./board.js";
import { help, pause, share } from "./dialogs.js";
import { grid } from "./grid.js";
import { messages } from "./messages.js";

/** The keys that fit across the narrowest phone, each wide enough for a finger. */
const MOST_IN_ROW = 6;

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

/**
 * @param {import("./game.js").Game} game
 * @param {import("../types.js").Fault[]} warnings
 */
export function table(game, warnings) {
  const { board, signal } = game;
  let [isNoting, remark] = [false, ""];
  const view = grid(game, () => say(""));
  const said = messages(game, view, warnings);
  const spoken = el("p", { class: "unseen", "aria-live": "polite" });
  const entry = () => game.state.entries[view.chosen()];

  /** @param {string} text */
  function say(text) {
    remark = text;
    sync();
  }

  /** @param {Partial<import("./types.js").Entry>} change */
  function edit(change) {
    remark = "";
    game.edit(view.chosen(), change);
    tell(view.chosen());
  }

  /** @param {number} square */
  const tell = (square) => fill(spoken, `${board.cells[square].name}: ${view.contents(square)}`);

  /** @param {number} digit */
  function write(digit, isNote = isNoting) {
    const { notes } = entry();
    if (board.cells[view.chosen()].given) say("That digit is given. Choose another square.");
    else if (!isNote) edit({ digit });
    else if (entry().digit) say("Erase this square’s digit before you make notes in it.");
    else if (notes.includes(digit)) edit({ notes: notes.filter((note) => note !== digit) });
    else edit({ notes: [...notes, digit].sort((a, b) => a - b) });
  }

  /** The digit goes first, then the notes that were under it, and then the mark. */
  function erase() {
    const { digit, notes, mark } = entry();
    if (digit && !board.cells[view.chosen()].given) edit({ digit: 0 });
    else if (notes.length) edit({ notes: [] });
    else if (mark) edit({ mark: null });
    else if (digit) say("That digit is given, and stays.");
  }

  /** @param {"ship" | "water"} mark */
  const toggle = (mark) => edit({ mark: entry().mark === mark ? null : mark });

  function switchNotes() {
    isNoting = !isNoting;
    fill(spoken, isNoting ? "Notes on" : "Notes off");
    sync();
  }

  /** @param {"undos" | "redos"} from */
  function step(from) {
    const square = game.step(from);
    if (square === undefined) return;
    view.choose(square, view.desk.contains(document.activeElement));
    tell(square);
  }

  /** @param {import("../dom.js").Icon} name @param {string} label @param {string} key @param {() => unknown} click */
  const tool = (name, label, key, click) =>
    el("button", { type: "button", "aria-keyshortcuts": key, click }, icon(name), label);
  const [undo, redo] = [
    tool("undo", "Undo", "Control+Z", () => step("undos")),
    tool("redo", "Redo", "Control+Y", () => step("redos")),
  ];
  const noting = tool("notes", "Notes", "N", switchNotes);
  const [ship, water] = [
    tool("ship", "Ship", "S", () => toggle("ship")),
    tool("water", "Water", "W", () => toggle("water")),
  ];
  const digits = el(
    "div",
    { class: "digits" },
    ...board.digits.map((sign, at) => button(sign, () => write(at + 1))),
  );
  const count = board.digits.length;
  setNumbers(digits, {
    keys: keysAcross(board),
    "in-row": Math.ceil(count / Math.ceil(count / MOST_IN_ROW)),
  });
  const pad = el(
    "fieldset",
    // The board keeps the focus, so that the mouse and the keyboard can be mixed.
    { class: "pad", "aria-label": "Keys", mousedown: (event) => event.preventDefault() },
    digits,
    el(
      "div",
      { class: "tools" },
      undo,
      redo,
      tool("erase", "Erase", "Backspace", erase),
      noting,
      ...(board.ships.length ? [ship, water] : []),
      tool("hint", "Hint", "H", () => game.nextHint()),
    ),
  );

  /** @param {KeyboardEvent} event @returns {(() => unknown) | false | undefined} */
  function actionOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
    const letter = key.toUpperCase();
    if (altKey) return undefined;
    if (ctrlKey || metaKey) {
      if (letter === "Z") return () => step(shiftKey ? "redos" : "undos");
      return letter === "Y" && (() => step("redos"));
    }
    if (key in MOVES) return !said.element.matches(":focus") && (() => view.go(...MOVES[key]));
    if (game.state.isSolved) return undefined;
    // Shift makes another sign of a figure's key. Where it makes the figure, it asks for no note.
    const typed = board.digits.indexOf(letter) + 1;
    const digit = typed || board.digits.indexOf(code.replace(/^Digit/, "")) + 1;
    if (digit) return () => write(digit, isNoting || (shiftKey && !/\d/.test(key)));
    if (["Backspace", "Delete", "0"].includes(key)) return erase;
    if (key === "Escape") return () => game.closeHint();
    if (letter === "N") return switchNotes;
    if (letter === "H") return () => game.nextHint();
    if (!board.ships.length) return undefined;
    return { S: () => toggle("ship"), W: () => toggle("water") }[letter];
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
    noting.ariaPressed = String(isNoting);
    ship.ariaPressed = String(entry().mark === "ship");
    water.ariaPressed = String(entry().mark === "water");
    digits.classList.toggle("noting", isNoting);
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
        { class: "brand", href: "#", "aria-label": "All puzzles", title: "All puzzles" },
        icon("back"),
        el("img", { src: "icon.svg", alt: "" }),
        el("span", {}, "All puzzles"),
      ),
      el("h1", { tabindex: -1 }, board.name),
      el(
        "dl",
        {},
        figure("Level", el("dd", {}, board.level)),
        figure("Time", el("dd", {}, time)),
        figure("Mistakes", mistakes),
      ),
      el(
        "div",
        { class: "corner" },
        view.zoom,
        iconButton("pause", "Pause", pause),
        iconButton("share", "Share", () => share(game)),
        iconButton("help", "How to play", () => help(game)),
      ),
    ),
    main,
  );
}
