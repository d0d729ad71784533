// The editor: a bar of actions, the settings by topic, and the preview beside them.

import { button, counted, el, fill, iconButton } from "./dom.js";
import { downloads, save } from "./downloads.js";
import { watch } from "./engine/server.js";
import { faultBox } from "./faults.js";
import { panel } from "./form/fields.js";
import { can } from "./history.js";
import { preview } from "./preview.js";
import { datesOf, nextDates } from "./sheets.js";
import { nameOf, storageFaults } from "./shelf.js";
import { source } from "./source.js";

/** @import { Catalogue, Fault, Key } from "./types.js" */

const SPEC = "Spec";
/** The keys that are best seen on the cover, if there is one. */
const ON_THE_COVER = ["title", "cover"];

/** @type {Fault} */
const STOPPED = {
  cause: "the studio has stopped",
  hint: "start it again as you did before. What you type is kept, and this page then carries on",
  remedies: [],
  isWarning: true,
};

/** Each closed fold on the way to a key, the outermost first. @param {Element} sheet @param {string} key */
function* foldsTo(sheet, key) {
  const holds = (/** @type {HTMLDetailsElement} */ fold) =>
    !fold.open && fold.dataset.holds?.split(" ").some((path) => `${key}.`.startsWith(`${path}.`));
  for (let fold; (fold = [...sheet.querySelectorAll("details")].find(holds)); ) yield fold;
}

