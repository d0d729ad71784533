// What is said beside the board: a hint, the mistakes, or that the puzzle is solved.

import { clock } from "../basics.js";
import { button, el, fill, iconButton } from "../dom.js";
import { faultBox } from "../faults.js";
import { t } from "../words.js";
import { STAGES } from "./game.js";
import { plural } from "./language.js";

const NEXT = ["Why?", "Show the move", "Make the move"];
const MOST_MISTAKES = 2;

/**
 * @param {import("./game.js").Game} game
 * @param {{ chosen(): number, choose(square: number): void, focus(): void }} view
 * @param {import("../types.js").Fault[]} warnings What the puzzle's source had and this lacks.
 */
export function messages(game, view, warnings) {
  const { board } = game;
  const squares = new Map(board.cells.map(({ name }, at) => [name, at]));
  /** A square's name leads to it. The keyboard has the arrows for that. @param {string} text */
  const paragraph = (text, kind = "") =>
    el(
      "p",
      { class: kind },
      ...text.split(/\b([a-z]\d+[a-z]\d+)\b/i).map((part) => {
        const square = squares.get(part);
        if (square === undefined) return part;
        return el("span", { class: "named", click: () => view.choose(square) }, part);
      }),
    );

  const words = el("div", { class: "words", role: "status", "aria-atomic": "false" });
  const next = button("", () => game.nextHint(), "primary");
  const close = iconButton("close", t("Close the hint"), () => game.closeHint());
  const hinting = el("div", { class: "row" }, next, close);
  const ending = el(
    "div",
    { class: "row" },
    el("a", { class: "button primary", href: "#" }, t("Play another")),
  );
  const box = el("div", { class: "box" }, words, hinting, ending);
  const element = el(
    "section",
    { class: "messages", "aria-label": t("Messages"), tabindex: 0 },
    box,
    el("p", { class: "reminder" }, board.reminder),
    el("div", { class: "rules" }, el("h2", {}, t("Rules")), el("p", {}, board.rules)),
  );

  const measure = () =>
    element.classList.toggle(
      "cut",
      element.scrollHeight - element.scrollTop > element.clientHeight + 4,
    );
  element.addEventListener("scroll", measure);
  const watcher = new ResizeObserver(measure);
  for (const part of [element, box]) watcher.observe(part);

  /** @param {string} remark @returns {[kind: string, lines: [text: string, kind?: string][]]} */
  function current(remark) {
    const { entries, isSolved, seconds, mistakes, hints } = game.state;
    if (isSolved) {
      const counts = {
        time: clock(seconds),
        mistakes: plural(mistakes, "{count} mistake", "{count} mistakes"),
        hints: plural(hints, "{count} hint", "{count} hints"),
      };
      const cheer = [t("Solved!"), game.review.picture, game.review.message]
        .filter(Boolean)
        .join(" ");
      return ["solved", [[cheer, "cheer"], [t("In {time}, with {mistakes} and {hints}.", counts)]]];
    }
    if (game.hint) {
      const { advice, stage } = game.hint;
      /** @type {[string, string?][][]} */
      const stages = [[[advice.look]], advice.why.map((it) => [it]), [[advice.action, "action"]]];
      return ["hint", stages.slice(0, stage).flat()];
    }
    if (remark) return ["remark", [[remark]]];
    const isHere = (/** @type {{ squares: number[] }} */ it) =>
      Number(it.squares.includes(view.chosen()));
    const broken = game.mistakes().toSorted((a, b) => isHere(b) - isHere(a));
    if (broken.length) {
      const others = broken.length - MOST_MISTAKES;
      const told = broken.slice(0, MOST_MISTAKES).map(({ text }) => text);
      if (others > 0)
        told.push(
          t("And {others}: choose a red square to see its own.", {
            others: plural(others, "{count} other", "{count} others"),
          }),
        );
      return ["mistake", told.map((text) => [text])];
    }
    if (board.ships.length && entries.every(({ digit }) => digit))
      return ["remark", [[t("Every square has a digit. Now mark all the ships.")]]];
    if (!game.isKept)
      return [
        "remark",
        [[t("This browser’s storage is full or off, so a reload will lose the game.")]],
      ];
    return ["", []];
  }

  /** @type {string[]} */
  let said = [];
  /** @param {string} remark Why the last key did nothing. */
  function sync(remark) {
    const isBegun = game.state.undos.length || game.state.isSolved;
    const faults = game.faults.length || isBegun ? game.faults : warnings;
    const [kind, lines] = faults.length && !game.hint ? ["faults", []] : current(remark);
    const hadFocus = hinting.contains(document.activeElement);
    box.dataset.kind = kind;
    [hinting.hidden, ending.hidden] = [kind !== "hint", kind !== "solved"];
    fill(next, t(NEXT[(game.hint?.stage ?? STAGES) - 1]));

    // Only what is new is added, so that a screen reader does not say it all again.
    const now = kind === "faults" ? faults.map((it) => it.cause) : lines.map(([text]) => text);
    if (said.some((text, at) => text !== now[at])) said = [];
    if (!said.length) fill(words);
    const added =
      kind === "faults"
        ? faults.slice(said.length).map((it) => faultBox(it))
        : lines.slice(said.length).map(([text, style]) => paragraph(text, style));
    words.append(...added);
    if (said.length) added[0]?.scrollIntoView({ block: "nearest" });
    else if (added.length) element.scrollTop = 0;
    said = now;
    if (hadFocus && hinting.hidden) view.focus();
  }
  return { element, sync };
}
