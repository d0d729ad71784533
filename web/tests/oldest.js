// Chromium without what the oldest supported browsers lack. A linter cannot tell what kind of
// thing a method is called on, and this can.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "./hosts.js";

const NAMES = { safari_ios: "iOS", chrome_android: "Chrome", firefox: "Firefox" };

/** Each as its owner's name and its own. @returns {string[][]} */
function tooNew() {
  const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
  const manual = readFileSync(join(ROOT, "docs/studio.md"), "utf8").split("## Browsers")[1];
  const oldest = Object.entries(NAMES).map(([id, name]) => {
    const version = manual.match(`${name}[^\\d.]* (\\d+(\\.\\d+)?)`)?.[1];
    if (!version) throw new Error(`the manual names no oldest ${name}`);
    return { id, version: Number(version) };
  });
  // What a browser has never had is left to the linter.
  const isLate = (/** @type {any} */ feature) =>
    oldest.some(({ id, version }) => {
      const ways = [feature.__compat?.support[id] ?? []].flat().filter((way) => !way.flags);
      return ways.length && ways.every((way) => Number.parseFloat(way.version_added) > version);
    });
  return Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, members]) =>
    Object.entries(members)
      .filter(([, feature]) => isLate(feature))
      .map(([name]) => [owner, name]),
  );
}

/** @param {import("@playwright/test").Page} page */
export function makeOldest(page) {
  return page.addInitScript((members) => {
    for (const [owner, name] of members) {
      const found = Reflect.get(globalThis, owner);
      if (found) Reflect.deleteProperty(found, name.replace(/_static$/, ""));
      if (found?.prototype) Reflect.deleteProperty(found.prototype, name);
    }
  }, tooNew());
}
