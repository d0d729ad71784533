// The dialogs of the play page.

import { button, dialog, el, fill } from "../dom.js";
import { t } from "../words.js";
import { languageMenu } from "./language.js";

/** @import { Game } from "./game.js" */

/** Asks before a game is lost. @param {string} label @param {() => unknown} act */
export function giveUp(label, act) {
  const box = dialog(
    t("{question}?", { question: label }),
    el("p", {}, t("Your moves and your time will be lost.")),
    el(
      "div",
      { class: "row" },
      button(label, () => [box.close(), act()], "primary"),
      button(t("Keep it"), () => box.close()),
    ),
  );
}

/** @param {Game} game @param {string[][]} own The keys of its kind of puzzle, and what each does. */
export function help(game, own) {
  const { rules, ships, cells, marking } = game.board;
  const keys = [
    [t("Arrows"), t("Move")],
    ...own,
    [t("Backspace"), t("Erase")],
    ["H", t("Hint: where, then why, then the move")],
    [t("Ctrl+Z, Ctrl+Y"), t("Undo and redo")],
  ];
  const strict = el("input", {
    type: "checkbox",
    id: "strict",
    checked: game.isStrict,
    change: () => game.setStrict(strict.checked),
  });
  const { name, row, column } = cells.find((it) => it.row === 1 && it.column > 1) ?? cells[0];
  const restart = () => {
    box.close();
    giveUp(t("Start again"), () => game.restart());
  };
  const box = dialog(
    t("How to play"),
    el("p", {}, rules),
    ships.length > 0 &&
      el("p", { class: "unseen" }, t("The fleet: {ships}.", { ships: ships.join(", ") })),
    el(
      "p",
      { class: "help" },
      t("In hints, {name} is the square in row {row} and column {column}.", {
        name,
        row: row + 1,
        column: column + 1,
      }),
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
      el(
        "label",
        { for: "strict" },
        marking ? t("Point out every wrong mark") : t("Point out every wrong digit"),
      ),
      el("p", { class: "help" }, t("Otherwise it is a mistake only when it breaks a rule.")),
    ),
    el(
      "div",
      { class: "field" },
      el("label", { for: "language" }, t("Language")),
      languageMenu("language"),
    ),
    el("div", { class: "row" }, button(t("Start again…"), restart)),
  );
}

/** @param {Game} game */
export function share({ code }) {
  const url = new URL(`#${code}`, location.href);
  const link = el("input", {
    type: "text",
    readonly: true,
    value: url.href,
    "aria-label": t("Link"),
  });
  const outcome = el("p", { role: "status" });
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(url.href);
      fill(outcome, t("Copied."));
    } catch {
      fill(outcome, t("This browser does not let a page copy. The link is selected for you to."));
    }
  };
  const isLocal = ["127.0.0.1", "localhost"].includes(url.hostname);
  // Closing the browser's own sheet counts as a failure.
  const send = () => navigator.share({ url: url.href }).catch(() => {});
  dialog(
    t("Share this puzzle"),
    el("p", {}, t("The link holds the whole puzzle, without its answer or your moves.")),
    link,
    isLocal &&
      el(
        "p",
        { class: "help" },
        t(
          "This address is your own computer’s. Others can paste the link into the Play page of their studio.",
        ),
      ),
    el(
      "div",
      { class: "row" },
      button(t("Copy the link"), copy, "primary"),
      "share" in navigator && button(t("Send…"), send),
    ),
    outcome,
  );
}

export function pause() {
  const box = dialog(
    t("Paused"),
    button(t("Carry on"), () => box.close(), "primary"),
  );
  box.classList.add("paused");
  /** @type {HTMLElement} */ (box.lastElementChild).focus();
}
