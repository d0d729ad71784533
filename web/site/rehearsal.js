// Does what visitors do, to learn which functions each of their errands runs.

import { LANGUAGES } from "../app/play/translations.js";
import { machine } from "../wasm/machine.js";
import { split, TRACE } from "./parts.js";

/** @import { Func, Linked } from "./linked.js" */
/** @typedef {(request: object, bytes?: Uint8Array) => any} Ask */
/** @typedef {{ kind: "play" | "book" | "other", name: string, functions: Func[] }} Errand */

/**
 * Also gives the responses that are the same for every visitor, by their requests.
 * @param {Linked} linked
 */
export function rehearse(linked) {
  const whole = split(linked, [linked.functions], { isTraced: true });
  const module = new WebAssembly.Module(new Uint8Array(whole.parts[0].bytes));
  /** @type {Errand[]} */
  const errands = [];
  /** @type {Map<string, object>} */
  const answers = new Map();

  /** In an engine of its own, as a visitor has. @template T @param {Errand["kind"]} kind @param {string} name @param {(ask: Ask) => T} act */
  const errand = (kind, name, act) => {
    const { respond, memory } = machine(whole, () => module, {
      progress() {},
      is_cancelled: () => false,
    });
    const result = act((request, bytes = new Uint8Array()) => {
      const line = JSON.stringify(request);
      const response = Buffer.from(respond(Buffer.concat([Buffer.from(`${line}\n`), bytes])));
      const end = response.indexOf("\n");
      const answer = JSON.parse(response.toString("utf8", 0, end));
      if (answer.faults) throw new Error(`${name}: ${answer.faults[0].cause}`);
      if (/^{"op":"(describe|picture)"/.test(line)) answers.set(line, answer);
      return { ...answer, bytes: response.subarray(end + 1) };
    });
    const hasRun = new Uint8Array(memory.buffer, TRACE);
    errands.push({ kind, name, functions: linked.functions.filter((it) => hasRun[it.index]) });
    return result;
  };

  const { variants, presets } = errand("other", "pictures", pictures);
  const plainest = errand("other", "the lobby", lobby);
  for (const variant of variants) {
    const codes = errand("other", `making ${variant}`, (ask) => puzzles(ask, variant));
    errand("play", variant, (ask) => codes.forEach((code) => void play(ask, code)));
  }
  for (const [language] of LANGUAGES.slice(1))
    errand("play", language, (ask) => play(ask, plainest, language));
  for (const { name } of presets) {
    errand("book", name, (ask) => book(ask, name));
  }
  errand("other", "downloads", downloads);
  return { errands, answers };
}

/** The values on a key's menu. @param {import("../app/types.js").Key} key */
const choicesOf = (key) =>
  key.forms.flatMap((form) => (form.kind === "choice" ? form.choices : [])).map((it) => it.value);

/** @param {Ask} ask */
function pictures(ask) {
  /** @type {import("../app/types.js").Catalogue} */
  const { presets, keys } = ask({ op: "describe" });
  const variants = choicesOf(ask({ op: "play", ask: "kinds" }).key);
  const themes = keys.filter((key) => key.name === "theme").flatMap(choicesOf);
  const all = { preset: presets.map((it) => it.name), theme: themes, variant: variants };
  for (const [of, names] of Object.entries(all))
    for (const name of names) ask({ op: "picture", of, name });
  return { variants, presets };
}

/** It gives the code of a puzzle that was pasted. @param {Ask} ask @returns {string} */
function lobby(ask) {
  ask({ op: "play", ask: "kinds", language: "en" });
  ask({ op: "play", ask: "offers", variant: "classic" });
  for (let day = 1; day <= 7; day += 1)
    for (const code of ask({ op: "play", ask: "daily", date: `2027-03-0${day}` }).codes)
      ask({ op: "play", ask: "board", code });
  return ask({ op: "play", ask: "read", text: ".4.31.2..1.23.4." }).code;
}

/** One of each level in the usual size, and in the smallest. @param {Ask} ask @param {string} variant @returns {string[]} */
function puzzles(ask, variant) {
  /** @type {{ sizes: { size: number, levels: string[] }[], usual: number }} */
  const { sizes, usual } = ask({ op: "play", ask: "offers", variant });
  const wanted = sizes.filter(({ size }, at) => !at || size === usual);
  return wanted.flatMap(({ size, levels }) =>
    levels.map((level) => ask({ op: "play", ask: "new", variant, size, level, seed: "1" }).code),
  );
}

/** From its link, with slips, and then by hints to the end. @param {Ask} ask @param {string} code */
function play(ask, code, language = "en") {
  const turn = (/** @type {string} */ question, more = {}) =>
    ask({ op: "play", language, ask: question, code, ...more });
  turn("read", { text: `/play.html#${code}` });
  const { cells } = turn("board");
  const filled = (/** @type {object} */ entry) =>
    cells.map(() => ({ digit: 0, notes: [], mark: null, ...entry }));
  for (const entries of [{ digit: 1 }, { digit: 2 }, { notes: [1] }].map(filled))
    for (const question of ["review", "hint"]) turn(question, { entries });
  const entries = filled({});
  for (let hint; (hint = turn("hint", { entries }).hint); turn("review", { entries }))
    for (const [square, entry] of hint.changes) entries[square] = entry;
}

/** A preset's first pages. @param {Ask} ask @param {string} name */
function book(ask, name) {
  const preset = ask({ op: "preset", name, year: 2027, seed: 1 });
  /** @type {Record<string, string>} */
  const files = {};
  let at = 0;
  for (const [id, length] of preset.files)
    ask({ op: "store", id: (files[id] = id) }, preset.bytes.subarray(at, (at += length)));
  const project = {
    name: preset.name,
    text: preset.text,
    files,
    chance: 1,
    dates: ["2027-03-01", 7],
  };
  ask({ op: "about", text: project.text });
  ask({ op: "edit", text: project.text, changes: [] });
  ask({ op: "plan", project });
  const { firstPuzzles } = ask({ op: "pages", project, leaves: [] });
  const leaves = [-1, 0, 1].map((by) => ({ part: "book", number: Math.max(firstPuzzles + by, 1) }));
  ask({ op: "pages", project, leaves: [...leaves, { part: "cover", number: 1 }] });
  return project;
}

/** @param {Ask} ask */
function downloads(ask) {
  const project = book(ask, "booklet");
  for (const part of ["book", "puzzles"]) ask({ op: "download", project, part });
  ask({ op: "open", name: project.name }, ask({ op: "save", project }).bytes);
}
