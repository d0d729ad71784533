// The keys of a puzzle that takes digits: those, their notes, and any ships.

import { button, el } from "../dom.js";
import { t } from "../words.js";
import { keysAcross, setNumbers } from "./board.js";
import { tool } from "./tool.js";

/** The keys that fit across the narrowest phone, each wide enough for a finger. */
const MOST_IN_ROW = 6;

/** @param {import("./types.js").Desk} desk @returns {import("./types.js").Hand} */
export function writing({ game, view, say, speak, tell }) {
  const { board } = game;
  let isNoting = false;
  const entry = () => game.state.entries[view.chosen()];

  /** @param {Partial<import("./types.js").Entry>} change */
  function edit(change) {
    game.edit([[view.chosen(), change]]);
    tell(view.chosen());
  }

  /** @param {number} digit */
  function write(digit, isNote = isNoting) {
    const { notes } = entry();
    if (board.cells[view.chosen()].given) say(t("That digit is given. Choose another square."));
    else if (!isNote) edit({ digit });
    else if (entry().digit) say(t("Erase this square’s digit before you make notes in it."));
    else if (notes.includes(digit)) edit({ notes: notes.filter((note) => note !== digit) });
    else edit({ notes: [...notes, digit].sort((a, b) => a - b) });
  }

  /** The digit goes first, then the notes that were under it, and then the mark. */
  function erase() {
    const { digit, notes, mark } = entry();
    if (digit && !board.cells[view.chosen()].given) edit({ digit: 0 });
    else if (notes.length) edit({ notes: [] });
    else if (mark) edit({ mark: null });
    else if (digit) say(t("That digit is given, and stays."));
  }

  /** @param {"ship" | "water"} mark */
  const toggle = (mark) => edit({ mark: entry().mark === mark ? null : mark });

  function switchNotes() {
    isNoting = !isNoting;
    speak(isNoting ? t("Notes on") : t("Notes off"));
  }

  const noting = tool("notes", t("Notes"), "N", switchNotes);
  const [ship, water] = [
    tool("ship", t("Ship"), "S", () => toggle("ship")),
    tool("water", t("Water"), "W", () => toggle("water")),
  ];
  const keys = el(
    "div",
    { class: "digits" },
    ...board.digits.map((sign, at) => button(sign, () => write(at + 1))),
  );
  const count = board.digits.length;
  setNumbers(keys, {
    keys: keysAcross(board),
    "in-row": Math.ceil(count / Math.ceil(count / MOST_IN_ROW)),
  });
  const hasShips = board.ships.length > 0;

  return {
    keys,
    tools: [noting, ...(hasShips ? [ship, water] : [])],
    help: [
      [
        t("{first} to {last}", { first: board.digits[0], last: board.digits[count - 1] }),
        t("Write a digit or, with Shift, a note"),
      ],
      ["N", t("Switch notes on and off")],
      ...(hasShips ? [["S, W", t("Mark a ship, or water")]] : []),
    ],
    erase,
    actionOf({ key, code, shiftKey }) {
      const letter = key.toUpperCase();
      // Shift makes another sign of a figure's key. Where it makes the figure, it asks for no note.
      const typed = board.digits.indexOf(letter) + 1;
      const digit = typed || board.digits.indexOf(code.replace(/^Digit/, "")) + 1;
      if (digit) return () => write(digit, isNoting || (shiftKey && !/\d/.test(key)));
      if (letter === "N") return switchNotes;
      return hasShips && { S: () => toggle("ship"), W: () => toggle("water") }[letter];
    },
    contents(square) {
      const { digit, notes, mark } = game.state.entries[square];
      const signs = (/** @type {number[]} */ digits) =>
        digits.map((it) => board.digits[it - 1]).join(" ");
      const noted = notes.length ? t("notes {digits}", { digits: signs(notes) }) : t("empty");
      const words = [
        digit ? signs([digit]) : noted,
        board.cells[square].given && t("given"),
        mark && t(mark),
      ];
      return words.filter(Boolean).join(", ");
    },
    sync() {
      noting.ariaPressed = String(isNoting);
      ship.ariaPressed = String(entry().mark === "ship");
      water.ariaPressed = String(entry().mark === "water");
      keys.classList.toggle("noting", isNoting);
    },
  };
}
