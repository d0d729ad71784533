// What the engine sends to the play page. `src/api/play.rs` and `src/game` describe each field.

/** @typedef {{ row: number, column: number, name: string, given: number, sees: number[], clues: string[] }} Cell */

/**
 * @typedef {object} Board Its lengths are in squares.
 * @property {string} language The code of its words, one of `languages`.
 * @property {[code: string, name: string][]} languages
 * @property {string} name
 * @property {string} level
 * @property {string} reminder
 * @property {string} rules
 * @property {string[]} digits
 * @property {Cell[]} cells
 * @property {string[]} ships
 * @property {string} svg
 * @property {[number, number]} size
 * @property {[number, number]} corner
 * @property {number} digit_height
 * @property {number} digit_drop
 * @property {[number, number, number, number]} notes_area
 */

/** @typedef {{ digit: number, notes: number[], mark: "ship" | "water" | null }} Entry */
/** @typedef {[square: number, entry: Entry]} Change */
/** @typedef {{ squares: number[], shape: number[], text: string }} Mistake */

/**
 * @typedef {object} Review
 * @property {Mistake[]} mistakes
 * @property {Mistake[]} unseen
 * @property {number[]} wrong_digits
 * @property {number[]} wrong_marks
 * @property {boolean} is_solved
 */

/**
 * @typedef {object} Advice
 * @property {string} look
 * @property {number[]} squares
 * @property {string[]} why
 * @property {number[]} evidence
 * @property {string} action
 * @property {Change[]} changes
 */

export {};
