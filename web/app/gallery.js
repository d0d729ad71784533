// The first screen: the user's books, and the presets to start another from.

import { bookCards } from "./books.js";
import { button, el } from "./dom.js";
import { drawn } from "./pictures.js";
import { specimen } from "./specimen.js";

/** @import { Catalogue } from "./types.js" */

/**
 * @param {Catalogue} catalogue
 * @param {{ start(preset: Catalogue["presets"][0]): unknown, open(): unknown }} actions
 * @param {AbortSignal} signal Aborted when the user leaves.
 */
export function gallery({ presets }, { start, open }, signal) {
  const card = (/** @type {typeof presets[0]} */ preset) => {
    const { table, size } = specimen(() => drawn("preset", preset.name, signal));
    const words = [
      el("span", { class: "name" }, preset.title),
      el("span", { class: "purpose" }, `${preset.purpose}.`),
    ];
    return el(
      "li",
      {},
      el("button", { type: "button", click: () => start(preset) }, table, ...words, size),
    );
  };
  return el(
    "main",
    { class: "gallery" },
    el(
      "header",
      {},
      el("p", { class: "brand" }, el("img", { src: "icon.svg", alt: "" }), "Puzzlebook"),
      el("h1", { tabindex: -1 }, "Make a puzzle book"),
      el(
        "p",
        { class: "lead" },
        "Start from one of these, make it your own, and download it ready to print. Nothing that you type or add leaves this computer.",
      ),
      el(
        "div",
        { class: "row" },
        button("Open a saved book…", open),
        el("a", { class: "button", href: "play.html" }, "Play a puzzle"),
      ),
    ),
    bookCards(signal),
    el("ul", { class: "books" }, ...presets.map(card)),
  );
}
