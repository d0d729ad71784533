// The play page.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { SIGNS } from "../app/play/signs.js";
import { LANGUAGES, TEXTS } from "../app/play/translations.js";
import { ROOT } from "./hosts.js";
import { answers, released, SMALL, test } from "./player.js";

// Codes are printed, so these are as good as any later release's.
const AMBIGUOUS = "1S4Muz4WLMxQIhESGUJ__7Amaq";
const CONTRADICTORY = "1S4Muz4WLMxQIhESGUIT__sAwuu";
const BINARY = {
  variant: "binary",
  givens: ["..1.1.", ".....0", ".0..0.", "1.....", "......", "0..0.0"],
  solution: ["001011", "110100", "001101", "110010", "100101", "011010"],
};

for (const variant of ["killer", "battleship", "samurai", "skyscrapers", "suguru"]) {
  const tag = variant === "battleship" ? "@main" : [];
  test(`a ${variant} is played to the end by keyboard`, { tag }, async ({ user, player }) => {
    await player.open(released(variant));
    await player.solveByKeyboard(released(variant));
    await expect(player.words).toHaveText(/^Solved!In \d+:\d\d, with 0 mistakes and 0 hints\.$/);
    await user.scan();
  });
}

test("a binary is played to the end, with hints in the language that is chosen", async ({
  user,
  player,
  page,
}) => {
  await player.open(BINARY);
  await user.button("How to play").click();
  await page.getByLabel("Language").selectOption("de");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Binärrätsel");
  await player.press("h");
  await player.press("h h");
  await expect(player.words).toHaveText(/Tragen Sie 1 in z6s2, z6s3 und z6s5 ein\.$/);
  await expect(player.words.locator(".named").first()).toBeVisible();
  await user.scan();
  await player.press("Escape");
  await player.solveByKeyboard(BINARY);
  await expect(player.words).toHaveText(/^Gelöst!.* 0 Fehlern und 1 Tipp\.$/);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.getByRole("link", { name: "Alle Rätsel" }).click();
  await expect(page.getByLabel("Stufe")).toContainText("Meister");
  await page.getByLabel("Sprache").selectOption("fr");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jouer une grille");
});

test("every text of the play page has its translations, with the same names to fill in", () => {
  const folder = join(ROOT, "web/app/play");
  const own = readdirSync(folder).filter((name) => name !== "translations.js");
  const source = own.map((name) => readFileSync(join(folder, name), "utf8")).join("");
  const said = [...source.matchAll(/\bt\(\s*"([^"]+)"/g)].map((it) => it[1]);
  const signs = Object.values(SIGNS).flatMap((both) => both.map(({ name }) => name));
  const known = TEXTS.map(([english]) => english);
  expect(said.length).toBeGreaterThan(100);
  expect([...said, ...signs].filter((text) => !known.includes(text))).toEqual([]);
  const names = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const row of TEXTS) expect(row.map(names)).toEqual(LANGUAGES.map(() => names(row[0])));
  const built = readdirSync(join(ROOT, "src/words")).filter((name) => name.endsWith(".toml"));
  expect(LANGUAGES.map(([code]) => `${code}.toml`).sort()).toEqual(built.sort());
});

test("a hint shows its candidates with its reason, and crosses some out with its move", async ({
  player,
  page,
}) => {
  await player.open(released("killer"));
  const [noted, struck] = [page.locator(".notes"), page.locator(".notes .struck")];
  await player.press("h");
  await expect(noted).toHaveCount(0);
  await player.press("h");
  await expect(noted.first()).toBeVisible();
  await expect(struck).toHaveCount(0);
  await player.press("h");
  await expect(struck.first()).toBeVisible();
  await player.press("Escape");
  await expect(noted).toHaveCount(0);
});

