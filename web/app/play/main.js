// Starts the play page. What follows # in its address is a puzzle's code, or nothing for the lobby.

import { el, fill } from "../dom.js";
import { faultsOf } from "../engine/engine.js";
import { dropPictures } from "../pictures.js";
import { askPlay, Game } from "./game.js";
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

async function route() {
  leaving.abort();
  dropPictures();
  const { signal } = (leaving = new AbortController());
  const code = location.hash.slice(1);
  for (const open of document.querySelectorAll("dialog")) open.close();
  try {
    if (code) {
      fill(app, el("main", { class: "loading" }, el("h1", {}, "Opening the puzzle…")));
      const board = await askPlay({ ask: "board", code }, { signal });
      fill(app, table(new Game(code, board), warnings.splice(0), signal));
    } else fill(app, lobby(play, signal, []));
  } catch (error) {
    if (signal.aborted) return;
    fill(app, lobby(play, signal, faultsOf(error)));
  }
  scrollTo(0, 0);
  app.querySelector("h1")?.focus();
}

addEventListener("hashchange", route);
route();
