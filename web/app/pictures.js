// Pictures of presets and choices, which the engine draws when it has nothing else to do.

import { el, showSvg } from "./dom.js";
import { lookUp } from "./engine/engine.js";

/**
 * @typedef {object} Drawn
 * @property {string} page
 * @property {string | null} cover
 * @property {import("./types.js").Figures} [figures]
 * @property {number} [mostPages] With the longest hints. The figures are for the shortest.
 */

/** @type {Map<string, Drawn>} */
const known = new Map();

/** @param {string} of @param {string} name @param {AbortSignal} [signal] @returns {Promise<Drawn>} */
export async function drawn(of, name, signal) {
  const id = `${of} ${name}`;
  const picture =
    known.get(id) ?? (await lookUp({ op: "picture", of, name }, { isIdle: true, signal }));
  known.set(id, picture);
  return picture;
}

/** Runs once an element is near the screen. @param {Element} element @param {() => unknown} act */
export function whenSeen(element, act) {
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      act();
    },
    { rootMargin: "200px" },
  );
  watcher.observe(element);
}

let wanted = new AbortController();

/** Gives up the choices' pictures that are not drawn yet, each of which would hold up a move. */
export function dropPictures() {
  wanted.abort();
  wanted = new AbortController();
}

/** A choice's picture, which its label already describes. @param {string} of @param {string} name */
export function picture(of, name) {
  const frame = el("span", { class: `picture of-${of}` });
  whenSeen(frame, async () => {
    // A name that is none has its fault at the field.
    const { page } = await drawn(of, name, wanted.signal).catch(() => ({ page: "" }));
    if (page) showSvg(frame.appendChild(el("img", { alt: "" })), page);
  });
  return frame;
}
