// Games that this browser keeps. One that is unfinished stays until its player removes it.

/** @import { Board, Change, Entry } from "./types.js" */

/**
 * @typedef {object} Saved
 * @property {Entry[]} entries
 * @property {Change[][]} undos What takes each move back, the latest last.
 * @property {Change[][]} redos
 * @property {number} seconds
 * @property {number} mistakes
 * @property {string[]} [counted] The wrong entries that have counted, as square and digit or mark.
 *   Earlier releases stored no such list.
 * @property {number} hints
 * @property {boolean} isSolved
 * @property {number} at When it was last stored, which tells a tab that another has played on.
 */

const PLACE = `puzzlebook play ${new URL(".", location.href).pathname} `;
const STRICT = "puzzlebook strict";
const LANGUAGE = "puzzlebook language";
const MOST_SOLVED = 200;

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

/** The latest first. @param {"solved" | "unfinished"} kind */
export function codes(kind) {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PLACE))
    .map((key) => key.slice(PLACE.length))
    .map((code) => ({ code, at: 0, isSolved: false, ...peek(code) }))
    .filter(({ isSolved }) => isSolved === (kind === "solved"))
    .sort((a, b) => b.at - a.at)
    .map(({ code }) => code);
}

/** @param {string} code */
export const remove = (code) => attempt(() => localStorage.removeItem(PLACE + code));

/** @param {Board} board @returns {Saved} */
export function fresh({ cells }) {
  const entries = cells.map(({ given }) => ({ digit: given, notes: [], mark: null }));
  const counts = { seconds: 0, mistakes: 0, hints: 0 };
  return { entries, undos: [], redos: [], counted: [], ...counts, isSolved: false, at: 0 };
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
      Array.isArray(saved.counted ?? []) &&
      [saved.seconds, saved.mistakes, saved.hints, saved.at].every(Number.isFinite),
  );
  return saved && isSound ? saved : fresh(board);
}

/** Tells whether it could be kept. Only solved games make room. @param {string} code @param {Saved} saved */
export function keep(code, saved) {
  const at = Math.max(Date.now(), saved.at + 1);
  const text = JSON.stringify({ ...saved, ...(saved.isSolved && { undos: [], redos: [] }), at });
  const write = () =>
    attempt(() => {
      localStorage.setItem(PLACE + code, text);
      return (saved.at = at);
    });
  if (saved.isSolved) codes("solved").slice(MOST_SOLVED).forEach(remove);
  if (write()) return true;
  for (const old of codes("solved").reverse()) {
    if (old !== code) remove(old);
    if (write()) return true;
  }
  return false;
}

/** Whether a wrong digit is a mistake before it breaks a rule. */
export const isStrict = () => attempt(() => localStorage.getItem(STRICT)) === "true";

/** @param {boolean} isOn */
export const setStrict = (isOn) => attempt(() => localStorage.setItem(STRICT, String(isOn)));

/** That of rules, hints and mistakes: the one that was chosen, or else the browser's. */
export const language = () => attempt(() => localStorage.getItem(LANGUAGE)) ?? navigator.language;

/** @param {string} code */
export const setLanguage = (code) => attempt(() => localStorage.setItem(LANGUAGE, code));
