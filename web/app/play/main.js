// Starts the play page. What follows # in its address starts with a puzzle's code, or is nothing for the lobby.

import { button, el, fill } from "../dom.js";
import { faultsOf, keepOffline, Refusal } from "../engine/engine.js";
import { errorBoxes } from "../faults.js";
import { dropPictures } from "../pictures.js";
import { t } from "../words.js";
import { askPlay, Game } from "./game.js";
import { speakLanguage } from "./language.js";
import { lobby } from "./lobby.js";
import { table } from "./table.js";

/** @import { Fault } from "../types.js" */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let leaving = new AbortController();
/** Those of the text that the next puzzle was read from. @type {Fault[]} */
let warnings = [];

/** @type {import("./lobby.js").Play} */
function play(code, own = []) {
  warnings = own.map(({ cause, hint }) => ({ cause, hint, remedies: [], isWarning: true }));
  location.hash = code;
}

/** The puzzle may well be sound. @param {unknown} error */
const failure = (error) =>
  el(
    "main",
    { class: "loading stack" },
    el("h1", { tabindex: -1 }, t("The puzzle did not open")),
    ...errorBoxes(error),
    button(t("Try again"), route, "primary"),
  );

async function route() {
  speakLanguage();
  leaving.abort();
  dropPictures();
  const { signal } = (leaving = new AbortController());
  for (const open of document.querySelectorAll("dialog")) open.close();
  try {
    if (location.hash) {
      fill(app, el("main", { class: "loading" }, el("h1", {}, t("Opening the puzzle…"))));
      // Programs that find links in text may take in the full stop after one.
      const text = `/play.html${location.hash}`;
      const { code, variant } = await askPlay({ ask: "read", text }, { signal });
      const board = await askPlay({ ask: "board", code }, { signal });
      history.replaceState(null, "", `#${code}`);
      fill(app, table(new Game(code, board, signal), warnings.splice(0)));
      keepOffline(variant);
    } else {
      fill(app, lobby(play, signal, []));
      keepOffline();
    }
  } catch (error) {
    if (signal.aborted) return;
    fill(app, error instanceof Refusal ? lobby(play, signal, faultsOf(error)) : failure(error));
  }
  scrollTo(0, 0);
  app.querySelector("h1")?.focus();
}

addEventListener("hashchange", route);
route();