test("digits, notes, undo and the clock work by keyboard, and outlast a reload", {
  tag: "@main",
}, async ({ user, player, page }) => {
  await page.clock.install();
  await player.open(released("classic"));
  const [first, second] = [player.square("r1c1"), player.square("r1c2")];
  await player.press("n 7 9 8 8 n ArrowRight Shift+Digit7 Shift+Digit9");
  await expect(first).toHaveAccessibleName("Row 1, column 1: notes 7 9");
  await expect(second).toBeFocused();
  await player.press("9");
  await expect(first).toHaveText("7");
  await player.press("Control+z");
  await expect(first).toHaveText("79");
  await player.press("Control+y Backspace");
  await expect(second).toHaveAccessibleName("Row 1, column 2: notes 7 9");
  await player.press("ArrowRight 5");
  await expect(player.words).toHaveText(/given/);
  await expect(player.chosen).toHaveAccessibleName("Row 1, column 3: 2, given");

  await player.press("ArrowLeft 4");
  await expect(player.words).toHaveText("Row 1 wants one 4, but has it at r1c2 and r1c4.");
  await expect(second).toHaveAttribute("aria-invalid", "true");
  await user.scan();
  await page.clock.runFor(65_000);
  await expect(player.time).toHaveText(/^[1-9]:\d\d$/);
  await user.button("Pause").click();
  const paused = String(await page.locator("[role=timer]").textContent());
  await page.clock.runFor(10_000);
  await expect(page.locator("[role=timer]")).toHaveText(paused);

  await page.reload();
  await expect(player.words).toHaveText(/^Row 1 wants one 4/);
  await expect(player.time).toHaveText(/^[1-9]:\d\d$/);
  await player.press("Control+z Control+y Control+z");
  await expect(second).toHaveText("79");
  await expect(player.words).toBeEmpty();
  await expect(player.mistakes).toHaveText("1");

  await page.getByRole("link", { name: "All puzzles" }).click();
  await page
    .getByRole("region", { name: "Carry on" })
    .getByRole("link", { name: /^Sudoku Medium · Played for/ })
    .click();
  await expect(second).toHaveText("79");
  await user.button("How to play").click();
  await page.getByLabel("Point out every wrong digit").check();
  await user.scan();
  await user.button("Start again…").click();
  await user.button("Start again").click();
  await expect(second).toBeEmpty();
  await first.click();
  await player.press("9");
  await expect(player.words).toHaveText(/r1c1 breaks no rule yet/);
  await expect(player.mistakes).toHaveText("1");
});

test("a square shows what it sees, and a mistake the shape that it broke", async ({ player }) => {
  await player.open(released("anti-knight"));
  await player.square("r5c5").click();
  const seen = await player.lit("seen");
  expect(seen).toHaveLength(28);
  expect(seen).toEqual(expect.arrayContaining(["r3c4", "r4c7", "r7c6", "r6c3", "r5c1"]));

  await player.open(released("killer"));
  await player.press("2 ArrowRight 3");
  await expect(player.words).toHaveText(
    "The 11+ cage at r1c1 must add up to 11, but 2 and 3 make 5.",
  );
  expect(await player.lit("broken")).toEqual(["r1c1", "r1c2"]);
  await expect(player.chosen).toHaveAccessibleName("Row 1, column 2: 3; the 11+ cage at r1c1");
});

test("a wrong digit counts once, and no right digit ever does", async ({ player }) => {
  await player.open(released("kakuro"));
  const right = answers(released("kakuro")).filter(({ name }) => /^r3c([7-9]|10)$/.test(name));
  // The run wants 24 in five squares, and the one down 23 in three.
  await player.write("r3c6=1");
  await expect(player.mistakes).toHaveText("1");
  await player.write(right.map(({ name, digit }) => `${name}=${digit}`).join(" "));
  await player.press("Control+z Control+y");
  await expect(player.mistakes).toHaveText("1");

  await player.write(`r2c3=1 r2c2=${released("kakuro").solution[1][1]}`);
  await expect(player.mistakes).toHaveText("2");
  expect(await player.lit("blamed")).toContain("r2c3");
  expect(await player.lit("blamed")).not.toContain("r2c2");
});

test("a link opens from within a sentence, and with a full stop", async ({ player, page }) => {
  await player.open(SMALL);
  await player.press("2");
  const link = page.url();
  for (const text of [`Try ${link}, it took me 12 minutes.`, `(${link})`, `${link}.`]) {
    await player.open(text);
    await expect(player.square("r1c1")).toHaveText("2");
  }
  for (const ending of [".", ").", "%20Enjoy"]) {
    await page.goto(player.url);
    await page.goto(link + ending);
    await expect(player.square("r1c1")).toHaveText("2");
    await expect(page).toHaveURL(link);
  }
});

test("the host answers HEAD, and /index.html", async ({ user, page, request }) => {
  expect((await request.head(`${user.url}play.html`)).status()).toBe(200);
  await page.goto(`${user.url}index.html`);
  await expect(page.getByRole("link", { name: "Play a puzzle" })).toBeVisible();
});

