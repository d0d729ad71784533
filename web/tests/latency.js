// The benchmark of `docs/studio.md`: from a change of look to its pages on the screen.
//
//     PUZZLEBOOK=../target/release/puzzlebook npm run bench

import { chromium } from "@playwright/test";
import { command, launchOptions, plain } from "./hosts.js";

const ROUNDS = 10;
const section = (/** @type {string} */ variant) =>
  `[[section]]\nvariant = "${variant}"\nlevel = "all"\ncount = 25\n`;
const SPEC = `title = "Two Hundred"\nseed = 1\nedition = 2\nhints = true\ncover = true
[page]\npaper = "6x9in"\nprinter = "kdp"\n${section("classic")}${section("killer")}`;

/** A tab, and the controls to set in turn. @type {[string, string, [string, string][]][]} */
const CHANGES = [
  [
    "Theme",
    "Theme",
    ["newspaper", "elegant", "modern", "playful", "classic"].map((it) => [
      `[name=key-theme][value=${it}]`,
      it,
    ]),
  ],
  ["Paper size", "Paper", ["8.5x11in", "6x9in"].map((it) => ['[id="key-page.paper"]', it])],
  ["Language", "Title", ["de", "en"].map((it) => ["#key-language", it])],
  ["Cover design", "Cover", ["tiles", "mosaic"].map((it) => ['[id="key-cover.layout"]', it])],
];

/** Runs in the page. @param {[string, string]} change @returns {Promise<number>} */
function timed([selector, value]) {
  const input = /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const start = performance.now();
  return new Promise((resolve) => {
    const painted = () =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    new MutationObserver((_, observer) => [observer.disconnect(), painted()]).observe(
      /** @type {Element} */ (document.querySelector(".sheets")),
      { childList: true },
    );
    Object.assign(input, { value, checked: true }).dispatchEvent(new Event("change"));
  });
}

const browser = await chromium.launch(launchOptions);
console.log("| Engine | Change | Median ms | Slowest ms |\n|---|---|---|---|");
for (const [engine, host] of Object.entries({ Server: await command(), Static: await plain() })) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(300_000);
  await page.goto(host.url);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByText("Open a saved book…").click(),
  ]);
  await chooser.setFiles({ name: "book.toml", mimeType: "text/plain", buffer: Buffer.from(SPEC) });
  await page.locator(".thumb").waitFor();
  for (const [name, tab, changes] of CHANGES) {
    await page.getByRole("tab", { name: tab }).click();
    if (tab !== "Cover") {
      // Among the killers, whose pages have the most on them.
      await page.getByLabel("Page", { exact: true }).fill("130");
      await page.keyboard.press("Enter");
    }
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      // As a user would, it looks before the next change.
      await page.waitForTimeout(round ? 600 : 2000);
      times.push(Math.round(await page.evaluate(timed, changes[round % changes.length])));
    }
    times.sort((a, b) => a - b);
    console.log(`| ${engine} | ${name} | ${times[ROUNDS / 2]} | ${times[ROUNDS - 1]} |`);
  }
  await page.close();
  host.stop();
}
await browser.close();
