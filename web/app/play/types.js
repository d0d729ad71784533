// What the engine sends to the play page. `src/api/play.rs` and `src/game` describe each field.

/** @typedef {{ row: number, column: number, name: string, given: number, sees: number[], clues: string[], line: number[][] | null }} Cell */
/** @typedef {"black" | "shade" | "star" | "tent" | "track" | "line" | "bridge" | "rail" | "ring" | "way"} Sign */

/**
 * @typedef {object} Board Its lengths are in squares.
 * @property {string} language The code of its words.
 * @property {string} name
 * @property {string | null} title
 * @property {number | null} start
 * @property {string} level
 * @property {string} reminder
 * @property {string} rules
 * @property {string[]} digits
 * @property {{ square: Sign | null, line: Sign | null } | null} marking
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
 * @property {string | null} [picture]
 * @property {string | null} [message]
 */

/** @typedef {{ square: number, digits: number[], struck: number[] }} Candidates */

/**
 * @typedef {object} Advice
 * @property {string} look
 * @property {number[]} squares
 * @property {string[]} why
 * @property {number[]} evidence
 * @property {Candidates[]} candidates
 * @property {string} action
 * @property {Change[]} changes
 */

// The rest is the page's own.

/** @typedef {number[]} Spot So many squares down and across. */
/** @typedef {ReturnType<typeof import("./grid.js").grid>} View */

/**
 * @typedef {object} Desk What a hand plays on.
 * @property {import("./game.js").Game} game
 * @property {View} view
 * @property {(text: string) => void} say Why a key did nothing.
 * @property {(text: string) => void} speak For a screen reader.
 * @property {(square: number) => void} tell The same for what a square now holds.
 */

/**
 * @typedef {object} Hand One way to make moves: by writing digits, marking, ringing words or tracing a way.
 * @property {HTMLElement} keys
 * @property {HTMLElement[]} tools
 * @property {string[][]} help Each key, and what it does.
 * @property {() => void} erase
 * @property {(event: KeyboardEvent) => (() => unknown) | false | undefined} actionOf
 * @property {(square: number) => string} contents What a square holds, in words.
 * @property {() => void} sync
 */

export {};
