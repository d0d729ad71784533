// One game: its moves, and what the engine says of them. It knows no rule.

import { ask, faultsOf } from "../engine/engine.js";
import { language } from "./language.js";
import * as saved from "./saved.js";

/** @import { Advice, Board, Change, Entry, Mistake, Review } from "./types.js" */

/** @param {object} question @param {Parameters<typeof ask>[1]} [options] */
export const askPlay = (question, options) =>
  ask({ op: "play", language: language(), ...question }, options);

/** The moves that can be undone. */
const MOVES = 500;
/** The first and the longest wait before a review that failed is asked for again, in milliseconds. */
const [SOON, LATE] = [1000, 30_000];
/** Where to look, why, and the move. */
export const STAGES = 3;

/** @param {Entry} a @param {Entry} b */
const isSame = (a, b) => a.digit === b.digit && a.mark === b.mark && `${a.notes}` === `${b.notes}`;

/**
 * It sends "change" whenever there is something new to show. Several tabs may show one game: each
 * takes up what is stored before it acts, and only the one that was last played in stores anything.
 */
export class Game extends EventTarget {
  /** @type {Review} */
  review = { mistakes: [], unseen: [], wrong_digits: [], wrong_marks: [], is_solved: false };
  /** @type {{ advice: Advice, stage: number } | undefined} */
  hint;
  /** Why the engine last gave no answer. @type {import("../types.js").Fault[]} */
  faults = [];
  /** The questions that the engine has yet to answer. */
  pending = 0;
  isKept = true;
  isStrict = saved.isStrict();
  #isFollowing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /** @param {string} code @param {Board} board @param {AbortSignal} signal Aborted when the player leaves. */
  constructor(code, board, signal) {
    super();
    this.code = code;
    this.board = board;
    this.signal = signal;
    this.state = saved.load(code, board);
    // A tab that was frozen has missed what others stored.
    for (const event of ["storage", "pageshow"])
      addEventListener(event, () => this.#follow(), { signal });
    addEventListener("pagehide", () => this.#keep(), { signal });
    document.addEventListener("visibilitychange", () => this.#keep(), { signal });
    signal.addEventListener("abort", () => [clearTimeout(this.#retry), this.#keep()]);
  }

  /** @param {Review} review @returns {Mistake[]} */
  mistakes({ mistakes, unseen } = this.review) {
    return this.isStrict ? [...mistakes, ...unseen] : mistakes;
  }

  /**
   * Tells whether anything changed.
   * @param {[square: number, change: Partial<Entry>][]} changes
   * @param {boolean} [isSameMove] Whether it is undone together with the last, as a stroke is.
   */
  edit(changes, isSameMove) {
    this.#lead();
    const { entries } = this.state;
    this.#move(
      changes.map(([at, change]) => [at, { ...entries[at], ...change }]),
      isSameMove,
    );
    return entries !== this.state.entries;
  }

  /** A digit also leaves the pencil marks of the squares that see it. @param {Change[]} changes */
  #move(changes, isSameMove = false) {
    const { entries, undos } = this.state;
    const made = new Map(changes.filter(([square, entry]) => !isSame(entry, entries[square])));
    if (!made.size || this.state.isSolved) return;
    const written = [...made].filter(([at, { digit }]) => digit && digit !== entries[at].digit);
    for (const [square, { digit }] of written) {
      for (const seen of this.board.cells[square].sees) {
        const entry = made.get(seen) ?? entries[seen];
        if (entry.notes.includes(digit))
          made.set(seen, { ...entry, notes: entry.notes.filter((note) => note !== digit) });
      }
    }
    const back = [...this.#put([...made]), ...((isSameMove && undos.pop()) || [])];
    this.state.undos = [...undos, back].slice(-MOVES);
    this.state.redos = [];
    this.check();
  }

  /** @param {"undos" | "redos"} from */
  step(from) {
    this.#lead();
    const changes = !this.state.isSolved && this.state[from].pop();
    if (!changes) return undefined;
    this.state[from === "undos" ? "redos" : "undos"].push(this.#put(changes));
    this.hint = undefined;
    this.check();
    return changes[0][0];
  }

  restart() {
    this.#lead();
    [this.state, this.hint] = [{ ...saved.fresh(this.board), at: this.state.at }, undefined];
    this.check();
  }

  /** Gives the changes that would take these back. @param {Change[]} changes @returns {Change[]} */
  #put(changes) {
    const before = this.state.entries;
    const entries = (this.state.entries = [...before]);
    for (const [square, entry] of changes) entries[square] = entry;
    // A hint stays while the player pencils it in.
    const isTaken = this.hint?.advice.changes.every(([at, entry]) => isSame(entry, entries[at]));
    if (isTaken || changes.some(([at, { digit }]) => digit !== before[at].digit))
      this.hint = undefined;
    return changes.map(([square]) => [square, before[square]]);
  }

  /** Asks until it is answered, because the move may have been the last. */
  async check(wait = SOON) {
    const state = this.state;
    const { entries } = state;
    /** @type {Review | undefined} */
    const review = await this.#ask("review");
    const isLatest = entries === this.state.entries;
    if (isLatest) clearTimeout(this.#retry);
    if (review) this.#count(state, entries, review);
    if (review && isLatest) [this.review, state.isSolved] = [review, review.is_solved];
    else if (isLatest && !this.signal.aborted)
      this.#retry = setTimeout(() => this.check(Math.min(2 * wait, LATE)), wait);
    this.#changed();
  }

  /**
   * A wrong digit or mark counts once, when it is first pointed out. A right one never does.
   * @param {saved.Saved} state @param {Entry[]} entries @param {Review} review
   */
  #count(state, entries, review) {
    const blamed = this.mistakes(review).flatMap(({ squares }) => squares);
    const named = (/** @type {number[]} */ wrong, /** @type {"digit" | "mark"} */ part) =>
      wrong.filter((at) => blamed.includes(at)).map((at) => `${at} ${entries[at][part]}`);
    const shown = [...named(review.wrong_digits, "digit"), ...named(review.wrong_marks, "mark")];
    const before = state.counted ?? shown;
    state.counted = [...new Set([...before, ...shown])];
    state.mistakes += state.counted.length - before.length;
  }

  /** Gives one more stage of a hint, and after the last makes its move. */
  async nextHint() {
    this.#lead();
    if (this.hint?.stage === STAGES) return this.#move(this.hint.advice.changes);
    if (this.hint) this.hint.stage += 1;
    else {
      const { entries } = this.state;
      const advice = (await this.#ask("hint"))?.hint;
      if (advice && !this.hint && entries === this.state.entries) {
        this.hint = { advice, stage: 1 };
        this.state.hints += 1;
      }
    }
    this.#changed();
  }

  closeHint() {
    this.hint = undefined;
    this.#changed();
  }

  /** @param {boolean} isOn */
  setStrict(isOn) {
    this.#lead();
    saved.setStrict((this.isStrict = isOn));
    this.check();
  }

  /** Takes up what another tab has stored since this one last looked. */
  #follow() {
    const stored = saved.load(this.code, this.board);
    if (!stored.at || stored.at === this.state.at) return;
    [this.state, this.hint, this.#isFollowing] = [stored, undefined, true];
    if (!this.signal.aborted) this.check();
  }

  /** The player acts in this tab. */
  #lead() {
    this.#follow();
    this.#isFollowing = false;
  }

  /** A puzzle that was only looked at is not kept. */
  #keep() {
    this.#follow();
    const { undos, redos, hints, at } = this.state;
    if (!this.#isFollowing && (undos.length || redos.length || hints || at))
      this.isKept = saved.keep(this.code, this.state);
  }

  /** @param {string} question */
  async #ask(question) {
    const { code, state, board } = this;
    const answer = askPlay({
      ask: question,
      code,
      entries: state.entries,
      language: board.language,
    });
    this.pending += 1;
    this.#changed();
    try {
      const answered = await answer;
      this.faults = [];
      return answered;
    } catch (error) {
      this.faults = faultsOf(error);
    } finally {
      this.pending -= 1;
    }
  }

  #changed() {
    this.#keep();
    this.dispatchEvent(new Event("change"));
  }
}
