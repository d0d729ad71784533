// The book being made: changes to it, in the order that they were asked for, and what the engine says of it.

import * as blobs from "./blobs.js";
import { ask, faultsOf } from "./engine/engine.js";
import * as history from "./history.js";
import * as journal from "./journal.js";
import * as shelf from "./shelf.js";
import { flushTyping } from "./typing.js";

/** @import { Book, Change, Edit, Fault, Planned, Project, Table } from "./types.js" */

/** How many edits a book remembers having had, so that a second tab does not make them again. */
const APPLIED = 500;

/** It sends `change` when there is something new to show, and `planned` when pages can be drawn. */
export class Work extends EventTarget {
  /** @type {Book | undefined} */
  book;
  /** The values of the last text that was TOML. @type {Table} */
  values = {};
  isToml = true;
  /** The choices that would not be refused, for the keys that have others. @type {Record<string, string[]>} */
  offers = {};
  /** @type {Fault[]} */
  faults = [];
  /** The last project that had no fault, whose pages stay in view. @type {Project | undefined} */
  sound;
  /** @type {import("./types.js").Figures | undefined} */
  figures;
  /** Whether another seed could make a difference, once no puzzles are kept. */
  hasNewPuzzles = true;
  /** How many of its puzzles no seed or release can change. */
  keptCount = 0;
  /** The files that its spec names and it lacks. @type {string[]} */
  wanted = [];
  /** Values that a menu took out of this book, for the choice that undoes it. @type {Map<string, unknown>} */
  aside = new Map();
  /** Aborted by the next change. */
  turn = new AbortController();
  /** The changes that are not yet planned. */
  pending = 0;
  /** That of the book that is open, or will be once the queue gets to it. */
  id = "";
  #queue = Promise.resolve();

  constructor() {
    super();
    const catchUp = async () => {
      const stored = this.book && (await shelf.get(this.id));
      if (this.book && stored?.revision !== this.book.revision) this.refresh();
    };
    shelf.channel.addEventListener("message", catchUp);
    // A tab that the browser had put to sleep heard nothing.
    document.addEventListener("visibilitychange", catchUp);
  }

  get project() {
    return history.now(/** @type {Book} */ (this.book));
  }

  get isDaily() {
    return this.values.daily !== undefined && this.values.calendar === undefined;
  }

  get errors() {
    return this.faults.filter((fault) => !fault.isWarning);
  }

  /** Resolves when every change so far has been planned. */
  settled() {
    flushTyping();
    return this.#queue;
  }

