// Starts the studio, and moves between the shelf and the editor.

import { newSeed } from "./basics.js";
import { startingBook } from "./disk.js";
import { button, dialog, el, fill, onDrop, pickFiles } from "./dom.js";
import { editor } from "./editor.js";
import { ask, faultsOf, keepOffline, lookUp } from "./engine/engine.js";
import { errorBoxes, tell } from "./faults.js";
import { nameOf } from "./files.js";
import { gallery } from "./gallery.js";
import * as shelf from "./shelf.js";
import { offer } from "./uses.js";
import { Work } from "./work.js";

/** @import { Book, Catalogue, Opened } from "./types.js" */

/** One who only looks round for so many milliseconds gets the studio for use offline too. */
const BROWSING = 20_000;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

async function main() {
  const work = new Work();
  work.addEventListener("refused", (event) => tell(/** @type {CustomEvent} */ (event).detail));
  work.addEventListener("deleted", () => location.replace("#shelf"));
  /** @type {Catalogue} */
  const catalogue = await lookUp({ op: "describe" });
  await shelf.migrate();

  /** Puts a new book on the shelf, and opens it with the files that came with it. @param {Promise<Opened>} opening @param {File[]} more */
  const begin = async (opening, more = []) => {
    try {
      const book = await shelf.add([await shelf.projectOf(await opening)]);
      history.pushState(null, "", shelf.addressOf(book.id));
      await route();
      if (more.length) await offer(more, work, catalogue);
    } catch (error) {
      tell(faultsOf(error));
    }
  };
  /** A spec or an archive is opened, with whatever comes with it. @param {File[]} files */
  const take = async (files) => {
    const own = await specAmong(files, !!work.id);
    const more = files.filter((file) => file !== own);
    if (own) begin(ask({ op: "open", name: nameOf(own) }, { bytes: own }), more);
    else if (work.id) offer(files, work, catalogue);
    else if (files.length) {
      const hint = "choose a book to start from, and then drop them on it";
      tell([{ cause: "none of these is a saved book", hint, remedies: [] }]);
    }
  };
  const open = async () => take(await pickFiles([], true));
  /** A second click while the engine is fetched makes no second book. @type {Promise<void> | undefined} */
  let starting;
  /** @param {Catalogue["presets"][0]} preset */
  const start = async ({ name, isDaily }) => {
    const year = new Date().getFullYear();
    const fresh = () =>
      (starting ??= begin(ask({ op: "preset", name, year, seed: newSeed() })).finally(
        () => (starting = undefined),
      ));
    const series = isDaily ? await dailyBooks() : [];
    if (series.length) carryOnOr(series, fresh);
    else fresh();
  };

  const desk = editor(work, catalogue, open);
  let leaving = new AbortController();
  async function route() {
    leaving.abort();
    const { signal } = (leaving = new AbortController());
    work.close();
    // The address `#book` alone is that of the last book.
    const [, isBook, id] = location.hash.match(/^#(book)(?:\/(.+))?$/) ?? [];
    const book = id ? await shelf.get(id) : isBook && (await shelf.all())[0];
    if (signal.aborted) return;
    for (const open of document.querySelectorAll("dialog")) open.close();
    if (book) {
      history.replaceState(null, "", shelf.addressOf(book.id));
      work.open(book);
      fill(app, desk);
    } else {
      document.title = "Puzzlebook studio";
      fill(app, gallery(catalogue, { start, open }, signal));
      if (id)
        tell([
          {
            cause: "this browser has no book at that address",
            hint: "to take a book from one browser to another, save it and open the file",
            remedies: [],
          },
        ]);
    }
    scrollTo(0, 0);
    if (!document.querySelector("dialog")) app.querySelector("h1")?.focus();
  }

  const given = await startingBook();
  if (/^(#secret=.*)?$/.test(location.hash))
    history.replaceState(null, "", given ? shelf.addressOf(given.id) : location.pathname);
  addEventListener("hashchange", route);
  onDrop(document.body, take);
  setTimeout(() => keepOffline(), BROWSING);
  await route();
}

/** The books of the shelf that are daily sheets. */
async function dailyBooks() {
  const books = await shelf.all();
  const about = books.map((book) => ask({ op: "about", text: book.steps[book.at].text }));
  const told = await Promise.all(about);
  return books.filter((_, at) => told[at].isDaily);
}

/** A new series has another seed, so its answers would not be those of the sheets already printed. @param {Book[]} series @param {() => unknown} fresh */
function carryOnOr(series, fresh) {
  const link = (/** @type {Book} */ book) =>
    el(
      "a",
      { class: "button primary", href: shelf.addressOf(book.id) },
      `Carry on with ${shelf.nameOf(book)}`,
    );
  dialog(
    "You have daily sheets already",
    el(
      "p",
      {},
      "Each sheet has the answers of the day before. They match only if you carry on with the same sheets.",
    ),
    el("div", { class: "stack" }, ...series.map(link), button("Start a separate series", fresh)),
  );
}

/** A theme or wording is TOML too, but has no puzzles. @param {File[]} files @param {boolean} hasBook */
async function specAmong(files, hasBook) {
  const named = files.filter((file) => /\.(toml|zip)(\.txt)?$/i.test(file.name));
  for (const file of named) {
    const opened = await ask({ op: "open", name: file.name }, { bytes: file }).catch(
      () => undefined,
    );
    // One that cannot be opened is tried again, to say why.
    if (opened?.isSpec !== false) return file;
  }
  return hasBook ? undefined : named[0];
}

main().catch((error) => fill(app, el("main", { class: "loading" }, ...errorBoxes(error))));
