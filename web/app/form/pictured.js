// Choices that are made by their pictures: a few in the form itself, or many in a dialog.

import { button, dialog, el, fill } from "../dom.js";
import { picture } from "../pictures.js";
import { t } from "../words.js";

/** @import { Choice } from "../types.js" */
/** @import { Control, Slot } from "./controls.js" */

const FEW = 8;

/** @param {Slot} slot @param {{ choices: Choice[], other: string | null }} form @returns {Control} */
export function pictured(slot, form) {
  return form.choices.length <= FEW ? inPlace(slot, form.choices) : inDialog(slot, form);
}

/** @param {Slot} slot @param {Choice[]} choices @returns {Control} */
function inPlace({ key, id, set }, choices) {
  const inputs = choices.map(({ value }) =>
    el("input", { type: "radio", name: id, value, change: () => set(value) }),
  );
  const cards = choices.map(({ value, label }, at) =>
    el("label", {}, inputs[at], picture(key.name, value), label),
  );
  return {
    element: el(
      "div",
      { class: "cards", role: "radiogroup", "aria-labelledby": `${id}-label` },
      ...cards,
    ),
    show(value) {
      for (const input of inputs) input.checked = input.value === (value ?? key.absent.text);
    },
  };
}

/**
 * @param {Pick<Slot, "key" | "id" | "set">} slot
 * @param {{ choices: Choice[], other: string | null }} form
 * @returns {Control}
 */
export function inDialog({ key, id, set }, { choices, other }) {
  const face = (/** @type {Pick<Choice, "value" | "label" | "help">} */ { value, label, help }) => [
    picture(key.name, value),
    el("span", {}, el("strong", {}, label), el("span", { class: "help" }, help)),
  ];
  let now = "";
  const choose = () => {
    const take = (/** @type {string} */ value) => {
      box.close();
      if (value.trim()) set(value);
    };
    const cards = choices.map((it) =>
      el(
        "button",
        {
          type: "button",
          class: "face",
          "aria-current": String(it.value === now),
          click: () => take(it.value),
        },
        ...face(it),
      ),
    );
    const own = el("input", {
      type: "text",
      placeholder: t("Such as {other}", { other: other ?? "" }),
      keydown(event) {
        if (event.key !== "Enter") return;
        event.preventDefault();
        take(own.value);
      },
    });
    const typedIn =
      other &&
      el(
        "div",
        { class: "row another" },
        el("label", {}, t("Or name another"), own),
        button(t("Use it"), () => take(own.value)),
      );
    const box = dialog(key.label, el("div", { class: "faces" }, ...cards), typedIn);
    box.classList.add("broad");
    cards[choices.findIndex((it) => it.value === now)]?.focus();
  };
  const element = el("button", {
    type: "button",
    id,
    class: "face",
    "aria-haspopup": "dialog",
    "aria-labelledby": `${id}-label ${id}-face`,
    click: choose,
  });
  return {
    element,
    show(value) {
      if (element.firstChild && now === (value ?? "")) return;
      now = String(value ?? "");
      const [image, words] = face(
        choices.find((it) => it.value === now) ?? { value: now, label: now || "Choose…", help: "" },
      );
      words.id = `${id}-face`;
      fill(element, now && image, words, el("span", { class: "change" }, t("Change")));
    },
  };
}
