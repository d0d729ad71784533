// Starts the studio, and moves between the gallery and the editor.

import { newSeed } from "./basics.js";
import { el, fill, onDrop, pickFiles } from "./dom.js";
import { editor } from "./editor.js";
import { ask, faultsOf, startingProject } from "./engine/engine.js";
import { errorBoxes, tell } from "./faults.js";
import { offer } from "./files.js";
import { gallery } from "./gallery.js";
import * as shelf from "./shelf.js";
import { Work } from "./work.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const BOOK = "#book";

/** Enough to tell that a spec or one of its files has changed. @param {{ text: string, name: string, bytes: Uint8Array }} project */
function digest({ name, text, bytes }) {
  const hash = (/** @type {number} */ sum, /** @type {number} */ byte) =>
    Math.imul(sum ^ byte, 16777619);
  return `${name} ${new TextEncoder().encode(text).reduce(hash, 1)} ${bytes.reduce(hash, 1)}`;
}

async function main() {
  const work = new Work();
  work.addEventListener("refused", (event) => tell(/** @type {CustomEvent} */ (event).detail));
  /** @type {import("./types.js").Catalogue} */
  const catalogue = await ask({ op: "describe" });

  /** @param {() => Promise<unknown>} open */
  const begin = async (open) => {
    try {
      await open();
      if (work.history.now) location.hash = BOOK;
    } catch (error) {
      tell(faultsOf(error));
    }
  };
  /** A spec or an archive is opened, with whatever comes with it. @param {File[]} files */
  const take = async (files) => {
    const own = await specAmong(files);
    const more = files.filter((file) => file !== own);
    if (own)
      begin(async () =>
        work.open(await ask({ op: "open", name: own.name }, { bytes: own }), { more }),
      );
    else if (location.hash === BOOK) offer(files, work, catalogue);
    else if (files.length)
      tell([
        {
          cause: "none of these is a saved book",
          hint: "choose a book to start from, and then drop them on it",
          remedies: [],
        },
      ]);
  };
  const open = async () => take(await pickFiles([], true));
  /** @param {string} name */
  const start = (name) =>
    begin(async () => {
      const year = new Date().getFullYear();
      await work.open(await ask({ op: "preset", name, year, seed: newSeed() }));
    });

  const desk = editor(work, catalogue, open);
  let leaving = new AbortController();
  const route = () => {
    leaving.abort();
    leaving = new AbortController();
    const now = work.history.now;
    if (location.hash === BOOK && now) {
      fill(app, desk);
      work.refresh();
    } else {
      work.turn.abort();
      if (location.hash) history.replaceState(null, "", location.pathname);
      const resume = now && (() => location.assign(BOOK));
      fill(app, gallery(catalogue, { start, open, resume, name: now?.name }, leaving.signal));
    }
    scrollTo(0, 0);
    app.querySelector("h1")?.focus();
  };

  const given = await startingProject();
  // Work on the same spec carries on. Once that has changed on disk, the work is one undo away.
  if (given && (work.history.origin !== digest(given) || !work.history.now)) {
    work.history.origin = digest(given);
    await work.open(given);
  }
  if (given) history.replaceState(null, "", BOOK);
  addEventListener("hashchange", route);
  onDrop(document.body, take);
  route();
  shelf.keepOnly(new Set(work.history.steps.flatMap((step) => Object.values(step.files))));
}

/** A theme or wording is TOML too, but has no puzzles. @param {File[]} files */
async function specAmong(files) {
  const named = files.filter((file) => /\.(toml|zip)(\.txt)?$/i.test(file.name));
  for (const file of named) {
    const opened = await ask({ op: "open", name: file.name }, { bytes: file }).catch(
      () => undefined,
    );
    // One that cannot be opened is tried again, to say why.
    if (opened?.isSpec !== false) return file;
  }
  return location.hash === BOOK ? undefined : named[0];
}

main().catch((error) => fill(app, el("main", { class: "loading" }, ...errorBoxes(error))));
