// How much a first visit to the static site fetches, from a host that compresses as most do.

import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { plain } from "./hosts.js";
import { test as base, RELEASED_LINKS } from "./player.js";

/** @typedef {import("./hosts.js").Host & { sent: { url: string, bytes: number }[] }} Meter */

/** @type {import("@playwright/test").Fixtures<{ meter: Meter }, {}, { user: import("./user.js").User }>} */
const fixtures = {
  async meter({ user }, use) {
    /** @type {Meter["sent"]} */
    const sent = [];
    const host = await plain((_, bytes, response) => {
      const etag = `"${createHash("sha256").update(bytes).digest("hex")}"`;
      const isKnown = response.req.headers["if-none-match"] === etag;
      const body = isKnown ? Buffer.of() : gzipSync(bytes);
      sent.push({ url: String(response.req.url), bytes: body.length });
      response.writeHead(isKnown ? 304 : 200, { etag, "content-encoding": "gzip" }).end(body);
    });
    user.url = host.url;
    // However slow the machine, this visitor does not linger until the site is kept for use offline.
    await user.page.addInitScript(() => {
      const { setTimeout } = window;
      const soon = (/** @type {() => void} */ act, wait = 0) =>
        wait < 10_000 ? setTimeout(act, wait) : 0;
      Object.assign(window, { setTimeout: soon });
    });
    await use({ ...host, sent });
    host.stop();
  },
};
const test = base.extend(fixtures);

/** Fails if they are more than the budget. @param {Meter["sent"]} sent @param {number} budget */
function hold(sent, budget) {
  const bytes = sent.reduce((sum, it) => sum + it.bytes, 0);
  console.log(`${test.info().title}: ${bytes} bytes in ${sent.length} requests`);
  expect(bytes).toBeLessThan(budget);
}

/** @param {import("@playwright/test").Page} page */
const picturesInView = (page) =>
  expect
    .poll(() =>
      page.locator(".books .table").evaluateAll((all) => {
        const seen = all.filter((it) => it.getBoundingClientRect().top < innerHeight);
        return seen.length > 0 && seen.every((it) => it.querySelector("img"));
      }),
    )
    .toBe(true);

test("the gallery and its pictures show without the engine", async ({ meter, page }) => {
  await page.goto(meter.url);
  await picturesInView(page);
  expect(meter.sent.filter(({ url }) => url.endsWith(".wasm"))).toEqual([]);
  hold(meter.sent, 600_000);
});

test("no card of the gallery moves when its pictures come", async ({ user, page }) => {
  let sendPictures;
  const allowed = new Promise((resume) => (sendPictures = resume));
  const host = await plain(async (_, bytes, response) => {
    if (bytes.includes("<svg") && bytes.includes('"page"')) await allowed;
    response.end(bytes);
  });
  user.url = host.url;
  await page.goto(host.url);
  const last = page.locator(".books > li").last();
  await last.waitFor();
  await page.evaluate(() => document.fonts.ready);
  const before = await last.boundingBox();
  await expect(page.locator(".books img")).toHaveCount(0);
  sendPictures();
  await picturesInView(page);
  expect(await last.boundingBox()).toEqual(before);
  host.stop();
});

for (const preset of ["A first book", "Amazon paperback", "Puzzle magazine", "Word searches"])
  test(`the first page of "${preset}" takes under 3 MB`, async ({ meter, user, page }) => {
    // Other puzzles may need another small part or two.
    await page.addInitScript(() =>
      Object.assign(crypto, { getRandomValues: (/** @type {Uint32Array} */ it) => it.fill(7) }),
    );
    await page.goto(meter.url);
    await picturesInView(page);
    // The page tells the host of the moment, because the rest of the site is fetched just after.
    await page.evaluate(() => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(".sheet img")) return;
        watcher.disconnect();
        fetch("icon.svg?shown");
      });
      watcher.observe(document.body, { childList: true, subtree: true });
    });
    await user.button(new RegExp(`^${preset}`)).click();
    const moment = () => meter.sent.findIndex(({ url }) => url.endsWith("?shown"));
    await expect.poll(moment).toBeGreaterThan(0);
    hold(meter.sent.slice(0, moment()), 3_000_000);
  });

// Its wording is the longest.
test.describe("in German", () => {
  test.use({ locale: "de" });
  for (const [at, link] of RELEASED_LINKS.entries())
    test(`link ${at + 1} is played for under 1 MB, offline too`, async ({
      meter,
      player,
      page,
    }) => {
      await player.follow(link);
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      hold(meter.sent, 1_000_000);
      meter.stop();
      await page.reload();
      await player.settled();
      for (const key of "1hhhhh") await player.press(key);
      await expect(player.words).not.toBeEmpty();
    });
});