/** @param {import("./work.js").Work} work @param {Catalogue} catalogue @param {() => unknown} open */
export function editor(work, catalogue, open) {
  const view = preview(work);
  const [text, dates] = [source(work), datesOf(work)];
  const follow = (/** @type {Event} */ { target }) => {
    const path =
      target instanceof Element && target.closest("[data-path]")?.getAttribute("data-path");
    if (path) view.seek(path);
  };
  const topics = [...new Set(catalogue.keys.map((key) => key.topic ?? ""))];
  const pages = [...topics, SPEC].map((name) => {
    const keys = catalogue.keys.filter((key) => key.topic === name);
    const body = name === SPEC ? text : panel(keys, { work, catalogue });
    const badge = el(
      "span",
      { class: "badge", hidden: true },
      el("span", { class: "unseen" }, " has a fault"),
    );
    const tab = el(
      "button",
      {
        type: "button",
        role: "tab",
        id: `tab-${name}`,
        "aria-controls": `panel-${name}`,
        click: () => turnTo(name),
      },
      name,
      badge,
    );
    const sheet = el(
      "div",
      {
        role: "tabpanel",
        id: `panel-${name}`,
        "aria-labelledby": tab.id,
        focusin: follow,
        input: follow,
      },
      name === topics[0] && dates.element,
      body.element,
    );
    return { name, keys, body, tab, badge, sheet };
  });
  const pageOf = (/** @type {Fault} */ fault) =>
    pages.find((page) => page.keys.some((key) => key.name === fault.key?.split(".")[0])) ??
    pages[fault.key === "dates" ? 0 : topics.length];

  let current = pages[0];
  /** @param {string} name */
  function turnTo(name) {
    current = pages.find((page) => page.name === name) ?? current;
    for (const page of pages) {
      page.tab.setAttribute("aria-selected", String(page === current));
      page.tab.tabIndex = page === current ? 0 : -1;
      page.sheet.hidden = page !== current;
    }
    if (!work.book) return;
    sync();
    view.follow(current.keys.some((key) => ON_THE_COVER.includes(key.name)));
  }
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    const at = pages.indexOf(current);
    const next = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    turnTo(pages[(next + pages.length) % pages.length].name);
    current.tab.focus();
  };

  /** @param {Fault} fault */
  async function reveal(fault) {
    showPages(false);
    turnTo(pageOf(fault).name);
    if (current.name === SPEC)
      return text.select(fault.file === work.project.name ? fault.line : undefined);
    // A fold makes its fields only when it is opened, and those may hold further folds.
    for (const fold of foldsTo(current.sheet, fault.key ?? "")) {
      const shown = new Promise((resolve) =>
        fold.addEventListener("toggle", resolve, { once: true }),
      );
      fold.open = true;
      await shown;
    }
    const boxes = [...current.sheet.querySelectorAll(".fault")];
    const own = boxes.find((box) => box.getAttribute("data-key") === fault.key) ?? boxes[0];
    const field = own?.closest(".field, details, section") ?? own;
    field?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null | undefined} */ (
      field?.querySelector("input, select:not(.ways), textarea, button")
    )?.focus();
  }

  const [undo, redo] = [
    iconButton("undo", "Undo", () => work.step(-1)),
    iconButton("redo", "Redo", () => work.step(1)),
  ];
  const title = el("h1", { tabindex: -1 });
  const notice = el("div", { class: "notice", role: "alert" });
  let [noticed, isStopped, isNew] = ["", false, true];
  const said = el("p", { class: "said", role: "status" });

  function sync() {
    const { book } = work;
    if (!book) return;
    fill(title, nameOf(book));
    document.title = `${title.textContent} · Puzzlebook studio`;
    [undo.disabled, redo.disabled] = [!can(book, -1), !can(book, 1)];
    for (const page of pages) {
      page.badge.hidden = !work.errors.some((fault) => pageOf(fault) === page);
      page.sheet.inert = !work.isToml && page.name !== SPEC;
    }
    // The fields are ahead of the book while edits are on their way.
    if (!work.pending) for (const part of [current.body, dates]) part.sync();
    showNotice();
  }

  function showNotice() {
    const [first, ...others] = work.errors.length ? work.errors : work.faults;
    const more = others.length ? ` (and ${counted(others.length, "other")})` : "";
    const where = first && button(`Show where${more}`, () => reveal(first), "quiet");
    const boxes = [
      isStopped && faultBox(STOPPED),
      ...storageFaults().map((fault) => faultBox(fault)),
      work.book && nextDates(work),
      first && faultBox(first, (changes) => work.edit(changes), where),
    ].flatMap((box) => box || []);
    const state = JSON.stringify([first, boxes.map((box) => box.textContent)]);
    if (state !== noticed) fill(notice, ...boxes);
    noticed = state;
  }

  /** A phone has room for the settings or for the pages. @param {boolean} shows */
  function showPages(shows) {
    root.classList.toggle("shows-pages", shows);
    fill(flip, shows ? "Back to the settings" : "See the pages");
    view.redraw();
  }
  const flip = button(
    "See the pages",
    () => showPages(!root.classList.contains("shows-pages")),
    "flip",
  );

  const root = el(
    "div",
    { class: "editor" },
    el(
      "header",
      {},
      el(
        "a",
        { class: "brand", href: "#shelf", title: "Your books" },
        el("img", { src: "icon.svg", alt: "Your books" }),
        el("span", {}, "Puzzlebook"),
      ),
      title,
      undo,
      redo,
      button("Open", open, "quiet wide"),
      button("Save", () => save(work, (words) => fill(said, words)), "quiet"),
      button("Download", () => downloads(work, reveal), "primary"),
    ),
    el(
      "main",
      {},
      el(
        "div",
        { class: "settings" },
        el(
          "div",
          { role: "tablist", "aria-label": "Settings", keydown },
          ...pages.map((page) => page.tab),
        ),
        ...pages.map((page) => page.sheet),
      ),
      el("div", { class: "notices" }, notice, said),
      view.element,
      view.figures,
      flip,
    ),
  );
  addEventListener("keydown", (event) => {
    // A field undoes its own typing.
    const isTyping =
      event.target instanceof Element &&
      event.target.matches("textarea, input[type=text], dialog *");
    const by = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
    if (!by || isTyping || !root.isConnected || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    work.step(by);
  });
  work.addEventListener("change", sync);
  work.addEventListener("busy", () => fill(said));
  work.addEventListener("opened", () => {
    isNew = true;
    showPages(false);
    turnTo(topics[0]);
  });
  work.addEventListener("planned", () => {
    // What a book is chiefly about comes first, but nothing moves while it is being edited.
    const isLeading = (/** @type {Key} */ key) =>
      catalogue.leading.includes(key.name) && work.values[key.name] !== undefined;
    const lead = isNew && pages.find((page) => page.keys.some(isLeading));
    if (isNew) work.dispatchEvent(new Event("arrange"));
    isNew = false;
    if (lead && current === pages[0]) turnTo(lead.name);
  });
  watch.listener = (now) => {
    if (now === isStopped) return;
    isStopped = now;
    showNotice();
  };
  turnTo(topics[0]);
  return root;
}
