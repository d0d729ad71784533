// The pages in view, as the typesetter sets them, and the means to move among them.

import { anySignal } from "./basics.js";
import { button, el, fill, iconButton, showSvg } from "./dom.js";
import { ask, faultsOf, keepOffline } from "./engine/engine.js";
import { showFigures } from "./figures.js";
import { describe, showParts } from "./guides.js";
import { keeping, keepPuzzles, newPuzzles } from "./keeping.js";
import { beyond, COVER, count, followed, spread, within } from "./spreads.js";

/** @import { Leaf, Paged } from "./types.js" */

/** Two pages are shown where the stage is as wide as so many of its height. */
const FOR_TWO = 1.35;
const ZOOMS = [1, 1.5, 2, 3, 4];

/** @param {import("./work.js").Work} work */
export function preview(work) {
  /** @type {Paged | undefined} */
  let book;
  /** Where the user is, and where they were before the cover's settings. @type {Leaf | undefined} */
  let place;
  /** Those of the book that `place` is in. @type {Paged["headings"]} */
  let headings = [];
  let followsCover = false;
  /** The key that is being edited, until the pages have turned to it, and the last place that they turned to. */
  let [sought, turnedTo] = ["", ""];
  /** @type {Leaf[]} */
  let shown = [];
  /** The page count of the last plan that was drawn. */
  let planned = 0;
  let zoom = 0;
  let drawing = new AbortController();

  const sheets = el("div", { class: "sheets" });
  const bar = el("progress", { "aria-label": "Progress" });
  const [doing, stop] = [el("span"), button("Stop", () => halt())];
  const busy = el("div", { class: "busy", hidden: true }, doing, bar, stop);
  const stopped = el(
    "div",
    { class: "busy", hidden: true },
    "These pages are out of date.",
    button("Carry on", () => work.refresh()),
  );
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    const by = /** @type {const} */ ({ ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 })[
      event.key
    ];
    if (!by || (zoom && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    turn(by);
  };
  const stage = el(
    "div",
    { class: "stage", tabindex: 0, role: "group", "aria-label": "Pages in view", keydown },
    sheets,
  );
  const jump = el("select", { "aria-label": "Go to", change: () => go(JSON.parse(jump.value)) });
  const number = el("input", {
    type: "text",
    inputmode: "numeric",
    "aria-label": "Page",
    placeholder: "Page",
    change: () =>
      go({
        part: shown[0]?.part === "answers" ? "answers" : "book",
        number: Number.parseInt(number.value, 10) || 1,
      }),
  });
  const total = el("span", { class: "total" });
  const [back, next] = [
    iconButton("back", "Previous page", () => turn(-1)),
    iconButton("next", "Next page", () => turn(1)),
  ];
  const [out, closer] = [
    iconButton("less", "Zoom out", () => magnify(-1)),
    iconButton("more", "Zoom in", () => magnify(1)),
  ];
  const spoken = el("p", { class: "unseen", role: "status" });
  const thumb = el("img", { alt: "" });
  const thumbButton = el(
    "button",
    {
      type: "button",
      class: "thumb",
      "aria-label": "Show the cover",
      hidden: true,
      click: () => go(COVER),
    },
    thumb,
  );
  const list = el("dl");
  const single = el("div", {
    class: "row single",
    role: "group",
    "aria-label": "Replace a puzzle",
  });
  const reseed = button("New puzzles", () => newPuzzles(work));
  const keep = button("Keep…", () => keeping(work));
  const element = el(
    "section",
    { class: "preview", "aria-label": "Preview" },
    el(
      "div",
      { class: "tools" },
      el("div", { class: "row" }, back, number, total, next),
      jump,
      el("div", { class: "row" }, out, closer),

      el("div", { class: "row puzzles" }, reseed, keep),
    ),
    el("div", { class: "desk" }, stage, busy, stopped),
    single,
    spoken,
  );

  const isWide = () =>
    stage.clientWidth >
    stage.clientHeight *
      (work.figures ? work.figures.page_mm[0] / work.figures.page_mm[1] : 1) *
      FOR_TWO;

  /** @param {Leaf | undefined} leaf */
  function go(leaf) {
    if (!leaf) return;
    [place, followsCover, sought] = [leaf, false, ""];
    draw();
  }

  /** Turns to what the key that is being edited decides. A user who then pages on is left there. @param {Paged} paged */
  function seek({ places }) {
    const keys = Object.keys(places).filter((key) => `${sought}.`.startsWith(`${key}.`));
    const [key] = keys.sort((a, b) => b.length - a.length);
    if (key && key !== turnedTo) [place, turnedTo] = [places[key], key];
  }

  /** Turning twice goes on from where the first turn leads. @param {1 | -1} by */
  function turn(by) {
    if (book) go(beyond(wanted(book), by, book));
  }

  /** @param {number} by */
  function magnify(by) {
    const middle = [
      (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth,
      (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight,
    ];
    zoom = Math.max(0, Math.min(zoom + by, ZOOMS.length - 1));
    sheets.style.setProperty("--zoom", String(ZOOMS[zoom]));
    [out.disabled, closer.disabled] = [zoom === 0, zoom === ZOOMS.length - 1];
    stage.scrollTo(
      middle[0] * stage.scrollWidth - stage.clientWidth / 2,
      middle[1] * stage.scrollHeight - stage.clientHeight / 2,
    );
  }

  function halt() {
    drawing.abort();
    [busy.hidden, stopped.hidden] = [true, false];
    element.ariaBusy = "false";
  }

  /** @param {import("./spreads.js").Extent} extent */
  function wanted(extent) {
    const leaf = followsCover && extent.figures.cover_mm ? COVER : place;
    return leaf ? spread(within(leaf, extent), extent, isWide()) : [];
  }

  async function draw() {
    drawing.abort();
    busy.hidden = true;
    const own = new AbortController();
    drawing = own;
    const signal = anySignal(drawing.signal, work.turn.signal);
    const { sound: project, figures } = work;
    // The change that is on its way will draw.
    if (work.pending || signal.aborted) return;
    if (!project || !figures) {
      element.ariaBusy = "false";
      return;
    }
    if (!book) fill(sheets);
    element.ariaBusy = "true";
    stopped.hidden = true;
    fill(doing, "Setting the pages…");
    bar.removeAttribute("value");
    const slow = setTimeout(() => (busy.hidden = signal.aborted), 400);
    const progress = (/** @type {number} */ value, /** @type {number} */ max) => {
      fill(doing, "Making the puzzles…");
      Object.assign(bar, { max, value });
    };
    /** @type {(leaves: Leaf[]) => Promise<Paged>} */
    const set = (leaves) => ask({ op: "pages", project, leaves }, { signal, progress });
    try {
      // Only the answer tells where the pages in view have gone. In a book as long, they have not moved.
      const guess = book && planned === figures.pages ? wanted(book) : [];
      planned = figures.pages;
      let paged = await set(guess);
      if (place && !work.isDaily) place = followed(place, headings, paged);
      place ??= { part: "book", number: paged.firstPuzzles };
      headings = paged.headings;
      seek(paged);
      const leaves = wanted(paged);
      if (JSON.stringify(leaves) !== JSON.stringify(guess)) paged = await set(leaves);
      await show(paged, leaves, signal);
      clearTimeout(slow);
      busy.hidden = true;
      element.ariaBusy = "false";
      if (!work.errors.length) work.report([], paged.warnings);
      // The pages reach the screen before any more is done.
      await new Promise((resume) => setTimeout(resume, 100));
      if (paged === book) describe(sheets, paged.drawn);
      signal.throwIfAborted();
      await showCover(paged, leaves, set);
      keepOffline();
    } catch (error) {
      if (signal.aborted) return;
      element.ariaBusy = "false";
      work.report(faultsOf(error));
    } finally {
      clearTimeout(slow);
      if (own === drawing) busy.hidden = true;
    }
  }

  /** @param {Paged} paged @param {Leaf[]} leaves @param {AbortSignal} signal */
  async function show(paged, leaves, signal) {
    const { part } = leaves[0];
    const name = (/** @type {Leaf} */ it) =>
      ({ cover: "The cover", book: `Page ${it.number}`, answers: `Answers, page ${it.number}` })[
        part
      ];
    const isBound = leaves.length > 1 && paged.figures.has_spreads;
    const drawn = leaves.map((leaf, at) => ({
      leaf,
      svg: paged.drawn[at],
      image: el("img", { alt: name(leaf) }),
    }));
    await Promise.all(drawn.map(({ svg, image }) => svg && showSvg(image, svg)));
    for (const old of signal.aborted ? drawn.map((it) => it.image) : sheets.querySelectorAll("img"))
      URL.revokeObjectURL(old.src);
    signal.throwIfAborted();

    [book, shown] = [paged, leaves];
    const own = drawn.filter(({ svg }) => svg);
    const [width, height] = (part === "cover" && paged.figures.cover_mm) || paged.figures.page_mm;
    const across = isBound ? 2 : own.length;
    sheets.style.setProperty("--shape", String((across * width) / height));
    sheets.style.setProperty("--across", String(across));
    sheets.classList.toggle("bound", isBound);
    fill(
      sheets,
      ...drawn.map(({ svg, image }) =>
        svg ? el("div", { class: "sheet" }, image) : isBound && el("div"),
      ),
    );

    const numbers = own.map(({ leaf }) => leaf.number);
    number.value = part === "cover" ? "" : numbers.join("–");
    fill(total, `of ${count(part === "cover" ? "book" : part, paged)}`);
    fill(spoken, own.map(({ leaf }) => name(leaf)).join(" and "));
    [back.disabled, next.disabled] = [!beyond(leaves, -1, paged), !beyond(leaves, 1, paged)];
    const replace = (/** @type {[number, number]} */ [place, number]) => {
      const click = () => keepPuzzles(work, { replace: [place] }).catch((it) => work.refuse(it));
      return el(
        "button",
        { type: "button", class: "quiet", "aria-label": `Replace puzzle ${number}`, click },
        String(number),
      );
    };
    // Each pupil's sheet counts from 1, so each page has its own row.
    const row = (/** @type {[number, number][]} */ puzzles) =>
      el("div", {}, el("span", { class: "help" }, "Replace puzzle"), ...puzzles.map(replace));
    fill(single, ...paged.puzzles.filter((it) => it.length).map(row));
    showFigures(list, paged.figures);
    showParts(jump, paged, { part, number: Math.min(place?.number ?? 1, Math.max(...numbers)) });
  }

  /** @type {import("./types.js").Project | undefined} */
  let covered;
  /** @param {Paged} paged @param {Leaf[]} leaves @param {(leaves: Leaf[]) => Promise<Paged>} set */
  async function showCover(paged, leaves, set) {
    const project = work.sound;
    if (!paged.figures.cover_mm) thumbButton.hidden = true;
    else if (covered !== project) {
      const [svg] = (leaves[0].part === "cover" ? paged : await set([COVER])).drawn;
      if (svg) await showSvg(thumb, svg);
      thumbButton.hidden = !svg;
    }
    covered = project;
  }

  const redraw = () => {
    if (
      book &&
      JSON.stringify(wanted(book)) !== JSON.stringify(shown) &&
      element.ariaBusy !== "true"
    )
      draw();
  };
  new ResizeObserver(redraw).observe(stage);
  work.addEventListener("busy", () => (element.ariaBusy = "true"));
  work.addEventListener("planned", () => {
    element.classList.toggle("stale", work.errors.length > 0);

    reseed.hidden = !work.hasNewPuzzles;
    keep.hidden = work.isDaily;
    fill(keep, work.keptCount ? "Replace…" : "Keep…");
    if (!book && !work.sound)
      fill(sheets, el("p", { class: "empty" }, "The pages will appear once this is mended."));
    if (!book) showFigures(list, work.figures);
    // The last good pages stay, without being drawn again.
    if (book && work.errors.length) element.ariaBusy = "false";
    else draw();
  });
  work.addEventListener("opened", () => {
    [book, place, shown, thumbButton.hidden] = [undefined, undefined, [], true];
    [sought, turnedTo] = ["", ""];
    fill(sheets);
    fill(single);
  });
  magnify(0);

  return {
    element,
    figures: el("section", { class: "figures", "aria-label": "Figures" }, list, thumbButton),
    redraw,
    /** Turns to the page that a dotted key decides. @param {string} key */
    seek(key) {
      sought = key;
      if (book) seek(book);
      redraw();
    },
    /** Shows the cover for as long as its settings are open. @param {boolean} isOnCover */
    follow(isOnCover) {
      [followsCover, sought, turnedTo] = [isOnCover, "", ""];
      if (book && JSON.stringify(wanted(book)) !== JSON.stringify(shown)) draw();
    },
  };
}
