// Typing, sent at each pause and grouped into steps that can be undone.

import { newId } from "./store.js";

/** Long enough to let a word be typed, and short enough to seem at once. */
const PAUSE = 120;

/** @type {Set<() => void>} */
const unsent = new Set();

/** Sends all that has been typed. */
export function flushTyping() {
  for (const flush of unsent) flush();
}
addEventListener("pagehide", flushTyping);
document.addEventListener("visibilitychange", flushTyping);

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(run: string) => unknown} send A run ends on leaving the field, and on typing or pasting over something.
 */
export function whileTyping(input, send) {
  let [timer, run] = [0, newId()];
  const flush = () => {
    if (!unsent.delete(flush)) return;
    clearTimeout(timer);
    send(run);
  };
  const endRun = () => {
    flush();
    run = newId();
  };
  input.addEventListener("beforeinput", (event) => {
    const isPasted = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
    if (isPasted || input.selectionStart !== input.selectionEnd) endRun();
  });
  input.addEventListener("input", () => {
    clearTimeout(timer);
    unsent.add(flush);
    timer = window.setTimeout(flush, PAUSE);
  });
  input.addEventListener("change", endRun);
  input.addEventListener("blur", endRun);
  return { isUnsent: () => unsent.has(flush) };
}
