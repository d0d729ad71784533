// The first screen: the presets, as their own pages.

import { button, counted, el, fill, showSvg } from "./dom.js";
import { drawn, whenSeen } from "./pictures.js";

/**
 * @param {import("./types.js").Catalogue} catalogue
 * @param {{ start(name: string): unknown, open(): unknown, resume?: () => unknown, name?: string }} actions
 * @param {AbortSignal} signal Aborted when the user leaves.
 */
export function gallery({ presets }, { start, open, resume, name }, signal) {
  const card = (/** @type {typeof presets[0]} */ preset) => {
    const [table, size] = [el("span", { class: "table" }), el("span", { class: "size" })];
    const show = async () => {
      const { page, cover, figures, mostPages } = await drawn("preset", preset.name, signal);
      const sheets = [page, cover].flatMap((svg) =>
        svg ? [{ svg, image: el("img", { alt: "" }) }] : [],
      );
      await Promise.all(sheets.map(({ svg, image }) => showSvg(image, svg)));
      if (figures) table.style.setProperty("--shape", figures.page_mm.join(" / "));
      if (figures && figures.pages > 1) {
        const { puzzles, pages } = figures;
        const most = mostPages ?? pages;
        const least = most > pages ? `${pages.toLocaleString("en")} to ` : "";
        fill(size, `${counted(puzzles, "puzzle")} · ${least}${counted(most, "page")}`);
      }
      fill(table, ...sheets.map(({ image }) => image));
    };
    // A card without its picture still starts its book, which then says what is wrong.
    whenSeen(table, () => show().catch(() => {}));
    const words = [
      el("span", { class: "name" }, preset.title),
      el("span", { class: "purpose" }, `${preset.purpose}.`),
    ];
    return el(
      "li",
      {},
      el("button", { type: "button", click: () => start(preset.name) }, table, ...words, size),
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
        resume && button(`Carry on with ${name}`, resume, "primary"),
        button("Open a saved book…", open),
        el("a", { class: "button", href: "play.html" }, "Play a puzzle"),
      ),
      resume && el("p", { class: "help" }, "If you start another, Undo brings this one back."),
    ),
    el("ul", {}, ...presets.map(card)),
  );
}
