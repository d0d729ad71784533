// Games that this browser keeps. Each has a place of its own, so that tabs do not undo each other.

/** @import { Board, Change, Entry } from "./types.js" */

/**
 * @typedef {object} Saved
 * @property {Entry[]} entries
 * @property {Change[][]} undos What takes each move back, the latest last.
 * @property {Change[][]} redos
 * @property {number} seconds
 * @property {number} mistakes
 * @property {number} hints
 * @property {boolean} isSolved
 * @property {number} at When it was last played.
 */

const PLACE = `puzzlebook play ${new URL(".", location.href).pathname} `;
const STRICT = "puzzlebook strict";
const GAMES = 40;

/** Storage may be forbidden or full, and what it holds damaged. @template T @param {() => T} act */
function attempt(act) {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** @param {string} code @returns {Saved | undefined} */
export const peek = (code) =>
  attempt(() => JSON.parse(localStorage.getItem(PLACE + code) ?? "")) ?? undefined;

/** The codes of all games, the latest first. */
export function codes() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PLACE))
    .map((key) => ({ code: key.slice(PLACE.length), at: peek(key.slice(PLACE.length))?.at ?? 0 }))
    .sort((a, b) => b.at - a.at)
    .map(({ code }) => code);
}

/** @param {Board} board @returns {Saved} */
export function fresh({ cells }) {
  const entries = cells.map(({ given }) => ({ digit: given, notes: [], mark: null }));
  const counts = { seconds: 0, mistakes: 0, hints: 0 };
  return { entries, undos: [], redos: [], ...counts, isSolved: false, at: 0 };
}

/** The game as it was left, or a fresh one if that does not fit its board. @param {string} code @param {Board} board */
export function load(code, board) {
  const isDigit = (/** @type {number} */ digit) =>
    Number.isInteger(digit) && board.digits[digit - 1];
  const fits = (/** @type {Change} */ [square, { digit, notes, mark }]) =>
    (board.cells[square].given || digit) === digit &&
    (digit === 0 || isDigit(digit)) &&
    notes.every(isDigit) &&
    [null, "ship", "water"].includes(mark);
  const saved = peek(code);
  const isSound = attempt(
    () =>
      saved?.entries.length === board.cells.length &&
      [...saved.entries.entries(), ...saved.undos.flat(), ...saved.redos.flat()].every(fits) &&
      [saved.seconds, saved.mistakes, saved.hints].every(Number.isFinite),
  );
  return saved && isSound ? saved : fresh(board);
}

/** Tells whether it could be kept. @param {string} code @param {Saved} saved */
export function keep(code, saved) {
  return !!attempt(() => {
    if (localStorage.getItem(PLACE + code) === null)
      for (const old of codes().slice(GAMES - 1)) localStorage.removeItem(PLACE + old);
    localStorage.setItem(PLACE + code, JSON.stringify({ ...saved, at: Date.now() }));
    return true;
  });
}

/** Whether a wrong digit is a mistake before it breaks a rule. */
export const isStrict = () => attempt(() => localStorage.getItem(STRICT)) === "true";

/** @param {boolean} isOn */
export const setStrict = (isOn) => attempt(() => localStorage.setItem(STRICT, String(isOn)));
