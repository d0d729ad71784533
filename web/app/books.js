// The shelf as cards, with what can be done to each book.

import { button, confirmed, dialog, el, fill } from "./dom.js";
import { ask, faultsOf } from "./engine/engine.js";
import { faultBox, tell } from "./faults.js";
import { now, pushed } from "./history.js";
import * as journal from "./journal.js";
import { kept } from "./keeping.js";
import * as shelf from "./shelf.js";
import { specimen } from "./specimen.js";

/** @import { Book } from "./types.js" */

/** @param {AbortSignal} signal Aborted when the user leaves. */
export function bookCards(signal) {
  const [list, notice] = [el("ul", { class: "books" }), el("div", { role: "alert" })];
  const element = el(
    "section",
    { class: "shelf", hidden: true, "aria-label": "Your books" },
    el("h2", {}, "Your books"),
    notice,
    list,
    el("h2", {}, "Start another"),
  );
  /** Those that are shown, so that a change to one does not draw them all again. @type {Map<string, HTMLElement>} */
  let cards = new Map();
  async function show() {
    const stateOf = (/** @type {Book} */ book) =>
      `${book.id} ${book.label} ${JSON.stringify(now(book))}`;
    const books = await shelf.all();
    cards = new Map(
      books.map((it) => [stateOf(it), cards.get(stateOf(it)) ?? card(it, show, signal)]),
    );
    element.hidden = !books.length;
    fill(list, ...cards.values());
    fill(notice, ...shelf.storageFaults().map((fault) => faultBox(fault)));
  }
  shelf.channel.addEventListener("message", show, { signal });
  show();
  return element;
}

/** @param {Book} book @param {() => unknown} changed @param {AbortSignal} signal */
function card(book, changed, signal) {
  const [project, name] = [now(book), el("span", { class: "name" }, shelf.nameOf(book))];
  const { table, size } = specimen(() =>
    ask({ op: "specimen", project }, { isIdle: true, signal }),
  );
  /** @param {string} label @param {(book: Book) => Promise<unknown>} act */
  const action = (label, act) =>
    button(label, () => act(book).then(changed, (error) => tell(faultsOf(error))), "quiet");
  const next = action("Next volume", nextVolume);
  const actions = el(
    "div",
    { class: "row", role: "group", "aria-label": shelf.nameOf(book) },
    action("Rename", rename),
    action("Copy", copy),
    next,
    action("Delete", remove),
  );
  ask({ op: "about", text: project.text }, { signal }).then(
    ({ title, isDaily }) => {
      [book.title, next.hidden] = [title, isDaily];
      fill(name, (actions.ariaLabel = shelf.nameOf(book)));
    },
    () => {},
  );
  const day = new Date(book.changed).toLocaleDateString("en-GB", { dateStyle: "long" });
  const link = el(
    "a",
    { href: shelf.addressOf(book.id) },
    table,
    name,
    el("span", { class: "purpose" }, `Changed on ${day}`),
    size,
  );
  return el("li", {}, link, actions);
}

/** @param {Book} book */
function rename(book) {
  return new Promise((resolve) => {
    const input = el("input", {
      type: "text",
      id: "label",
      maxlength: 300,
      value: shelf.nameOf(book),
    });
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      resolve(shelf.update(book.id, (it) => ({ ...it, label: input.value.trim() })));
      box.close();
    };
    const box = dialog(
      "Rename",
      el(
        "form",
        { class: "stack", submit },
        el("label", { for: "label" }, "Its name on the shelf"),
        input,
        el("p", { class: "help" }, "This is not printed. Leave it empty to use the book’s title."),
        el("div", { class: "row" }, el("button", { class: "primary" }, "Rename")),
      ),
    );
    input.select();
  });
}

/** @param {Book} book */
async function copy(book) {
  const { steps, at, blobs, title, sheetsUntil } = book;
  await shelf.add(steps, { at, blobs, title, sheetsUntil, label: `${shelf.nameOf(book)} (copy)` });
}

/** This volume is kept first, or it could come to have the next one's puzzles. @param {Book} book */
async function nextVolume(book) {
  const { project, next } = await kept(now(book), { wantsNext: true });
  await shelf.update(book.id, (it) =>
    it.at === book.at && it.changed === book.changed ? pushed(it, project) : it,
  );
  location.assign(shelf.addressOf((await shelf.add([{ ...project, text: next }])).id));
}

/** @param {Book} book */
async function remove(book) {
  const words =
    "Its settings, files and kept puzzles go from this browser for good. What you have saved or downloaded stays.";
  if (!(await confirmed(`Delete ${shelf.nameOf(book)}?`, words, "Delete it"))) return;
  for (const [key] of journal.unsent(book.id)) journal.strike(key);
  await shelf.remove(book.id);
}
