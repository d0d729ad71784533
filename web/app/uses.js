// Files that are dropped anywhere on a book: asking what they are for.

import { button, dialog, el } from "./dom.js";
import { tell } from "./faults.js";
import { addFiles, nameOf, supply } from "./files.js";
import { valueAt } from "./form/values.js";

/** @import { Catalogue, Change, Form, Key } from "./types.js" */
/** @import { Work } from "./work.js" */

/**
 * @typedef {object} Use
 * @property {string} label
 * @property {string} path
 * @property {boolean} takesSeveral
 * @property {(names: string[]) => Change[]} changes
 */

/** Pictures that a book cannot print. */
const OTHER_PICTURES = /\.(hei[cf]|webp|svg|avif|gif|tiff?|bmp)$/i;

/** Says what to do with any pictures of other kinds, and gives the rest. @param {File[]} files */
export function usable(files) {
  const fault = (/** @type {File} */ file) => ({
    cause: `\`${nameOf(file)}\` is not a PNG or JPEG picture`,
    hint: /svg$/i.test(file.name)
      ? "open it in a drawing program, and export it as a PNG of 300 pixels to the inch"
      : "open it in a photo program, and export it as a JPEG or PNG",
    remedies: [],
  });
  const others = files.filter((file) => OTHER_PICTURES.test(file.name));
  if (others.length) tell(others.map(fault), "A book cannot print this");
  return files.filter((file) => !others.includes(file));
}

/** @param {File[]} dropped @param {Work} work @param {Catalogue} catalogue */
export async function offer(dropped, work, { keys, onlyForBooks }) {
  const files = usable(await supply(work, dropped));
  if (!files.length) return;
  const own = keys.filter((key) => !work.isDaily || !onlyForBooks.includes(key.name));
  const all = files.map((file) => own.flatMap((key) => uses(key, key.name, file, work)));
  /** @param {Parameters<typeof addFiles>[2]} changes @param {string[]} [places] */
  const choose = (changes, places) => () => {
    box.close();
    addFiles(work, files, changes, places);
  };
  const suitsAll = (/** @type {Use} */ use) =>
    files.length === 1 ||
    (use.takesSeveral && all.every((uses) => uses.some((it) => it.path === use.path)));
  const namesakes = files.map((file) =>
    Object.keys(work.project.files).find((name) => name.split(/[/\\]/).pop() === nameOf(file)),
  );
  const earlier = namesakes.flatMap((name) => name ?? []);
  const menus = files.length > 1 ? files.map((file, at) => menu(file, all[at])) : [];
  /** @param {string[]} names */
  const chosen = (names) => {
    const wanted = menus.map(({ select }, at) => all[at][select.selectedIndex - 1]);
    const paths = new Set(wanted.flatMap((use) => use?.path ?? []));
    return [...paths].flatMap((path) => {
      const use = /** @type {Use} */ (wanted.find((it) => it?.path === path));
      return use.changes(names.filter((_, at) => wanted[at]?.path === path));
    });
  };
  const box = dialog(
    files.length === 1
      ? `What is ${nameOf(files[0])} for?`
      : `What are these ${files.length} files for?`,
    el(
      "div",
      { class: "stack" },
      earlier.length === files.length &&
        button(
          `In place of the earlier ${earlier.join(", ")}`,
          choose(() => [], earlier),
        ),
      ...all[0].filter(suitsAll).map((use) => button(use.label, choose(use.changes))),
      ...menus.map((it) => it.element),
      menus.length
        ? button("Add them", choose(chosen), "primary")
        : button(
            "Just keep it with the book",
            choose(() => []),
            "quiet",
          ),
    ),
  );
}

/** What one of several files is for. A font's name tells its style. @param {File} file @param {Use[]} uses */
function menu(file, uses) {
  const name = nameOf(file);
  const select = el(
    "select",
    {},
    el("option", {}, "Just keep it with the book"),
    ...uses.map((use) => el("option", {}, use.label)),
  );
  const styles = [/bold/i.test(name) && "bold", /italic|oblique/i.test(name) && "italic"];
  const style = styles.filter(Boolean).join("_") || "regular";
  select.selectedIndex = uses.findIndex((use) => use.path === `font.${style}`) + 1;
  return { select, element: el("label", { class: "field" }, name, select) };
}

/** Each key that takes such a file. @param {Key} key @param {string} path @param {File} file @param {Work} work @returns {Use[]} */
function uses(key, path, file, work, within = "") {
  const takes = (/** @type {Form} */ form) =>
    form.kind === "file" && form.endings.some((it) => file.name.toLowerCase().endsWith(`.${it}`));
  const held = [valueAt(work.values, path) ?? []].flat();
  const label = within + key.label;
  if (work.offers[path]?.length === 0) return [];
  return key.forms.flatMap((form) => {
    /** @type {(takesSeveral: boolean, changes: Use["changes"], words?: string) => Use[]} */
    const use = (takesSeveral, changes, words = label) => [
      { label: words, path, takesSeveral, changes },
    ];
    if (takes(form)) return use(false, ([to]) => [{ key: path, to }]);
    if (form.kind === "list" && takes(form.of)) {
      const listed =
        Array.isArray(valueAt(work.values, path)) || key.forms.length === 1 ? held : [];
      return use(true, (names) => [{ key: path, to: [...new Set([...listed, ...names])] }]);
    }
    if (form.kind === "table" || form.kind === "wording") {
      // Where the table is the long form of its key, only a family has more to offer.
      const isLongForm = key.forms.some(takes);
      const own = form.keys.filter((it) => it.forms.some(takes));
      if (isLongForm && own.length < 2) return [];
      const lead = isLongForm ? `${label}: ` : within;
      return form.keys.flatMap((inner) => uses(inner, `${path}.${inner.name}`, file, work, lead));
    }
    if (form.kind !== "tables") return [];
    // A file of words is not enough for a new table, as one of puzzles or of text is.
    const [noun, inner] = [key.label.toLowerCase(), form.keys.find((it) => takes(it.forms[0]))];
    const lists = form.keys.filter((it) => it.forms.some((form) => form.kind === "list"));
    const inEach = held.flatMap((_, at) =>
      lists.flatMap((it) =>
        uses(it, `${path}.${at}.${it.name}`, file, work, `${key.label} ${at + 1}: `),
      ),
    );
    if (!inner) return inEach;
    const added = (/** @type {string[]} */ names) =>
      names.map((name, at) => ({ key: `${path}.${held.length + at}`, to: { [inner.name]: name } }));
    return [...use(true, added, `${inner.label}, as a new ${noun}`), ...inEach];
  });
}
