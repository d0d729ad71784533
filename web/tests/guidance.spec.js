// The forms lead the way: faults in their own words, no dead ends, and nothing untrue in print.

import { expect } from "@playwright/test";
import { SMALL, test } from "./user.js";

const DAILY = '[[daily]]\nvariant = "classic"\nlevel = "easy"\n';

test("a preset's cover follows its puzzles, hints and language", async ({ user, page }) => {
  await user.start(/^Amazon paperback/);
  await user.tab("Cover");
  await expect(user.words).toContainText("120 puzzles", { ignoreCase: true });
  await expect(user.words).toContainText("hint", { ignoreCase: true });
  await expect(user.words).not.toContainText("Your Name", { ignoreCase: true });
  await user.tab("Puzzles");
  await user.field("Hints").selectOption("None");
  await user.button("Add a section").click();
  await user.tab("Cover");
  await expect(user.words).toContainText("132 puzzles", { ignoreCase: true });
  await expect(user.words).not.toContainText("hint", { ignoreCase: true });
  await user.tab("Title");
  await user.field("Language").selectOption("de");
  await expect(user.words).toContainText("132 Rätsel", { ignoreCase: true });
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a calendar starts at its year, and follows it to the last day", { tag: "@main" }, async ({
  user,
  page,
}) => {
  await user.start(/^A puzzle a day/);
  await expect(user.field("Year")).toBeInViewport();
  await user.field("Year").fill("2032");
  await expect(user.figure("Puzzles")).toHaveText("366");
  await page.locator(".card > summary").first().click();
  const days = page.locator(".card[open]").getByRole("group", { name: "Days" });
  await expect(days.locator("label:has(:checked)")).toHaveText(["Monday", "Tuesday"]);
  await user.tab("Cover");
  await expect(user.words).toContainText("2032");
});

test("a class starts at its list, and a pasted one is read as a file is", { tag: "@main" }, async ({
  user,
}) => {
  await user.start(/^A sheet for each pupil/);
  const list = user.field("Pupils, typed or pasted");
  await expect(list).toBeInViewport();
  await list.fill("Name\tBorn\nZoë\t2017-03-01\nKwame\t2017-05-09\n");
  await expect(user.figure("Puzzles")).toHaveText("8");
  await expect(user.words).toContainText("Zoë");
  await expect(user.field("Hints")).toBeHidden();
  await user.scan();
});

test("a menu's default mends its fault, and no menu offers what is refused", async ({
  user,
  page,
}) => {
  await user.open(`pupils = 2\nhints = true\n${SMALL}`);
  await user.field("Hints").selectOption("None");
  await expect(user.figure("Puzzles")).toHaveText("24");
  await page.locator(".card > summary").first().click();
  await page.locator(".card[open] summary", { hasText: "More" }).click();
  await expect(user.field("Symmetry")).toBeVisible();
  await expect(user.field("Grey cages")).toBeHidden();
  await user.tab("Paper");
  await expect(user.field("Who prints it").locator("option")).toHaveText(["At home or at work"]);
});

test("a nonogram has an oblong size and a picture, and a sudoku no field for one", async ({
  user,
  page,
}) => {
  const open = async (variant) => {
    await user.open(SMALL.replace("classic", variant));
    await user.tab("Puzzles");
    await page.locator(".card > summary").first().click();
    await page.locator(".card summary", { hasText: "More" }).first().click();
  };
  await open("classic");
  await expect(user.field("Technique to practise")).toBeVisible();
  await expect(user.field("Pictures")).toBeHidden();
  await expect(user.field("Stars")).toBeHidden();
  await open("nonogram");
  await user.field("Grid size").first().selectOption("Something else…");
  await page.getByPlaceholder("Such as 8x10").fill("12x15");
  await expect(user.words).toContainText("12×15");
  await user.field("Pictures").selectOption("Any of the animals");
  await expect.poll(() => user.text()).toContain('picture = "animals"');
});

test("a fault is mended from the Download dialog, in the studio's words, on a phone", async ({
  user,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await user.open(SMALL.replace("count = 12", ""), false);
  await expect(page.getByRole("alert")).toContainText("“How many” is missing");
  await user.button("Download").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).not.toContainText("=");
  await user.scan();
  await dialog.getByRole("button", { name: "Set “How many” in section 1 to 12" }).click();
  await expect(user.button(/^The book/)).toBeVisible();
});

test("Show where unfolds a card, and finds a bad date", async ({ user, page }) => {
  await user.open(`${SMALL}per_page = 90\n`, false);
  await user.button("Show where").click();
  await expect(user.field("Puzzles on a page").first()).toBeFocused();
  await user.open(DAILY);
  await page.getByLabel("Days", { exact: true }).first().fill("99999");
  await user.tab("Paper");
  await user.button("Show where").click();
  await expect(page.getByRole("region", { name: "Dates" }).locator(".fault")).toBeVisible();
  await expect(page.getByLabel("From", { exact: true })).toBeFocused();
});

test("there is a way back from no calendar and from no daily entry", async ({ user, page }) => {
  await user.open(`[calendar]\nfirst = 2027-01-01\ndays = 3\n\n${DAILY}`);
  const tick = page.getByRole("checkbox", { name: "Calendar", exact: true });
  await tick.uncheck();
  await expect(user.figure("Puzzles")).toHaveText("7");
  await tick.check();
  await expect(user.figure("Puzzles")).toHaveText("3");
  await user.open(DAILY);
  await user.tab("Puzzles");
  await page.locator(".card > summary").first().click();
  await user.button("Remove daily puzzle 1").click();
  await expect(page.getByRole("alert")).toContainText("no puzzles");
  await user.button("Add a daily puzzle").click();
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a section shows its total, and the pages turn to what is edited", async ({ user, page }) => {
  const second = '\n[[section]]\nvariant = "killer"\nlevel = "all"\ncount = 1\n';
  await user.open(`front = { dedication = "For Jo" }\n${SMALL}${second}`);
  await user.tab("Puzzles");
  const card = page.locator(".card > summary").last();
  await expect(card).toContainText(/Easy to expert.*4 in all/);
  await card.click();
  await user.field("How many").last().focus();
  await expect(user.words).toContainText("Killer", { ignoreCase: true });
  await user.tab("Pages");
  await user.field("Dedication").fill("For Kim");
  await expect(user.words).toContainText("For Kim");
});
