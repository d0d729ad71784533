// Choosing a puzzle: one in progress, a day's, a new one, or one from a link.

import { anySignal, clock, newSeed, today } from "../basics.js";
import { button, el, fill, iconButton } from "../dom.js";
import { errorBoxes, faultBox } from "../faults.js";
import { inDialog } from "../form/pictured.js";
import { t } from "../words.js";
import { drawBoard } from "./board.js";
import { giveUp } from "./dialogs.js";
import { askPlay } from "./game.js";
import { language, languageMenu } from "./language.js";
import * as saved from "./saved.js";

/** @import { Fault } from "../types.js" */
/** @typedef {(code: string, warnings?: Fault[]) => void} Play */

/** The unfinished games that are shown before the player asks for all. */
const FIRST_GAMES = 6;

/** What was last chosen, for coming back from a game. */
const last = { date: "", variant: "classic", size: "", level: "easy" };

/** @param {Play} play @param {AbortSignal} signal Aborted when the player leaves. @param {Fault[]} refused Why a link was not opened. */
export function lobby(play, signal, refused) {
  document.title = `${t("Play")} · Puzzlebook`;
  return el(
    "main",
    { class: "gallery lobby" },
    el(
      "header",
      {},
      el(
        "div",
        { class: "head" },
        el("p", { class: "brand" }, el("img", { src: "icon.svg", alt: "" }), "Puzzlebook"),
        el(
          "div",
          { class: "row" },
          languageMenu("page-language"),
          el("a", { class: "button", href: "./" }, t("Make a book")),
        ),
      ),
      el(
        "h1",
        { tabindex: -1 },
        refused.length ? t("That puzzle cannot be played") : t("Play a puzzle"),
      ),
      refused.length > 0 && el("div", { role: "alert" }, ...refused.map((it) => faultBox(it))),
    ),
    el("div", { class: "ready" }, unfinished(signal), daily(signal)),
    el("div", { class: "wanted" }, fresh(play, signal), linked(play, signal)),
  );
}

/** @param {string} title @param {...Node} children */
const section = (title, ...children) =>
  el("section", { "aria-label": title }, el("h2", {}, title), ...children);

/** A puzzle as it stands. @param {string} code @param {AbortSignal} signal */
function card(code, signal) {
  const table = el("div", { class: "table", "aria-hidden": "true" });
  const name = el("span", { class: "name" }, t("A puzzle"));
  const link = el("a", { href: `#${code}` }, table, name);
  const show = (/** @type {import("./types.js").Board} */ board) => {
    const [{ entries, isSolved, seconds, at }, drawn] = [saved.load(code, board), drawBoard(board)];
    drawn.show(entries);
    const progress = t(isSolved ? "Solved in {time}" : "Played for {time}", {
      time: clock(seconds),
    });
    fill(table, drawn.element);
    fill(name, board.name);
    link.append(
      el("span", { class: "purpose" }, at ? `${board.level} · ${progress}` : board.level),
    );
  };
  // Without its picture it still leads to the game, or to why that does not open.
  askPlay({ ask: "board", code }, { signal }).then(show, () => {});
  return el("li", {}, link);
}

/** @param {AbortSignal} signal */
function unfinished(signal) {
  const [codes, list] = [saved.codes("unfinished"), el("ul")];
  const add = (/** @type {string} */ code) => {
    const item = list.appendChild(card(code, signal));
    const remove = () => {
      saved.remove(code);
      item.remove();
      element.hidden = !list.firstChild && all.hidden === true;
    };
    item.append(
      iconButton("close", t("Remove this game"), () => giveUp(t("Remove the game"), remove)),
    );
    return item;
  };
  const all = button(t("Show the older games"), () => {
    all.hidden = true;
    codes.slice(FIRST_GAMES).map(add)[0].querySelector("a")?.focus();
  });
  const element = section(t("Carry on"), list, all);
  [element.hidden, all.hidden] = [!codes.length, codes.length <= FIRST_GAMES];
  codes.slice(0, FIRST_GAMES).forEach(add);
  return element;
}

/** @param {AbortSignal} leaving */
function daily(leaving) {
  const [list, faults] = [el("ul"), el("div", { role: "alert" })];
  const date = el("input", {
    type: "date",
    "aria-label": t("Day"),
    max: today(),
    change: () => show(),
  });
  date.value = last.date || today();
  const turn = (/** @type {number} */ days) => {
    if (!date.value) date.value = today();
    date.stepUp(days);
    show();
  };
  const later = iconButton("next", t("The day after"), () => turn(1));
  let turned = new AbortController();
  async function show() {
    // A year that is half typed is a date too.
    if (date.value < "1000") return;
    turned.abort();
    turned = new AbortController();
    const signal = anySignal(leaving, turned.signal);
    last.date = date.value === today() ? "" : date.value;
    later.ariaDisabled = String(date.value >= today());
    if (date.validity.rangeOverflow) {
      fill(list);
      return fill(faults, faultBox({ cause: t("that day has not come yet"), remedies: [] }));
    }
    fill(faults);
    fill(list, ...[0, 1, 2].map(() => el("li", {}, el("span", { class: "table" }))));
    try {
      const { codes } = await askPlay({ ask: "daily", date: date.value }, { signal });
      fill(list, ...codes.map((/** @type {string} */ code) => card(code, signal)));
    } catch (error) {
      if (signal.aborted) return;
      fill(list);
      fill(faults, ...errorBoxes(error));
    }
  }
  show();
  // Midnight may pass while the device sleeps, and no timer can be set for that.
  const watch = setInterval(() => {
    if (date.max === today()) return;
    [date.max, date.value] = [today(), last.date || today()];
    show();
  }, 1000);
  leaving.addEventListener("abort", () => clearInterval(watch));
  const days = el(
    "div",
    { class: "days" },
    iconButton("back", t("The day before"), () => turn(-1)),
    date,
    later,
  );
  return section(t("Daily puzzles"), days, list, faults);
}

