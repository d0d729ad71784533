// A book as a card shows it: its cover, a page, and its size.

import { counted, el, fill, showSvg } from "./dom.js";
import { whenSeen } from "./pictures.js";

/** @param {() => Promise<import("./pictures.js").Drawn>} draw It is called once the card is near the screen. */
export function specimen(draw) {
  const [table, size] = [el("span", { class: "table" }), el("span", { class: "size" })];
  const show = async () => {
    const { page, cover, figures, mostPages } = await draw();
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
  // A card without its picture still opens its book, which then says what is wrong.
  whenSeen(table, () => show().catch(() => {}));
  return { table, size };
}
