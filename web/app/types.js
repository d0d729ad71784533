// What the engine sends and takes. `src/studio` has the other side.

/** @typedef {{ value: string, label: string, help: string, covers: string[] }} Choice */

/**
 * @typedef {{ kind: "switch" | "text" | "paragraphs" | "length" | "date" }
 *   | { kind: "number", least: number, most: number, whole: boolean }
 *   | { kind: "choice", choices: Choice[], other: string | null }
 *   | { kind: "several" | "colour", choices: Choice[] }
 *   | { kind: "file", endings: string[] }
 *   | { kind: "list", of: Form }
 *   | { kind: "table" | "tables" | "wording", keys: Key[] }} Form
 */

/**
 * @typedef {object} Key
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {Form[]} forms
 * @property {{ kind: "nothing" | "value" | "depends" | "needed" | "off", text?: string }} absent
 * @property {boolean} common
 * @property {string | null} topic
 */

/**
 * @typedef {object} Catalogue
 * @property {Key[]} keys
 * @property {string[]} onlyForBooks
 * @property {string[]} pictured The keys whose choices have pictures.
 * @property {Table} wording
 * @property {{ name: string, title: string, purpose: string }[]} presets
 */

/** @typedef {{ [key: string]: Value }} Table */
/** @typedef {string | Values | Table | undefined} Value A single value is always text. */
/** @typedef {Value[]} Values */

/** @typedef {{ key: string, to?: unknown, swap?: number }} Change */

/**
 * @typedef {object} Fault
 * @property {string} cause
 * @property {string | null} [hint]
 * @property {string | null} [file]
 * @property {number | null} [line]
 * @property {string | null} [key]
 * @property {{ label: string, changes: Change[] }[]} remedies
 * @property {boolean} [isWarning]
 */

/**
 * @typedef {object} Figures
 * @property {number} puzzles
 * @property {number} pages
 * @property {boolean} has_spreads
 * @property {boolean} has_separate_answers
 * @property {[number, number]} page_mm
 * @property {number} least_square_mm
 * @property {number} most_square_mm
 * @property {number | null} spine_mm
 * @property {[number, number] | null} cover_mm
 */

/**
 * @typedef {object} Planned
 * @property {Table | null} values
 * @property {Record<string, string[]> | null} offers
 * @property {Figures} [figures]
 * @property {boolean} [hasNewPuzzles]
 * @property {number} [keptCount]
 * @property {Fault[]} [warnings]
 * @property {Fault[]} [errors]
 */

/** @typedef {{ part: "book" | "answers" | "cover", number: number }} Leaf */

/**
 * @typedef {object} Paged
 * @property {Figures} figures
 * @property {number} answers
 * @property {{ title: string, page: number }[]} headings
 * @property {number} firstPuzzles
 * @property {Fault[]} warnings
 * @property {(string | null)[]} drawn
 */

/**
 * @typedef {object} Project
 * @property {string} name
 * @property {string} text
 * @property {Record<string, string>} files The ID of each file on the shelf, by its name.
 * @property {number} chance
 * @property {[string, number]} dates
 */

/** @typedef {(done: number, total: number) => void} Progress */
/** @typedef {(request: Uint8Array<ArrayBuffer>, signal?: AbortSignal, progress?: Progress) => Promise<Uint8Array<ArrayBuffer>>} Link */

export {};
