// The dialogs of the play page.

import { button, dialog, el, fill } from "../dom.js";
import { setLanguage } from "./saved.js";

/** @import { Game } from "./game.js" */

/** Asks before a game is lost. @param {string} label @param {() => unknown} act */
export function giveUp(label, act) {
  const box = dialog(
    `${label}?`,
    el("p", {}, "Your moves and your time will be lost."),
    el(
      "div",
      { class: "row" },
      button(label, () => [box.close(), act()], "primary"),
      button("Keep it", () => box.close()),
    ),
  );
}

/** @param {Game} game @param {string[][]} own The keys of its kind of puzzle, and what each does. */
export function help(game, own) {
  const what = game.board.marking ? "mark" : "digit";
  const { rules, ships, cells, language, languages } = game.board;
  const keys = [
    ["Arrows", "Move"],
    ...own,
    ["Backspace", "Erase"],
    ["H", "Hint: where, then why, then the move"],
    ["Ctrl+Z, Ctrl+Y", "Undo and redo"],
  ];
  const strict = el("input", {
    type: "checkbox",
    id: "strict",
    checked: game.isStrict,
    change: () => game.setStrict(strict.checked),
  });
  const change = () => {
    setLanguage(menu.value);
    // The board is asked for again, as when its address is opened.
    dispatchEvent(new Event("hashchange"));
  };
  const options = languages.map(([value, name]) => el("option", { value }, name));
  const menu = el("select", { id: "language", change }, ...options);
  menu.value = language;
  const { name, row, column } = cells.find((it) => it.row === 1 && it.column > 1) ?? cells[0];
  const restart = () => {
    box.close();
    giveUp("Start again", () => game.restart());
  };
  const box = dialog(
    "How to play",
    el("p", { lang: language }, rules),
    ships.length > 0 && el("p", { class: "unseen" }, `The fleet: ${ships.join(", ")}.`),
    el(
      "p",
      { class: "help" },
      `In hints, ${name} is the square in row ${row + 1} and column ${column + 1}.`,
    ),
    el(
      "dl",
      { class: "keys" },
      ...keys.flatMap(([key, use]) => [el("dt", {}, key), el("dd", {}, use)]),
    ),
    el(
      "div",
      { class: "field ticked" },
      strict,
      el("label", { for: "strict" }, `Point out every wrong ${what}`),
      el("p", { class: "help" }, `Otherwise a ${what} is a mistake only when it breaks a rule.`),
    ),
    el("div", { class: "field" }, el("label", { for: "language" }, "Rules and hints in"), menu),
    el("div", { class: "row" }, button("Start again…", restart)),
  );
}

/** @param {Game} game */
export function share({ code }) {
  const url = new URL(`#${code}`, location.href);
  const link = el("input", { type: "text", readonly: true, value: url.href, "aria-label": "Link" });
  const outcome = el("p", { role: "status" });
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(url.href);
      fill(outcome, "Copied.");
    } catch {
      fill(outcome, "This browser does not let a page copy. The link is selected for you to.");
    }
  };
  const isLocal = ["127.0.0.1", "localhost"].includes(url.hostname);
  // Closing the browser's own sheet counts as a failure.
  const send = () => navigator.share({ url: url.href }).catch(() => {});
  dialog(
    "Share this puzzle",
    el("p", {}, "The link holds the whole puzzle, without its answer or your moves."),
    link,
    isLocal &&
      el(
        "p",
        { class: "help" },
        "This address is your own computer’s. Others can paste the link into the Play page of their studio.",
      ),
    el(
      "div",
      { class: "row" },
      button("Copy the link", copy, "primary"),
      "share" in navigator && button("Send…", send),
    ),
    outcome,
  );
}

export function pause() {
  const box = dialog(
    "Paused",
    button("Carry on", () => box.close(), "primary"),
  );
  box.classList.add("paused");
  /** @type {HTMLElement} */ (box.lastElementChild).focus();
}
