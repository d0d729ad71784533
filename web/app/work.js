// The book being made: changes to it, in the order that they were asked for, and what the engine says of it.

import { newSeed, today } from "./basics.js";
import { ask, faultsOf, Refusal } from "./engine/engine.js";
import { History } from "./history.js";
import * as shelf from "./shelf.js";

/** @import { Change, Fault, Planned, Project, Table } from "./types.js" */

const FILE_BYTES = 64 * 2 ** 20;

/** It sends `change` when there is something new to show, and `planned` when pages can be drawn. */
export class Work extends EventTarget {
  history = new History();
  /** The values of the last text that was TOML. @type {Table} */
  values = {};
  isToml = true;
  /** @type {Record<string, string[]>} */
  offers = {};
  /** @type {Fault[]} */
  faults = [];
  /** The last project that had no fault, whose pages stay in view. @type {Project | undefined} */
  sound;
  /** @type {import("./types.js").Figures | undefined} */
  figures;
  /** Whether another seed could make a difference. */
  hasNewPuzzles = true;
  /** How many of its puzzles no seed or release can change. */
  keptCount = 0;
  /** Values that a click took out of this book, for the click that undoes it. @type {Map<string, unknown>} */
  aside = new Map();
  /** Aborted by the next change. */
  turn = new AbortController();
  /** The changes that are not yet planned. */
  pending = 0;
  #queue = Promise.resolve();
  #areFilesKept = true;

  get project() {
    return /** @type {Project} */ (this.history.now);
  }

  get isDaily() {
    return this.values.daily !== undefined && this.values.calendar === undefined;
  }

  get errors() {
    return this.faults.filter((fault) => !fault.isWarning);
  }

  get isKept() {
    return this.history.isKept && this.#areFilesKept;
  }

  /** Resolves when every change so far has been planned. */
  settled() {
    return this.#queue;
  }

  /** @param {Change[]} changes @param {string} [typing] */
  edit(changes, typing) {
    return this.#change(async () => this.history.push(await edited(this.project, changes), typing));
  }

  /** @param {Partial<Project>} part @param {string} [typing] */
  replace(part, typing) {
    return this.#change(() => this.history.push({ ...this.project, ...part }, typing));
  }

  /** @param {number} by */
  step(by) {
    return this.#change(() => {
      const before = this.project.name;
      this.history.step(by);
      if (this.project.name !== before) this.#forget();
    });
  }

  refresh() {
    return this.#change(() => {});
  }

  /** Adds files, and makes the changes that name them, as one step. @param {File[]} files @param {Change[]} changes */
  addFiles(files, changes = []) {
    return this.#change(async () => {
      const project = {
        ...this.project,
        files: { ...this.project.files, ...(await this.#shelve(files)) },
      };
      this.history.push(await edited(project, changes));
    });
  }

  /**
   * Fixes its puzzles, or those of a file, and replaces some. It rejects if the engine refuses.
   * @param {{ from?: File, replace?: number[], pupil?: string }} options
   * @param {{ signal?: AbortSignal, progress?: import("./types.js").Progress }} [job]
   * @returns {Promise<Fault[]>} Its warnings.
   */
  async keep({ from, ...options }, job) {
    await this.settled();
    const before = this.project;
    const files = { ...before.files, ...(await this.#shelve(from ? [from] : [])) };
    const request = { op: "keep", project: { ...before, files }, from: from?.name, ...options };
    const { text, name, bytes, warnings } = await ask(request, job);
    const kept = await this.#shelve([new File([bytes], name)]);
    await this.replace({ text, files: { ...before.files, ...kept } });
    return warnings;
  }

  /**
   * Starts on another book. The last is one undo away.
   * @param {{ name: string, text: string, files: [string, number][], bytes: Uint8Array<ArrayBuffer> }} opened
   * @param {{ more?: File[] }} [options]
   */
  open({ name, text, files, bytes }, { more = [] } = {}) {
    let end = 0;
    const own = files.map(([name, size]) => {
      end += size;
      return new File([bytes.subarray(end - size, end)], name);
    });
    return this.#change(async () => {
      const files = await this.#shelve([...own, ...more]);
      this.history.push({ name, text, files, chance: newSeed(), dates: [today(), 7] });
      this.#forget();
    });
  }

  /** Shows what was found after planning. @param {Fault[]} errors @param {Fault[]} warnings */
  report(errors, warnings = []) {
    this.faults = [...errors, ...warnings.map((warning) => ({ ...warning, isWarning: true }))];
    this.dispatchEvent(new Event("change"));
  }

  #forget() {
    [this.sound, this.figures, this.values] = [undefined, undefined, {}];
    this.aside.clear();
    this.dispatchEvent(new Event("opened"));
  }

  /** @param {File[]} files */
  async #shelve(files) {
    const entries = [];
    for (const file of files) {
      if (file.size > FILE_BYTES) {
        const cause = `\`${file.name}\` is larger than the limit of 64 MB`;
        throw new Refusal([{ cause, hint: "check that it is the right file", remedies: [] }]);
      }
      const { id, isKept } = await shelf.put(file);
      this.#areFilesKept &&= isKept;
      entries.push([file.name, id]);
    }
    return Object.fromEntries(entries);
  }

  /** @param {() => unknown} make */
  #change(make) {
    this.turn.abort();
    const turn = new AbortController();
    this.turn = turn;
    this.pending++;
    this.dispatchEvent(new Event("busy"));
    this.#queue = this.#queue.then(async () => {
      try {
        await make();
      } catch (error) {
        this.dispatchEvent(new CustomEvent("refused", { detail: faultsOf(error) }));
      }
      const planned = this.history.now && (await this.#plan(turn.signal));
      this.pending--;
      if (!planned || turn.signal.aborted) return;
      this.isToml = planned.values !== null;
      this.values = planned.values ?? this.values;
      this.offers = planned.offers ?? this.offers;
      this.hasNewPuzzles = planned.hasNewPuzzles ?? true;
      this.keptCount = planned.keptCount ?? 0;
      if (planned.figures) [this.sound, this.figures] = [this.project, planned.figures];
      this.report(planned.errors ?? [], planned.warnings);
      this.dispatchEvent(new Event("planned"));
    });
    return this.#queue;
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

/** @param {Project} project @param {Change[]} changes @returns {Promise<Project>} */
async function edited(project, changes) {
  if (!changes.length) return project;
  return { ...project, text: (await ask({ op: "edit", text: project.text, changes })).text };
}
