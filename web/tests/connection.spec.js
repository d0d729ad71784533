// The studio on a connection that is slow, broken or gone, and in the oldest browsers.

import { expect } from "@playwright/test";
import { isServed, manifest, plain } from "./hosts.js";
import { makeOldest } from "./oldest.js";
import { RELEASED_LINKS, released, SMALL, test } from "./player.js";
import { SMALL as BOOK } from "./user.js";

/** Makes the next request to the engine fail, wherever that runs. */
function failOnce() {
  const [{ fetch }, { postMessage }] = [window, Worker.prototype];
  const mend = () => [
    Object.assign(window, { fetch }),
    (Worker.prototype.postMessage = postMessage),
  ];
  // The static site fetches its parts meanwhile, which are no requests to the engine.
  window.fetch = (to, options) => (to === "engine" ? Promise.reject(mend()) : fetch(to, options));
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

  /** @param {import("@playwright/test").Page} page */
  const downloadPanel = (page) => page.getByRole("complementary", { name: "Download" });

  /** @param {import("./user.js").User} user */
  async function expectCommandsBook(user) {
    await user.button("Download").click();
    const made = await user.download(/^The book/);
    user.run("build", "book.toml", "-o", "output/command.pdf");
    user.expectAsCommands(made, "command.pdf");
  }

  test("shows how far its download is, and offers another try", { tag: "@main" }, async ({
    user,
    player,
    page,
  }) => {
    /** @type {import("node:http").ServerResponse[]} */
    const stalled = [];
    const { parts, games } = manifest();
    const first = parts.filter((_, part) => Object.values(games).every((it) => it.includes(part)));
    const host = await plain((name, bytes, response) => {
      if (name !== parts[0].name || stalled.length === 3) return response.end(bytes);
      stalled.push(response);
      response.write(bytes.subarray(0, bytes.length / 4));
    });
    user.url = host.url;
    await page.clock.install();
    await page.goto(player.url + RELEASED_LINKS[0]);
    const panel = downloadPanel(page);
    // The other parts come at the first try, and are not fetched again.
    let total = first.reduce((sum, { size }) => sum + size, 0);
    for (const stop of [
      () => stalled[0].destroy(),
      () => stalled[1].end(),
      () => page.clock.fastForward(60_000),
    ]) {
      await expect
        .poll(async () => Number(await panel.getByRole("progressbar").getAttribute("value")))
        .toBeCloseTo(1 - (0.75 * parts[0].size) / total, 4);
      total = parts[0].size;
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
    /** @type {string[]} */
    const fetched = [];
    const host = await plain((name, bytes, response) => {
      if (name.endsWith(".wasm")) fetched.push(name);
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
    await user.start(/^Puzzle magazine/);
    await expect(user.sheets.first()).toBeVisible();
    const parts = manifest().parts.map(({ name }) => name);
    expect(new Set(fetched)).toEqual(new Set(parts.filter((name) => name.endsWith(".wasm"))));
    expect(fetched.filter((name) => name === parts[0])).toHaveLength(1);
  });

  /** Makes the worker fail at so many requests for pages, and counts them all. @param {number} times */
  function trapPages(times) {
    const { postMessage } = Worker.prototype;
    window.tries = 0;
    Worker.prototype.postMessage = function (message, transfer) {
      const isPages = new TextDecoder().decode(message.request).includes('"op":"pages"');
      const isTrapped = isPages && window.tries++ < times;
      postMessage.call(this, isTrapped ? { ...message, request: null } : message, transfer);
    };
  }

  test("asks a new engine when one fails, and then makes the command's book", async ({
    user,
    page,
  }) => {
    await page.addInitScript(trapPages, 1);
    await user.open(BOOK);
    await expect(user.sheets.first()).toBeVisible();
    await expectCommandsBook(user);
  });

  test("says so when the new engine fails too", async ({ user, page }) => {
    await page.addInitScript(trapPages, 100);
    await user.open(BOOK);
    await expect(page.getByText(/engine failed, perhaps on a damaged font/).first()).toBeVisible();
    expect(await page.evaluate(() => window.tries)).toBe(2);
  });

  test("keeps itself for one who only looks at the gallery", async ({ user, page }) => {
    const host = await plain();
    user.url = host.url;
    await page.clock.install();
    await page.goto(host.url);
    await expect(user.button(/^A first book/)).toBeVisible();
    await page.clock.fastForward(60_000);
    await kept(page);
    host.stop();
    await user.open(BOOK);
    await expect(user.sheets.first()).toBeVisible();
  });

  /** Each part is known by something in it. @type {[string, string, string][]} */
  const NEEDS = [
    ["a font", "Fredoka-SemiBold", `theme = "playful"\n${BOOK}`],
    ["a wording", "Rätsel {number}", `language = "de"\n${BOOK}`],
    ["a list of words", "Garden Birds: robin", BOOK.replace("classic", "word-search")],
    ["a picture", "animals ladybird", BOOK.replace("classic", "nonogram")],
  ];
  for (const [what, mark, spec] of NEEDS)
    test(`waits for ${what} that does not come, and then makes the command's book`, async ({
      user,
      page,
    }) => {
      /** @type {((bytes: Buffer, response: import("node:http").ServerResponse) => unknown) | undefined} */
      let fail;
      const host = await plain((_, bytes, response) =>
        fail && bytes.includes(mark) && !bytes.includes('"version"')
          ? fail(bytes, response)
          : response.end(bytes),
      );
      user.url = host.url;
      fail = (_, response) => response.destroy();
      await user.open(spec, false);
      const status = downloadPanel(page).getByRole("status");
      await expect(status).toHaveText(/has stopped\. Check your connection/);
      fail = (_, response) => Object.assign(response, { statusCode: 404 }).end();
      await user.button("Try again").click();
      await expect(status).toHaveText(/The site answered 404 for engine/);
      fail = (bytes, response) => response.end(bytes.subarray(0, -1));
      await user.button("Try again").click();
      await expect(status).toHaveText(/has stopped\. Check your connection/);
      await expect(user.sheets).toHaveCount(0);
      fail = undefined;
      await user.button("Try again").click();
      await expect(user.sheets.first()).toBeVisible();
      await expectCommandsBook(user);
      host.stop();
    });

  test("starts one book for two clicks, and offers another try within a dialog", async ({
    user,
    page,
  }) => {
    let isBroken = (/** @type {string} */ name, /** @type {Buffer} */ _) => name.endsWith(".wasm");
    const host = await plain((name, bytes, response) =>
      isBroken(name, bytes) ? response.destroy() : response.end(bytes),
    );
    user.url = host.url;
    await page.goto(host.url);
    await user.button(/^A first book/).dblclick();
    await expect(user.button("Try again")).toBeVisible();
    isBroken = (_, bytes) => bytes.includes("startxref");
    await user.button("Try again").click();
    await user.settled();
    await user.button("Download").click();
    const download = user.download(/^The book/);
    await expect(user.button("Try again")).toBeVisible();
    await user.scan();
    isBroken = () => false;
    await user.button("Try again").click();
    await download;
    await user.button("Close").click();
    await expect(await user.shelf()).toHaveCount(1);
    host.stop();
  });

  test("gives up a font that is cut short once it is no longer wanted", async ({ user, page }) => {
    const host = await plain((name, bytes, response) =>
      response.end(name.includes("Fredoka") ? bytes.subarray(0, -1) : bytes),
    );
    user.url = host.url;
    await user.open(BOOK);
    await user.tab("Spec");
    await user.field("The book as text").fill(`theme = "playful"\n${BOOK}`);
    await expect(downloadPanel(page).getByRole("status")).toHaveText(/has stopped/);
    await user.field("The book as text").fill(BOOK);
    await expect(downloadPanel(page)).toBeHidden();
    await user.settled();
    await expect(user.sheets.first()).toBeVisible();
    host.stop();
  });

  /** A host whose site can be replaced by a new version, whose engine may be kept back. */
  async function changing() {
    const { version } = manifest();
    const state = { isNew: false, isWhole: true, fetched: new Set() };
    const host = await plain(
      (name, bytes, response) => {
        const isOfNew = name.includes(`new${version}`);
        if (state.isNew && name.includes(version) && !isOfNew)
          return Object.assign(response, { statusCode: 404 }).end();
        if (!state.isWhole && name.endsWith("/1.wasm")) return response.destroy();
        if (isOfNew) state.fetched.add(name);
        if (!state.isNew || !/^(play.html|offline.js|site.json)$/.test(name))
          return response.end(bytes);
        response.end(String(bytes).replaceAll(version, "new$&").replace("<html", "<html data-new"));
      },
      (name) => name.replace(`new${version}`, version),
    );
    return Object.assign(state, host);
  }

  async function update() {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing;
    while (next && !["activated", "redundant"].includes(next.state))
      await new Promise((resume) => (next.onstatechange = resume));
  }

  test("takes up a new version only when it has all of it", async ({ user, player, page }) => {
    const host = await changing();
    user.url = host.url;
    await player.open(SMALL);
    await kept(page);
    host.isNew = true;
    for (host.isWhole of [false, true]) {
      await page.evaluate(update);
      await page.reload();
      await player.settled();
      await expect(page.locator("html[data-new]")).toHaveCount(Number(host.isWhole));
    }
    await expect
      .poll(() => page.evaluate(() => caches.keys()))
      .toEqual([expect.stringMatching(/ new/)]);
    host.stop();
    await user.open(BOOK);
    await expect(user.sheets.first()).toBeVisible();
  });

  test("gives an open page the parts of its own version after an update", async ({
    user,
    player,
    page,
  }) => {
    const host = await changing();
    user.url = host.url;
    await user.open(BOOK);
    await kept(page);
    host.isNew = true;
    await page.evaluate(update);
    const other = await page.context().newPage();
    await other.goto(player.url + RELEASED_LINKS[0]);
    await expect(other.locator("html[data-new] .playing")).toBeVisible();
    await user.button("Download").click();
    await user.download(/^The book/);
    host.stop();
  });

  /** One who has only followed a link, to a host that has since got a new version. */
  async function outdatedLink(user, player, page) {
    const host = await changing();
    user.url = host.url;
    await player.follow(RELEASED_LINKS[0]);
    await kept(page);
    host.isNew = true;
    return host;
  }

  test("moves on to a new version when the old one lacks a part", async ({
    user,
    player,
    page,
  }) => {
    const host = await outdatedLink(user, player, page);
    await page.getByRole("link", { name: "All puzzles" }).click();
    await expect(page.locator("html[data-new]")).toHaveCount(1);
    await expect(page.getByRole("region", { name: "Daily puzzles" }).getByRole("link")).toHaveCount(
      3,
    );
    host.stop();
  });

  test("updates only what games need for one who has only followed links", async ({
    user,
    player,
    page,
  }) => {
    const host = await outdatedLink(user, player, page);
    await page.evaluate(update);
    host.stop();
    await page.reload();
    await player.settled();
    await expect(page.locator("html[data-new]")).toHaveCount(1);
    expect(host.fetched.size).toBeLessThan(manifest().parts.length / 2);
  });
});
