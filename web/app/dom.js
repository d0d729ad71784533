// Making elements. Text only ever becomes text nodes, never markup.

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
};

/** @param {keyof typeof ICONS} name @param {string} label @param {(event: Event) => unknown} click */
export function iconButton(name, label, click) {
  const space = "http://www.w3.org/2000/svg";
  const icon = document.createElementNS(space, "svg");
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.setAttribute("aria-hidden", "true");
  icon.appendChild(document.createElementNS(space, "path")).setAttribute("d", ICONS[name]);
  return el(
    "button",
    { type: "button", class: "icon", "aria-label": label, title: label, click },
    icon,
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
    iconButton("close", "Close", () => box.close()),
  );
  fill(box, head, ...children);
  document.body.append(box);
  box.showModal();
  return box;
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
    take([...event.dataTransfer.files]);
  });
}

/** "1 page", "2 pages". @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
