// The project and its earlier states, which outlast a reload.

/** @import { Project } from "./types.js" */

const PLACE = `puzzlebook ${location.pathname}`;
const STEPS = 200;
/** The characters that are stored, well within what browsers allow. */
const ROOM = 1_500_000;

export class History {
  /** @type {Project[]} */
  steps = [];
  at = -1;
  /** What the command was last started on, to tell when that has changed on disk. */
  origin = "";
  /** Whether the last change could be stored. */
  isKept = true;
  #typing = "";
  /** What this tab last read or wrote. */
  #stored = "";

  constructor() {
    this.#load();
  }

  /** Takes up the stored steps, and says whether they were news. */
  #load() {
    try {
      const stored = localStorage.getItem(PLACE) ?? "{}";
      if (stored === this.#stored) return false;
      this.#stored = stored;
      const { steps, at, origin } = JSON.parse(stored);
      if (typeof steps?.[at]?.text !== "string") return false;
      Object.assign(this, { steps, at, origin });
      return true;
    } catch {
      // What cannot be read is started afresh.
      return false;
    }
  }

  /** Keeps what another tab has done meanwhile, as steps before this tab's project. */
  #catchUp() {
    const { now, origin } = this;
    if (!this.#load() || !now) return;
    this.origin = origin;
    this.#typing = "";
    if (JSON.stringify(now) === JSON.stringify(this.now)) return;
    this.steps = [...this.steps.slice(0, this.at + 1), now];
    this.at++;
  }

  /** @returns {Project | undefined} */
  get now() {
    return this.steps[this.at];
  }

  /** @param {Project} project @param {string} typing A run of typing in one place is one step. */
  push(project, typing = "") {
    if (JSON.stringify(project) === JSON.stringify(this.now)) return;
    this.#catchUp();
    const kept = this.at + (typing && typing === this.#typing ? 0 : 1);
    this.steps = [...this.steps.slice(0, kept), project].slice(-STEPS);
    this.at = this.steps.length - 1;
    this.#typing = typing;
    this.store();
  }

  /** @param {number} by */
  can(by) {
    return this.steps[this.at + by] !== undefined;
  }

  /** @param {number} by -1 to undo, 1 to redo. */
  step(by) {
    this.#catchUp();
    if (this.can(by)) this.at += by;
    this.#typing = "";
    this.store();
  }

  store() {
    const reach = Math.floor(
      ROOM / 2 / Math.max(...this.steps.map((step) => step.text.length + 200)),
    );
    const first = Math.max(0, this.at - reach);
    const steps = this.steps.slice(first, this.at + reach + 1);
    try {
      const stored = JSON.stringify({ steps, at: this.at - first, origin: this.origin });
      localStorage.setItem(PLACE, stored);
      [this.#stored, this.isKept] = [stored, true];
    } catch {
      this.isKept = false;
    }
  }
}