test("pencil marks keep clear of rings, frames, totals and dots", async ({ player, page }) => {
  for (const variant of ["odd-even-full", "killer", "calcudoku", "kropki", "greater-than"]) {
    await player.open(released(variant));
    await player.press("n 1 2 3 4 5 6 7 8 9");
    // The darkest of the picture under a figure of any mark, were the same marks in every square.
    const darkest = await page.locator(".board").evaluate(async (board) => {
      const image = /** @type {HTMLImageElement} */ (board.querySelector("img"));
      await image.decode();
      const frame = image.getBoundingClientRect();
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(frame.width, frame.height).getContext("2d")
      );
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, frame.width, frame.height);
      pen.drawImage(image, 0, 0, frame.width, frame.height);
      const noted = /** @type {Element} */ (board.querySelector(".square:has(.notes)"));
      const own = noted.getBoundingClientRect();
      const shades = [...board.querySelectorAll(".square")].flatMap((square) =>
        [...noted.querySelectorAll("i")].map((mark) => {
          const [at, box] = [square.getBoundingClientRect(), mark.getBoundingClientRect()];
          const size = Number.parseFloat(getComputedStyle(mark).fontSize);
          const x = at.x - frame.x + box.x - own.x + box.width / 2 - 0.25 * size;
          const y = at.y - frame.y + box.y - own.y + box.height / 2 - 0.35 * size;
          return Math.min(...pen.getImageData(x, y, 0.5 * size, 0.7 * size).data);
        }),
      );
      return Math.min(...shades);
    });
    expect(darkest, variant).toBeGreaterThan(200);
  }
});

test("a hint tells where, then why, then the move, from the player's position", {
  tag: "@main",
}, async ({ user, player }) => {
  await player.open(released("classic"));
  await player.press("9 h");
  await expect(player.words).toHaveText("One of your squares is wrong. Look along row 1.");
  await player.press("h h h");
  await expect(player.square("r1c1")).toBeEmpty();

  await player.press("7 ArrowRight 9 ArrowRight ArrowRight ArrowRight 3 ArrowRight 6");
  await player.key("Hint").click();
  await expect(player.words).toHaveText("Look at row 1.");
  expect(await player.lit("hinted")).toHaveLength(9);
  await user.button("Why?").click();
  await expect(player.words).toHaveText(/one empty square, and lacks one digit\.$/);
  await user.button("Show the move").click();
  await expect(player.words).toHaveText(/Write 8 in r1c9\.$/);
  await user.scan();
  await user.button("Make the move").click();
  await expect(player.square("r1c9")).toHaveText("8");
  await expect(player.chosen).toBeFocused();
});

test("a new puzzle of a combination is made, and hints alone finish it", { tag: "@main" }, async ({
  user,
  player,
  page,
}) => {
  await page.goto(user.url);
  await page.getByRole("link", { name: "Play a puzzle" }).click();
  await page.getByRole("button", { name: /^Kind/ }).click();
  await page.getByLabel("Or name another").fill("jigsaw + samurai");
  await user.button("Use it").click();
  await expect(page.getByText(/cannot be combined/)).toBeVisible();
  await page.getByRole("button", { name: /^Kind/ }).click();
  await page.getByLabel("Or name another").fill("killer+diagonal");
  await user.button("Use it").click();
  await expect(page.getByRole("button", { name: /^Kind Killer Sudoku X/ })).toBeVisible();
  await page.getByLabel("Size").selectOption("6");
  await page.getByLabel("Level").selectOption("easy");
  await user.scan();
  await user.button("Play").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Killer Sudoku X");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  for (let hints = 0; hints < 400 && !(await player.words.textContent()); hints++) {
    await player.press("h");
    await player.press("h h h");
  }
  await expect(player.words).toHaveText(/^Solved!.* 0 mistakes and \d+ hints/);
});

test("a past day's puzzle is the one on that day's sheet", async ({ user, player, page }) => {
  user.run("daily", "--date", "2024-03-04", "--output", "day.pdf");
  const printed = readFileSync(join(user.folder, "day.jsonl"), "utf8").trim().split("\n");
  await page.goto(player.url);
  const days = page.getByRole("region", { name: "Daily puzzles" });
  await expect(days.getByRole("link")).toHaveCount(3);
  await days.getByLabel("Day", { exact: true }).fill("2999-01-01");
  await expect(days.getByRole("alert")).toHaveText("That day has not come yet");
  await days.getByLabel("Day", { exact: true }).fill("2024-03-05");
  await user.button("The day before").click();
  await days.getByRole("link", { name: "Calcudoku Easy" }).click();
  await expect(days).toBeHidden();
  await player.settled();
  await player.solveByKeyboard(JSON.parse(printed[2]));
  await page.getByRole("link", { name: "Play another" }).click();
  await expect(days.getByRole("link", { name: /^Calcudoku Easy · Solved in/ })).toBeVisible();
});

