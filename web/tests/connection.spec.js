// The studio on a connection that is slow, broken or gone, and in the oldest browsers.

import { expect } from "@playwright/test";
import { isServed, plain } from "./hosts.js";
import { makeOldest } from "./oldest.js";
import { released, SMALL, test } from "./player.js";
import { SMALL as BOOK } from "./user.js";

/** Makes the next request to the engine fail, wherever that runs. */
function failOnce() {
  const [{ fetch }, { postMessage }] = [window, Worker.prototype];
  const mend = () => [
    Object.assign(window, { fetch }),
    (Worker.prototype.postMessage = postMessage),
  ];
  window.fetch = () => Promise.reject(mend());
  Worker.prototype.postMessage = function () {
    mend();
    this.dispatchEvent(new Event("error"));
  };
}

test("a win is noticed though its request failed", async ({ player, page }) => {
  await player.open(SMALL);
  await player.write("r1c1=2 r1c3=1 r2c2=3 r2c4=4 r3c1=4 r3c3=3 r4c2=2");
  await page.evaluate(failOnce);
  await player.write("r4c4=1");
  await expect(player.words).toHaveText(/^Solved!/);
});

test("a puzzle whose request failed is not blamed, and opens at another try", async ({
  user,
  player,
  page,
}) => {
  await player.open(SMALL);
  const { hash } = new URL(page.url());
  await player.open(released("classic"));
  await page.evaluate(failOnce);
  await page.evaluate((to) => (location.hash = to), hash);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The puzzle did not open");
  await user.scan();
  await user.button("Try again").click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test("a game is played and a book is made without what the oldest browsers lack", async ({
  user,
  player,
  page,
}) => {
  await makeOldest(page);
  await page.goto(player.url);
  expect(await page.evaluate(() => ["groupBy" in Map, "any" in AbortSignal])).toEqual([
    false,
    false,
  ]);
  await page.getByRole("region", { name: "Daily puzzles" }).getByRole("link").first().click();
  await player.settled();
  await player.press("h");
  await expect(player.words).toHaveText(/^Look/);
  await player.open(released("battleship"));
  await player.solveByKeyboard(released("battleship"));
  await expect(player.words).toHaveText(/^Solved!/);
  await user.open(BOOK);
  await expect(user.sheets.first()).toBeVisible();
});

test.describe("the static site", () => {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a hook's needs from the pattern
  test.beforeEach(({}, info) => test.skip(isServed(info), "the command has its engine at hand"));

  /** @param {import("@playwright/test").Page} page */
  const kept = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

  test("shows how far its download is, and offers another try", { tag: "@main" }, async ({
    user,
    player,
    page,
  }) => {
    /** @type {import("node:http").ServerResponse[]} */
    const stalled = [];
    const host = await plain((name, bytes, response) => {
      if (!name.endsWith(".wasm") || stalled.length === 3) return response.end(bytes);
      stalled.push(response);
      response.write(bytes.subarray(0, bytes.length / 4));
    });
    user.url = host.url;
    await page.clock.install();
    await player.paste(SMALL);
    const panel = page.getByRole("complementary", { name: "Download" });
    for (const stop of [
      () => stalled[0].destroy(),
      () => stalled[1].end(),
      () => page.clock.fastForward(60_000),
    ]) {
      await expect(panel.getByRole("progressbar")).toHaveAttribute("value", /^0\.2(5|4999)/);
      await stop();
      await expect(panel.getByRole("status")).toHaveText(/has stopped\. Check your connection/);
      await user.scan();
      await user.button("Try again").click();
    }
    await player.settled();
    await expect(panel).toBeHidden();
    host.stop();
  });

  test("works offline after one visit, which fetched the engine once", { tag: "@main" }, async ({
    user,
    player,
    page,
  }) => {
    let engines = 0;
    const host = await plain((name, bytes, response) => {
      engines += Number(name.endsWith(".wasm"));
      response.end(bytes);
    });
    user.url = host.url;
    await player.open(SMALL);
    await player.press("2");
    const { hash } = new URL(page.url());
    await kept(page);
    host.stop();
    await page.goto(`${host.url}play?from=mail${hash}`);
    await expect(player.square("r1c1")).toHaveText("2");
    await player.press("h");
    await expect(player.words).toHaveText(/^Look/);
    await page.goto(host.url);
    await expect(page.getByRole("link", { name: "Play a puzzle" })).toBeVisible();
    expect(engines).toBe(1);
  });

  test("takes up a new version only when it has all of it", async ({ user, player, page }) => {
    let [isNew, isWhole] = [false, false];
    const host = await plain((name, bytes, response) => {
      if (isNew && !isWhole && name.endsWith(".wasm")) return response.destroy();
      if (!isNew || !/^(play.html|offline.js|site.json)$/.test(name)) return response.end(bytes);
      response.end(
        String(bytes)
          .replace(/(VERSION = |"version":)"/, "$&new")
          .replace("<html", "<html data-new"),
      );
    });
    const update = async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const next = registration.installing;
      while (next && !["activated", "redundant"].includes(next.state))
        await new Promise((resume) => (next.onstatechange = resume));
    };
    user.url = host.url;
    await player.open(SMALL);
    await kept(page);
    isNew = true;
    for (isWhole of [false, true]) {
      await page.evaluate(update);
      await page.reload();
      await player.settled();
      await expect(page.locator("html[data-new]")).toHaveCount(Number(isWhole));
    }
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ new\d/)]);
    host.stop();
  });
});
