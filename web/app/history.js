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

  constructor() {
    try {
      const { steps, at, origin } = JSON.parse(localStorage.getItem(PLACE) ?? "{}");
      if (typeof steps?.[at]?.text === "string") Object.assign(this, { steps, at, origin });
    } catch {
      // What cannot be read is started afresh.
    }
  }

  /** @returns {Project | undefined} */
  get now() {
    return this.steps[this.at];
  }

  /** @param {Project} project @param {string} typing A run of typing in one place is one step. */
  push(project, typing = "") {
    if (JSON.stringify(project) === JSON.stringify(this.now)) return;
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
      localStorage.setItem(
        PLACE,
        JSON.stringify({ steps, at: this.at - first, origin: this.origin }),
      );
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }
}