test("a shared link opens its puzzle, and a broken or ambiguous one says why not", {
  tag: "@main",
}, async ({ user, player, page }) => {
  await player.open(SMALL);
  await player.press("2");
  await user.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await user.scan();
  expect(link).toBe(page.url());

  for (const [address, reason] of /** @type {const} */ ([
    [link.slice(0, -5), /cut short or mistyped/],
    [`${player.url}#${AMBIGUOUS}`, /more than one solution: two of them differ at r\dc\d/],
    [`${player.url}#${CONTRADICTORY}`, /no solution: row 1 wants one 1/],
    [`${player.url}#<img src=x>`, /holds no puzzle/],
  ])) {
    await page.goto(address);
    await expect(page.getByRole("alert").first()).toHaveText(reason);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      "That puzzle cannot be played",
    );
    await expect(page.getByRole("grid")).toHaveCount(0);
  }
  await user.scan();
  await player.paste(`https://example.com/play.html#${AMBIGUOUS}`);
  await expect(page.getByRole("region", { name: "From a link" })).toHaveText(
    /more than one solution/,
  );

  // What the browser kept of the game may be damaged, too.
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, '{"entries":[null]}');
  });
  await player.open(link.replace(player.url, "https://example.com/play.html"));
  await expect(page.getByRole("grid")).toHaveText(SMALL.replaceAll(".", ""));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const variant of ["calcudoku", "thermo", "battleship", "kakuro", "futoshiki"]) {
    test(`a ${variant} is played to the end by touch`, async ({ user, player, page }) => {
      const puzzle = released(variant);
      await player.open(puzzle);
      for (const part of [page.locator(".board"), page.locator(".pad")])
        await expect(part).toBeInViewport({ ratio: 1 });
      const { name, digit } = answers(puzzle).filter((it) => it.digit)[3];
      await player.square(name).tap();
      for (const key of ["Notes", "1", "2", "Notes", digit, "Erase", "Erase", "Undo"])
        await player.key(key).tap();
      await expect(player.square(name)).toHaveText("12");
      await user.scan();
      await player.solveByTouch(puzzle);
      await expect(player.words).toHaveText(/^Solved!.* 0 mistakes/);
      await expect(page.getByRole("link", { name: "Play another" })).toBeInViewport({ ratio: 1 });
    });
  }

  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [667, 331],
  ]) {
    test(`every target has 44 pixels at ${width} by ${height}`, async ({ user, player, page }) => {
      await page.setViewportSize({ width, height });
      // A checkbox has its label, and a square the zoom.
      const targets = page.locator("a, button, select, textarea, input:not(#strict), [for=strict]");
      const measure = async () => {
        const small = await targets.filter({ visible: true }).evaluateAll((all) =>
          all
            .filter((it) => {
              const { width, height, left, right } = it.getBoundingClientRect();
              return Math.min(width, height) < 43.99 || left < 0 || right > innerWidth + 0.01;
            })
            .map((it) => it.outerHTML),
        );
        expect(small).toEqual([]);
      };
      for (const variant of ["classic", "battleship"]) {
        await player.open(released(variant));
        await player.press("n 1 h");
        await measure();
        await expect(page.locator(".pad")).toBeInViewport({ ratio: 1 });
      }
      await user.button("Zoom").tap();
      expect((await player.chosen.boundingBox())?.width).toBeGreaterThanOrEqual(44);
      for (const name of ["Pause", "Share", "How to play"]) {
        await user.button(name).tap();
        await measure();
        await user.button("Close").tap();
      }
      await page.getByRole("link", { name: "All puzzles" }).tap();
      await page.getByRole("button", { name: /^Kind/ }).tap();
      await measure();
    });
  }

  test("ships that touch are a mistake, and water can be marked", async ({ player }) => {
    await player.open(released("battleship"));
    for (const name of ["r1c1", "r2c2"]) {
      await player.square(name).tap();
      await player.key("Ship").tap();
    }
    await expect(player.words).toHaveText(/never touch, even at a corner, but r1c1 and r2c2 do/);
    await player.key("Water").tap();
    await expect(player.chosen).toHaveAccessibleName(
      /^Row 2, column 2: 4, given, water; row 2 has 1/,
    );
    await expect(player.words).toBeEmpty();
  });

  test("squares too small for a finger grow at a touch", async ({ user, player, page }) => {
    await player.open(released("samurai"));
    await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
    await player.square("r20c20").tap();
    await expect(player.square("r20c20")).toBeInViewport({ ratio: 1 });
    expect((await player.square("r20c20").boundingBox())?.width).toBeGreaterThan(40);
    await user.scan();
    await user.button("Zoom").tap();
    await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
  });
});
