// The editor: a bar of actions, the settings by topic, and the preview beside them.

import { button, counted, el, fill, iconButton } from "./dom.js";
import { downloads, save } from "./downloads.js";
import { faultBox } from "./faults.js";
import { panel } from "./form/fields.js";
import { preview } from "./preview.js";
import { source } from "./source.js";

/** @import { Catalogue, Fault } from "./types.js" */

const SPEC = "Spec";
/** The keys that are best seen on the cover, if there is one. */
const ON_THE_COVER = ["title", "cover"];

/** @param {import("./work.js").Work} work @param {Catalogue} catalogue @param {() => unknown} open */
export function editor(work, catalogue, open) {
  const view = preview(work);
  const text = source(work);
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
      { role: "tabpanel", id: `panel-${name}`, "aria-labelledby": tab.id },
      body.element,
    );
    return { name, keys, body, tab, badge, sheet };
  });
  const pageOf = (/** @type {Fault} */ fault) =>
    pages.find((page) => page.keys.some((key) => key.name === fault.key?.split(".")[0])) ??
    pages[topics.length];

  let current = pages[0];
  /** @param {string} name */
  function turnTo(name) {
    current = pages.find((page) => page.name === name) ?? current;
    for (const page of pages) {
      page.tab.setAttribute("aria-selected", String(page === current));
      page.tab.tabIndex = page === current ? 0 : -1;
      page.sheet.hidden = page !== current;
    }
    if (!work.history.now) return;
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
  function reveal(fault) {
    showPages(false);
    turnTo(pageOf(fault).name);
    if (current.name === SPEC)
      return text.select(fault.file === work.project.name ? fault.line : undefined);
    const field = current.sheet.querySelector(".fault")?.closest(".field, details, section");
    field?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null | undefined} */ (
      field?.querySelector("input, select, textarea, button")
    )?.focus();
  }

  const [undo, redo] = [
    iconButton("undo", "Undo", () => work.step(-1)),
    iconButton("redo", "Redo", () => work.step(1)),
  ];
  const title = el("h1", { tabindex: -1 });
  const notice = el("div", { class: "notice", role: "alert" });
  let noticed = "";

  function sync() {
    const own = typeof work.values.title === "string" && work.values.title;
    fill(title, own || work.project.name);
    document.title = `${title.textContent} · Puzzlebook studio`;
    [undo.disabled, redo.disabled] = [!work.history.can(-1), !work.history.can(1)];
    for (const page of pages) {
      page.badge.hidden = !work.errors.some((fault) => pageOf(fault) === page);
      page.sheet.inert = !work.isToml && page.name !== SPEC;
    }
    current.body.sync();

    const [first, ...others] = work.errors.length ? work.errors : work.faults;
    const state = JSON.stringify([first, others.length, work.isKept]);
    if (state === noticed) return;
    noticed = state;
    const more = others.length ? ` (and ${counted(others.length, "other")})` : "";
    const lost = {
      cause: "this browser cannot keep your work",
      hint: "save it before you leave",
      remedies: [],
      isWarning: true,
    };
    fill(
      notice,
      first &&
        faultBox(
          first,
          (changes) => work.edit(changes),
          button(`Show where${more}`, () => reveal(first), "quiet"),
        ),
      !work.isKept && faultBox(lost),
    );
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
        { class: "brand", href: "#", title: "Start another book" },
        el("img", { src: "icon.svg", alt: "Gallery" }),
        el("span", {}, "Puzzlebook"),
      ),
      title,
      undo,
      redo,
      button("Open", open, "quiet wide"),
      button("Save", () => save(work), "quiet"),
      button("Download", () => downloads(work), "primary"),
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
      notice,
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
  work.addEventListener("opened", () => turnTo(topics[0]));
  turnTo(topics[0]);
  return root;
}
