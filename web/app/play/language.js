// The language of the play page: the one that was chosen, or else the browser's.

import { el } from "../dom.js";
import { t, translate } from "../words.js";
import * as saved from "./saved.js";
import { LANGUAGES, TEXTS } from "./translations.js";

/** The place among the languages of the one to speak. */
function chosen() {
  const [wanted] = saved.language().toLowerCase().split("-");
  return Math.max(
    LANGUAGES.findIndex(([code]) => code === wanted),
    0,
  );
}

export const language = () => LANGUAGES[chosen()][0];

export function speakLanguage() {
  const at = chosen();
  document.documentElement.lang = language();
  translate(new Map(TEXTS.map((row) => [row[0], row[at]])));
}

/** A text for a count, of which the first is the singular. @param {number} count @param {string} one @param {string} several */
export const plural = (count, one, several) =>
  t(new Intl.PluralRules(language()).select(count) === "one" ? one : several, { count });

/** @param {string} id */
export function languageMenu(id) {
  const change = () => {
    saved.setLanguage(menu.value);
    // The page is made again, as when its address is opened.
    dispatchEvent(new Event("hashchange"));
  };
  const options = LANGUAGES.map(([value, name]) => el("option", { value, lang: value }, name));
  const menu = el("select", { id, change, "aria-label": t("Language") }, ...options);
  menu.value = language();
  return menu;
}
