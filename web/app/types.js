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
 * @property {string[]} onlyForSheets
 * @property {string[]} pictured The keys whose choices have pictures.
 * @property {string[]} pasted The keys whose files can be typed or pasted.
 * @property {string[]} leading The keys that come first in a book that has them.
 * @property {Table} wording
 * @property {{ name: string, title: string, purpose: string, isDaily: boolean }[]} presets
 */

/** @typedef {{ [key: string]: Value }} Table */
/** @typedef {string | Values | Table | undefined} Value A single value is always text. */
/** @typedef {Value[]} Values */

/** @typedef {{ key: string, to?: unknown, swap?: number, on?: boolean }} Change */

/**
 * @typedef {object} Edit What a user typed or chose, as plain data.
 * @property {Change[]} [changes]
 * @property {Partial<Project>} [part]
 * @property {{ name: string, text: string }} [file]
 * @property {string} [run] The run of typing that it is part of.
 */

/**
 * @typedef {object} Fault
 * @property {string} cause
 * @property {string | null} [hint]
 * @property {{ cause: string, hint: string | null }} [spec] The same in the words of the spec, for its own tab.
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
 * @property {string} [title] With its volume.
 * @property {string[]} [wanted]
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
 * @property {Record<string, Leaf>} places Where what a key decides starts.
 * @property {[place: number, number: number][][]} puzzles Those on each page that is drawn.
 * @property {Fault[]} warnings
 * @property {(string | null)[]} drawn
 */

/**
 * @typedef {object} Project
 * @property {string} name
 * @property {string} text
 * @property {Record<string, string>} files The ID of each file, by its name.
 * @property {number} chance
 * @property {[string, number]} dates
 */

/** @typedef {{ name: string, text: string, files: [string, number][], bytes: Uint8Array<ArrayBuffer> }} Opened */

/**
 * @typedef {object} Book A project with its history, as the shelf keeps it.
 * @property {string} id
 * @property {number} revision
 * @property {number} changed When it was last edited.
 * @property {Project[]} steps
 * @property {number} at
 * @property {string} run The run of typing that its last step is from.
 * @property {string[]} applied The keys of the latest edits from the journal.
 * @property {string[]} blobs The IDs of all the files that it has had.
 * @property {string} [title] As the engine last read it.
 * @property {string} [label] What its user calls it, which is never printed.
 * @property {string} [sheetsUntil] The last day of the daily sheets that were downloaded.
 * @property {{ id: string, stamp: string, files: Project["files"] }} [source] The spec on disk that it is, as that last was.
 */

/** @typedef {(done: number, total: number) => void} Progress */
/** @typedef {(request: Uint8Array<ArrayBuffer>, signal?: AbortSignal, progress?: Progress) => Promise<Uint8Array<ArrayBuffer>>} Link */

export {};