  /** Turns to a book of the shelf, and makes the edits that it is still owed. @param {Book} book */
  open(book) {
    flushTyping();
    this.id = book.id;
    const opened = this.#change(() => {
      [this.book, this.sound, this.figures, this.values] = [book, undefined, undefined, {}];
      [this.faults, this.offers] = [[], {}];
      this.aside.clear();
      this.dispatchEvent(new Event("opened"));
    });
    const owed = journal.unsent(book.id).map(([key, edit]) => this.#apply(key, edit));
    return Promise.all([opened, ...owed]);
  }

  close() {
    flushTyping();
    this.turn.abort();
    this.id = "";
  }

  /** @param {Change[]} changes @param {string} [run] Of typing. */
  edit(changes, run) {
    // A remedy for a day without an issue moves the dates, which are not in the spec.
    const day = changes.find(({ key }) => key === "dates")?.to;
    return this.write(
      day ? { part: { dates: [String(day), this.project.dates[1]] } } : { changes, run },
    );
  }

  /** @param {Edit} edit */
  write(edit) {
    return this.#apply(journal.note(this.id, edit), edit);
  }

  /** @param {number} by -1 to undo, 1 to redo. */
  step(by) {
    flushTyping();
    return this.mark((book) => history.stepped(book, by));
  }

  /** Changes the book's record, and not its project. @param {(book: Book) => Book} change */
  mark(change) {
    const { id } = this;
    return this.#change(() => shelf.update(id, change));
  }

  refresh() {
    return this.#change(() => {});
  }

  /** Makes a step of whatever `make` gives for the project as it then is. It rejects if `make` does. @param {(project: Project) => Promise<Project>} make */
  make(make) {
    flushTyping();
    const { id } = this;
    return new Promise((resolve, reject) => {
      const done = this.#change(() => push(id, make).catch(reject));
      done.then(resolve);
    });
  }

  /** Shows what was found after planning. @param {Fault[]} errors @param {Fault[]} warnings */
  report(errors, warnings = []) {
    this.faults = [...errors, ...warnings.map((warning) => ({ ...warning, isWarning: true }))];
    this.dispatchEvent(new Event("change"));
  }

  /** Tells the user why something could not be done. @param {unknown} error */
  refuse(error) {
    this.dispatchEvent(new CustomEvent("refused", { detail: faultsOf(error) }));
  }

  /** @param {string} key @param {Edit} edit */
  #apply(key, { changes = [], part, file, run }) {
    const { id } = this;
    const make = async (/** @type {Project} */ project) => {
      const typed = file && { [file.name]: await blobs.put(new Blob([file.text])) };
      return edited({ ...project, files: { ...project.files, ...typed }, ...part }, changes);
    };
    return this.#change(() => push(id, make, run, key).finally(() => journal.strike(key)));
  }

  /** @param {() => unknown} make */
  #change(make) {
    this.turn.abort();
    const [turn, { id }] = [new AbortController(), this];
    this.turn = turn;
    this.pending++;
    this.dispatchEvent(new Event("busy"));
    this.#queue = this.#queue.then(async () => {
      try {
        await make();
      } catch (error) {
        this.refuse(error);
      }
      const book = id === this.id ? await shelf.get(id) : undefined;
      if (id && id === this.id && !book) this.dispatchEvent(new Event("deleted"));
      if (book) this.book = book;
      const planned = book && (await this.#plan(turn.signal));
      this.pending--;
      if (planned && !turn.signal.aborted) await this.#show(planned);
    });
    return this.#queue;
  }

  /** @param {Planned} planned */
  async #show(planned) {
    this.isToml = planned.values !== null;
    this.values = planned.values ?? this.values;
    this.offers = planned.offers ?? this.offers;
    this.keptCount = planned.keptCount ?? 0;
    this.hasNewPuzzles = (planned.hasNewPuzzles ?? true) || this.keptCount > 0;
    this.wanted = planned.wanted ?? [];
    if (planned.figures) [this.sound, this.figures] = [this.project, planned.figures];
    const { title = this.book?.title } = planned;
    const isRetitled = title !== this.book?.title;
    if (this.book) this.book.title = title;
    this.report(planned.errors ?? [], planned.warnings);
    this.dispatchEvent(new Event("planned"));
    // The shelf lists its books before the engine has read any.
    const stored = isRetitled && (await shelf.update(this.id, (it) => ({ ...it, title })));
    // Any other revision has another tab's edit, which is still to be caught up with.
    if (stored && stored.revision - 1 === this.book?.revision) this.book = stored;
  }

  /** @param {AbortSignal} signal @returns {Promise<Planned>} */
  #plan(signal) {
    const failed = (/** @type {unknown} */ error) => ({
      values: this.values,
      offers: null,
      errors: faultsOf(error),
    });
    return ask({ op: "plan", project: this.project }, { signal }).catch(failed);
  }
}

/**
 * Adds a step to a book as it is stored, so that no tab works from a stale copy. If another tab
 * gets in first, the step is made again on top of that one's.
 * @param {string} id @param {(project: Project) => Promise<Project>} make @param {string} [run] @param {string} [key] The edit's in the journal.
 */
async function push(id, make, run, key) {
  for (;;) {
    const base = await shelf.get(id);
    if (!base || (key && base.applied.includes(key))) return;
    const project = await make(history.now(base));
    const stored = await shelf.update(id, (book) => {
      if (book.revision !== base.revision) return undefined;
      const applied = key ? [...book.applied, key].slice(-APPLIED) : book.applied;
      return { ...history.pushed(book, project, run), applied, changed: Date.now() };
    });
    if (stored) return;
  }
}

/** @param {Project} project @param {Change[]} changes @returns {Promise<Project>} */
export async function edited(project, changes) {
  if (!changes.length) return project;
  return { ...project, text: (await ask({ op: "edit", text: project.text, changes })).text };
}
