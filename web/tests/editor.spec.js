// The forms and the preview.

import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { PROGRAM } from "./hosts.js";
import { SMALL, test } from "./user.js";

test("a fault stands at its field, the pages stay, and a remedy mends it", async ({
  user,
  page,
}) => {
  await user.open(SMALL);
  await user.tab("Paper");
  const before = await user.sheets.first().getAttribute("src");
  const field = user.field("Puzzles on a page");
  await field.fill("90");
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await expect(field).toHaveAccessibleDescription(/would fit/);
  await expect(user.sheets.first()).toHaveAttribute("src", String(before));
  await user.scan();
  await page
    .getByRole("tabpanel")
    .getByRole("button", { name: /^Set “Puzzles on a page”/ })
    .click();
  await expect(field).toHaveAttribute("aria-invalid", "false");
  await expect(user.sheets.first()).not.toHaveAttribute("src", String(before));

  await user.tab("Spec");
  await user.field("The book as text").fill(`${SMALL}[page`);
  await user.button("Go to line 9").click();
  await expect(user.field("The book as text")).toBeFocused();
  await user.button("Undo").click();
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("sections are added, chosen by picture, moved and undone, across a reload", async ({
  user,
  page,
}) => {
  await user.open(SMALL);
  await user.tab("Puzzles");
  await user.button("Add a section").click();
  await user.button(/^Kind of puzzle/).click();
  await expect(page.getByRole("dialog").locator("img").first()).toBeVisible();
  await user.scan();
  await user
    .button(/^Thermo/)
    .first()
    .click();
  await page.locator(".card[open]").getByLabel("Medium").check();
  await expect(user.figure("Puzzles")).toHaveText("36");
  await user.button("Move section 2 up").click();
  await expect(page.locator(".card > summary").first()).toContainText(/Thermo.*Easy, Medium/);
  await page.reload();
  await user.settled();
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(user.figure("Puzzles")).toHaveText("24");
  await page.keyboard.press("Control+y");
  await expect(user.figure("Puzzles")).toHaveText("36");
});

test("one pages, jumps, zooms and draws a seed, by keyboard", async ({ user, page }) => {
  await user.open(SMALL);
  const press = (/** @type {string} */ name) => user.button(name).press("Enter");
  await user.words.press("ArrowRight");
  await expect(user.sheets.first()).toHaveAttribute("alt", "Page 3");
  await page.getByLabel("Go to").selectOption("Answers");
  await expect(user.sheets.last()).not.toHaveAttribute("alt", "Page 4");
  await user.tab("Paper");
  await user.field("Puzzles on a page").fill("1");
  await expect(user.sheets.first()).toHaveAttribute("alt", "Page 13");
  const width = async () => (await user.sheets.first().boundingBox())?.width ?? 0;
  const whole = await width();
  await press("Zoom in");
  expect(await width()).toBeGreaterThan(1.4 * whole);
  await press("New puzzles");
  await page.getByRole("tab", { name: "Title" }).press("End");
  await expect(user.field("The book as text")).toHaveValue(/seed = \d{9} {3}# keep this/);
});

test("every key has a field, and no form has a barrier", async ({ user, page }) => {
  const tables =
    "[issues]\n[panel]\n[cover]\n[calendar]\n[page.margins]\n[font]\n[pupils]\n[[text]]\n[[daily]]\n";
  const fonts = ["text", "heading", "grid"].map((role) => `[style.${role}.font]\n`).join("");
  // A key that this book would refuse has a field only while it is set.
  const refused =
    'hints = true\norder = "rising"\nfront = { openers = true, level_openers = true }\n';
  const ofOthers =
    'operators = "+"\nlargest_cage = 3\nstars = 1\npicture = "cat"\nwords = "pets"\nword_count = 8\nmessage = "hi"\nshape = "cat"\ntinted_cages = true\n[page]\nbooklet = true\nbinding = "coil"\n';
  await user.open(refused + SMALL + ofOthers + tables + fonts);
  /** @type {(schema: any, path: string) => string[]} */
  const leaves = (schema, path) => {
    const table = [schema, ...(schema.anyOf ?? [])].find(
      (it) => it.properties ?? it.items?.properties,
    );
    if (!table) return [path];
    const [own, below] = table.items ? [table.items, `${path}.0.`] : [table, path && `${path}.`];
    return Object.entries(own.properties).flatMap(([name, inner]) => leaves(inner, below + name));
  };
  const keys = leaves(JSON.parse(execFileSync(PROGRAM, ["schema"], { encoding: "utf8" })), "");
  expect(keys.length).toBeGreaterThan(100);
  const labels = new Set();
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    const panel = page.getByRole("tabpanel");
    const folded = panel.locator("details:not([open]) > summary").first();
    for (;;) {
      await expect(panel.locator("details[open]:not(:has(> .group))")).toHaveCount(0);
      if (!(await folded.count())) break;
      await folded.click();
    }
    for (const id of await panel
      .locator("label[id]:visible")
      .evaluateAll((all) => all.map((it) => it.id)))
      labels.add(id);
    await user.scan();
  }
  expect(keys.filter((key) => !labels.has(`key-${key}-label`))).toEqual([]);
});

test("wording is found and replaced", async ({ user, page }) => {
  await user.open(SMALL);
  await user.tab("Pages");
  await page.getByText("Wording", { exact: true }).click();
  await user.field("Find the English words to replace").fill("easy");
  await user.field("Easy").fill("Gentle");
  await expect(user.words).toContainText("Gentle", { ignoreCase: true });
});

test("a phone shows the settings and the pages in turn", async ({ user, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await page.goto(user.url);
  await expect(
    user
      .button(/^A first book/)
      .locator("img")
      .first(),
  ).toBeVisible();
  await user.scan();
  expect(await overflow()).toBe(0);
  await user.button(/^A first book/).click();
  await expect(user.field("Title")).toBeInViewport();
  await expect(user.figure("Pages")).toBeInViewport();
  await user.button("See the pages").click();
  await expect(user.sheets).toHaveCount(1);
  await expect(user.sheets).toBeInViewport({ ratio: 1 });
  await user.scan();
  expect(await overflow()).toBe(0);
  await user.button("Download").click();
  await expect(user.button(/^The book/)).toBeFocused();
  await user.scan();
});

test("what a tick or a menu takes out comes back with it", async ({ user, page }) => {
  await user.open(`cover = { back_text = "Kept" }\n${SMALL}`);
  await user.tab("Cover");
  const tick = page.getByRole("checkbox", { name: "Cover", exact: true });
  await tick.uncheck();
  await expect(user.figure("Cover")).toHaveText("None");
  await tick.check();
  await expect(user.figure("Cover")).not.toHaveText("None");
  await expect(user.field("Text on the back")).toHaveValue("Kept");

  await user.open(`pupils = ["Ada", "Ben"]\n${SMALL}`);
  await user.tab("Puzzles");
  await user.field("How to give Pupils").selectOption("In detail");
  await expect(user.figure("Puzzles")).toHaveText("12");
  await user.field("How to give Pupils").selectOption("A list");
  await expect(user.figure("Puzzles")).toHaveText("24");
});

test("a folded A4 sheet is measured in millimetres", async ({ user }) => {
  await user.open(`page = { booklet = true }\n${SMALL}`);
  await expect(user.figure("Page size")).toHaveText("148.5 × 210 mm");
});

test("a word search takes a theme, or words that are typed and pasted", async ({ user, page }) => {
  await user.open('seed = 1\n[[section]]\nvariant = "word-search"\nlevel = "easy"\ncount = 1\n');
  await user.tab("Puzzles");
  await page.locator(".card > summary").first().click();
  await user.field("Words").selectOption("Space");
  await expect(user.field("Words").getByRole("option", { name: "Im Zoo" })).toHaveCount(0);
  await expect(user.words).toContainText("Space");
  await user.field("How to give Words").selectOption("Typed or pasted");
  await user.field("Words").fill("Kitchen");
  await expect(page.getByRole("tabpanel")).toContainText("no built-in theme");
  await user.field("Words").fill("Our Class\nOlu\nMary-Jane\nZoë");
  await expect(user.words).toContainText("Mary-Jane");
  await user.scan();
});