/**
 * A form that ends in a game.
 * @param {{ label: string, busy: string, question(): object }} action
 * @param {Play} play @param {AbortSignal} signal @param {...Node} fields
 */
function form({ label, busy, question }, play, signal, ...fields) {
  const [go, faults] = [el("button", { class: "primary" }, label), el("div", { role: "alert" })];
  const waiting = el("span", { class: "help", role: "status" });
  const refuse = (/** @type {unknown} */ error) => fill(faults, ...errorBoxes(error));
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (waiting.textContent) return;
    fill(faults);
    fill(waiting, busy);
    try {
      const { code, warnings } = await askPlay(question(), { signal });
      play(code, warnings);
    } catch (error) {
      refuse(error);
    }
    fill(waiting);
  };
  const element = el(
    "form",
    { class: "group", submit },
    ...fields,
    el("div", { class: "row" }, go, waiting),
    faults,
  );
  return { element, refuse, clear: () => fill(faults) };
}

/** @param {string} label @param {HTMLElement} control */
const field = (label, control) =>
  el(
    "div",
    { class: "field" },
    el("label", { for: control.id, id: `${control.id}-label` }, label),
    control,
  );

/** @param {Play} play @param {AbortSignal} signal */
function fresh(play, signal) {
  /** @type {{ size: number, levels: string[] }[]} */
  let sizes = [];
  /** What each rule and level is called. @type {Record<string, string>} */
  let names = {};
  const size = el("select", { id: "size", change: () => offerLevels() });
  const level = el("select", { id: "level", change: () => (last.level = level.value) });
  const kind = el("div", { class: "kind" });
  const question = () => {
    const wanted = { variant: last.variant, size: Number(size.value), level: level.value };
    return { ask: "new", ...wanted, seed: String(newSeed()) };
  };
  const { element, refuse, clear } = form(
    { label: t("Play"), busy: t("Making your puzzle…"), question },
    play,
    signal,
    kind,
    el("div", { class: "pair" }, field(t("Size"), size), field(t("Level"), level)),
  );
  // Until the engine has said what there is.
  element.inert = true;

  function offerLevels() {
    last.size = size.value;
    const { levels } = sizes[size.selectedIndex];
    fill(level, ...levels.map((it) => el("option", { value: it }, names[it])));
    level.value = levels.includes(last.level) ? last.level : "easy";
  }

  async function start() {
    /** @type {{ key: import("../types.js").Key, names: typeof names }} */
    const kinds = await askPlay({ ask: "kinds" }, { signal });
    const { key } = kinds;
    names = kinds.names;
    const choose = async (/** @type {string} */ variant, wanted = "") => {
      const offers = await askPlay({ ask: "offers", variant }, { signal });
      [sizes, last.variant] = [offers.sizes, variant];
      clear();
      control.show(variant);
      fill(size, ...sizes.map((it) => el("option", { value: it.size }, `${it.size} × ${it.size}`)));
      size.value = wanted || offers.usual;
      size.selectedIndex = Math.max(size.selectedIndex, 0);
      offerLevels();
    };
    const choices = key.forms.find((it) => it.kind === "choice");
    if (choices?.kind !== "choice") throw new Error("the engine lists no puzzles");
    const set = (/** @type {unknown} */ to) => choose(String(to)).catch(refuse);
    // The key has its labels and rules in English.
    const named = (/** @type {import("../types.js").Choice} */ it) => {
      const parts = it.value.split("+").map((rule) => names[rule]);
      return { ...it, label: parts.join(" + "), help: "" };
    };
    const control = inDialog(
      { key: { ...key, label: t("Kind of puzzle") }, id: "kind", set },
      { ...choices, choices: language() === "en" ? choices.choices : choices.choices.map(named) },
    );
    await choose(last.variant, last.size);
    fill(kind, field(t("Kind"), control.element));
  }
  start()
    .catch(refuse)
    .finally(() => (element.inert = false));
  return section(t("A new puzzle"), element);
}

/** @param {Play} play @param {AbortSignal} signal */
function linked(play, signal) {
  const text = el("textarea", {
    id: "pasted",
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: t("A link to a puzzle, or its squares with . for an empty one"),
    keydown(event) {
      // A grid is typed on several lines, and a link is not.
      if (event.key !== "Enter" || !/^\s*https?:\S+$/.test(text.value)) return;
      event.preventDefault();
      element.requestSubmit();
    },
  });
  const question = () => ({ ask: "read", text: text.value });
  const action = { label: t("Open"), busy: t("Checking the puzzle…"), question };
  const { element } = form(action, play, signal, field(t("Link or puzzle"), text));
  return section(t("From a link"), element);
}
