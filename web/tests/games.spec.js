// The games that the play page keeps, and its lobby.

import { expect } from "@playwright/test";
import { Player, SMALL, test } from "./player.js";

/** Stores a game under many codes, each a moment older. @param {Player} player @param {number} count @param {boolean} isSolved */
const storeOthers = (player, count, isSolved) =>
  player.page.evaluate(
    ({ count, isSolved }) => {
      const place = `puzzlebook play ${new URL(".", location.href).pathname} `;
      for (let at = 1; at <= count; at++)
        localStorage.setItem(`${place}${isSolved}-${at}`, JSON.stringify({ isSolved, at }));
    },
    { count, isSolved },
  );

/** @param {Player} player @param {string} part Of their keys. */
const stored = (player, part) =>
  player.page.evaluate((part) => Object.keys(localStorage).filter((it) => it.includes(part)), part);

test("two tabs play one game, and the older never undoes the newer", { tag: "@main" }, async ({
  user,
  player,
  page,
}) => {
  await player.open(SMALL);
  await player.press("2");
  const link = page.url();
  const other = new Player({ page: await page.context().newPage(), url: user.url });
  await other.page.goto(link);
  await other.settled();
  await other.write("r1c3=1");
  await expect(player.square("r1c3")).toHaveText("1");
  await page.reload();
  await expect(player.square("r1c3")).toHaveText("1");
  await player.write("r2c2=3");
  await expect(other.square("r2c2")).toHaveText("3");

  await other.write("r2c4=4 r3c1=4 r3c3=3 r4c2=2 r4c4=1");
  await expect(other.words).toHaveText(/^Solved!/);
  await page.getByRole("link", { name: "All puzzles" }).click();
  await other.page.close();
  await page.goto(link);
  await expect(player.words).toHaveText(/^Solved!.* 0 mistakes/);
});

test("a tab that slept through another's moves stores nothing over them", async ({
  user,
  player,
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener("storage", (it) => it.stopImmediatePropagation()),
  );
  await player.open(SMALL);
  await player.press("2");
  const other = new Player({ page: await page.context().newPage(), url: user.url });
  await other.page.goto(page.url());
  await other.settled();
  await other.write("r1c3=1");
  await expect(player.square("r1c3")).toBeEmpty();
  await player.write("r2c2=3");
  await expect(other.square("r2c2")).toHaveText("3");
  await other.write("r2c4=4");
  await other.page.close();
  await page.reload();
  await expect(page.getByRole("grid")).toHaveText(/^24131324/);
});

test("a game that the second release stored opens whole", async ({ player, page }) => {
  await player.open(SMALL);
  const entry = (digit = 0, notes = /** @type {number[]} */ ([])) => ({ digit, notes, mark: null });
  const entries = [...SMALL].map((given) => entry(Number(given) || 0));
  [entries[0], entries[2]] = [entry(4), entry(0, [1, 2])];
  const moves = { undos: [[[2, entry()]], [[0, entry()]]], redos: [[[5, entry(3)]]] };
  const game = { entries, ...moves, seconds: 600, mistakes: 3, hints: 2, isSolved: false, at: 9 };
  await page.evaluate((game) => {
    const place = `puzzlebook play ${new URL(".", location.href).pathname} `;
    localStorage.setItem(place + location.hash.slice(1), JSON.stringify(game));
  }, game);
  await page.reload();
  await expect(player.words).toHaveText(/^Row 1 wants one 4/);
  await expect(player.square("r1c3")).toHaveText("12");
  await expect(player.time).toHaveText(/^1\d:\d\d$/);
  await player.press("Control+y");
  await expect(player.square("r2c2")).toHaveText("3");
  await player.press("Control+z Control+z");
  await expect(player.square("r1c1")).toBeEmpty();
  await expect(player.mistakes).toHaveText("3");
});

test("every unfinished game can be reached, and goes only when it is removed", async ({
  user,
  player,
  page,
}) => {
  // One puzzle, with its digits renamed.
  const names = ["1234", "1243", "1324", "1342", "1423", "1432", "2134"];
  for (const digits of names) {
    await player.open(SMALL.replace(/\d/g, (digit) => digits[Number(digit) - 1]));
    await player.press(digits[1]);
  }
  await page.getByRole("link", { name: "All puzzles" }).click();
  const games = page
    .getByRole("region", { name: "Carry on" })
    .getByRole("link", { name: /Played/ });
  await expect(games).toHaveCount(6);
  await user.button("Show the older games").click();
  await expect(games).toHaveCount(7);
  await user.scan();
  await user.button("Remove this game").first().click();
  await user.button("Remove the game").click();
  await expect(games).toHaveCount(6);
  await games.last().click();
  await expect(page.getByRole("grid")).toHaveText(/^24312/);
  expect(await stored(player, "puzzlebook play")).toHaveLength(6);
});

test("only solved games make room, the oldest first", async ({ player, page }) => {
  await player.open(SMALL);
  await storeOthers(player, 250, false);
  await storeOthers(player, 250, true);
  await player.write("r1c1=2 r1c3=1 r2c2=3 r2c4=4 r3c1=4 r3c3=3 r4c2=2 r4c4=1");
  const solved = await stored(player, " true-");
  expect(solved.length).toBeLessThanOrEqual(200);
  expect(solved).toContainEqual(expect.stringMatching(/true-250$/));

  const fillStorage = () => {
    for (let [size, key] = [1 << 22, Math.random()]; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  };
  await player.open(SMALL.replace(".", "2"));
  await page.evaluate(fillStorage);
  await player.write("r1c3=1");
  await page.reload();
  await expect(player.square("r1c3")).toHaveText("1");
  expect((await stored(player, " true-")).length).toBeLessThan(solved.length);

  await page.evaluate(() => {
    for (const [key, game] of Object.entries(localStorage))
      if (game.includes('"isSolved":true')) localStorage.removeItem(key);
  });
  await page.evaluate(fillStorage);
  await player.write("r2c2=3 r2c4=4 r3c1=4");
  await expect(player.words).toHaveText(/storage is full/);
  expect(await stored(player, " false-")).toHaveLength(250);
});

test("a lobby that is left open past midnight goes on to the new day", async ({ player, page }) => {
  await page.clock.install({ time: "2026-03-02T23:00" });
  await page.goto(player.url);
  const days = page.getByRole("region", { name: "Daily puzzles" });
  const [day, first] = [days.getByLabel("Day", { exact: true }), days.getByRole("link").first()];
  const before = String(await first.getAttribute("href"));
  await page.clock.fastForward("09:00:00");
  await expect(day).toHaveValue("2026-03-03");
  await expect(first).not.toHaveAttribute("href", before);

  await day.fill("2026-03-02");
  await page.clock.fastForward("24:00:00");
  await expect(day).toHaveAttribute("max", "2026-03-04");
  await expect(first).toHaveAttribute("href", before);
  await day.fill("2026-03-04");
  await expect(first).not.toHaveAttribute("href", before);
  await expect(days.getByRole("alert")).toBeEmpty();
});
