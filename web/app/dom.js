// Making elements. Text only ever becomes text nodes, never markup.

import { t } from "./words.js";

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} [attributes]
 *   A function listens for the event of its name.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {Child} label @param {(event: Event) => unknown} click */
export function button(label, click, kind = "") {
  return el("button", { type: "button", class: kind, click }, label);
}

const ICONS = {
  undo: "M8 5 3 10l5 5M3 10h11a6 6 0 0 1 0 12h-3",
  redo: "m16 5 5 5-5 5M21 10H10a6 6 0 0 0 0 12h3",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  less: "M5 12h14",
  more: "M5 12h14M12 5v14",
  close: "m6 6 12 12M18 6 6 18",
  erase: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  notes: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  ship: "M3 14h18l-3 6H6zm9 0V3l6 7h-6",
  water: "M2 12q2.5-4 5 0t5 0 5 0 5 0",
  zoom: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 6 6M7 10h6m-3-3v6",
  pause: "M9 5v14m6-14v14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  help: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M9 9.5c0-4 6-4 6 0 0 2-3 2-3 4m0 3.5v.01",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {string} tag @param {Record<string, string>} attributes @param {...(Node | string)} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {Icon} name */
export const icon = (name) =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/** @param {Icon} name @param {string} label @param {(event: Event) => unknown} click */
export function iconButton(name, label, click) {
  return el(
    "button",
    { type: "button", class: "icon", "aria-label": label, title: label, click },
    icon(name),
  );
}

/** Shows a dialog until it is closed. @param {string} title @param {...Child} children */
export function dialog(title, ...children) {
  const heading = el("h2", {}, title);
  const box = el("dialog", { "aria-label": title, close: () => box.remove() });
  const head = el(
    "div",
    { class: "dialog-head" },
    heading,
    iconButton("close", t("Close"), () => box.close()),
  );
  fill(box, head, ...children);
  document.body.append(box);
  box.showModal();
  return box;
}

/** Asks before something that the user may not mean. @param {string} title @param {string} words @param {string} yes @returns {Promise<boolean>} */
export function confirmed(title, words, yes) {
  return new Promise((resolve) => {
    const agree = () => [resolve(true), box.close()];
    const no = button("Cancel", () => box.close());
    const box = dialog(
      title,
      el("p", {}, words),
      el("div", { class: "row" }, button(yes, agree, "primary"), no),
    );
    box.addEventListener("close", () => resolve(false));
    no.focus();
  });
}

/** Shows an SVG as an image, in which nothing can run. @param {HTMLImageElement} image @param {string} svg */
export async function showSvg(image, svg) {
  if (image.src) URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  // It fails only if another has taken its place.
  await image.decode().catch(() => {});
}

/** Asks the user for files. @param {string[]} endings @returns {Promise<File[]>} */
export function pickFiles(endings, multiple = false) {
  return new Promise((resolve) => {
    const accept = endings.map((ending) => `.${ending}`).join();
    const input = el("input", { type: "file", accept, multiple });
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
    input.addEventListener("cancel", () => resolve([]));
    input.click();
  });
}

/** Hands a file to the user. @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {HTMLElement} element @param {(files: File[]) => unknown} take */
export function onDrop(element, take) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    for (const lit of document.querySelectorAll(".dropping")) lit.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    const entries = [...event.dataTransfer.items].flatMap((it) => it.webkitGetAsEntry() ?? []);
    if (entries.some((entry) => entry.isDirectory)) filesIn(entries).then(take);
    else take([...event.dataTransfer.files]);
  });
}

/** More than a book can have, so that a whole disk is not read. */
const MOST_DROPPED = 2000;

/** The files of dropped folders, each named by its path. @param {FileSystemEntry[]} entries */
async function filesIn(entries) {
  /** @type {File[]} */
  const files = [];
  // Each folder adds its own to the end.
  for (const entry of entries) {
    if (entry.name.startsWith(".") || files.length >= MOST_DROPPED) continue;
    if (entry.isFile) {
      const own = /** @type {FileSystemFileEntry} */ (entry);
      const file = await new Promise((resolve, reject) => own.file(resolve, reject));
      files.push(new File([file], entry.fullPath.slice(1)));
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await more(); some.length; some = await more()) entries.push(...some);
  }
  return files;
}

/** "1 page", "2 pages". @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
