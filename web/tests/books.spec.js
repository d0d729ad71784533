// From the gallery to the files, which must be the command's.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "./hosts.js";
import { PICTURE, SMALL, test } from "./user.js";

test("a preset becomes a paperback, with the bytes that the command writes", {
  tag: "@main",
}, async ({ user, page }) => {
  await page.goto(user.url);
  await expect(user.button(/^Amazon paperback/).locator("img")).toHaveCount(2);
  await user.button(/^Amazon paperback/).click();
  await user.field("Title").fill("<img src=x> & Sons");
  await expect(user.words).toContainText("<img src=x> & Sons", { ignoreCase: true });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<img src=x> & Sons");
  await expect(user.figure("Spine")).toContainText("mm");
  await user.tab("Theme");
  await user.field("Elegant").check();
  await user.tab("Puzzles");
  await user.field("Where the answers go").selectOption("In a PDF of their own");
  await user.tab("Cover");
  await expect(user.sheets.first()).toHaveAttribute("alt", "The cover");

  const spec = await user.download("Save");
  expect(readFileSync(spec, "utf8")).toContain('theme = "elegant"');
  user.run("build", spec);
  await user.button("Download").click();
  for (const part of [/^The book/, /^The cover/, /^The answers/, /^The puzzle file/]) {
    user.expectAsCommands(await user.download(part));
  }
});

test("daily sheets take their dates", async ({ user, page }) => {
  await user.open('[[daily]]\nvariant = "classic"\nlevel = "easy"\n');
  await page.getByLabel("From", { exact: true }).fill("2028-02-28");
  await page.getByLabel("Days", { exact: true }).fill("0");
  await page.keyboard.press("Tab");
  await expect(user.figure("Pages")).toHaveText("1");
  await page.getByLabel("Days", { exact: true }).fill("3");
  await page.keyboard.press("Tab");
  await expect(user.words).toContainText("29 February 2028");
  await expect(user.figure("Pages")).toHaveText("3");
  user.run(
    "daily",
    "book.toml",
    "--date",
    "2028-02-28",
    "--days",
    "3",
    "-o",
    "output/book-2028-02-28.pdf",
  );
  await user.button("Download").click();
  user.expectAsCommands(await user.download(/^The sheets/));
});

test("dropped files are used, outlast a reload, and are saved and opened", async ({
  user,
  page,
}) => {
  const font = readFileSync(join(ROOT, "fonts/Outfit-Regular.ttf"));
  await user.open(SMALL.replace("12", "1"));
  for (const [name, contents, use] of /** @type {const} */ ([
    ["art.png", PICTURE, "Picture on the title page"],
    ["own.ttf", font, "Your own font"],
    ["names.txt", "Zoë\nKwame\n", "Pupils"],
  ])) {
    writeFileSync(join(user.folder, name), contents);
    await user.drop(name, contents);
    await user.button(use).click();
  }
  await expect(user.figure("Puzzles")).toHaveText("2");
  await page.reload();
  await expect(user.words).toContainText("Zoë");

  const archive = await user.download("Save");
  await page.goto(user.url);
  await user.choose(user.button("Open a saved book…"), archive);
  await user.tab("Spec");
  await expect(user.field("The book as text")).toHaveValue(
    /^# A remark of mine.*# keep this.*art\.png/s,
  );
  writeFileSync(join(user.folder, "book.toml"), await user.field("The book as text").inputValue());
  user.run("build", "book.toml", "-o", "output/small.pdf");
  user.run("build", archive, "-o", "output/zipped.pdf");
  expect(
    readFileSync(join(user.folder, "output/zipped.pdf")).equals(
      readFileSync(join(user.folder, "output/small.pdf")),
    ),
  ).toBe(true);
  await user.button("Download").click();
  user.expectAsCommands(await user.download(/^The book/));
});

test("a saved book has only the names of its class, and no file that it does not use", async ({
  user,
  page,
}) => {
  await user.open(SMALL.replace("12", "1"));
  for (const name of ["old.csv", "new.csv"]) {
    await user.drop(name, `Name,Notes\nZoë,asthma\nKwame,${name}\n`);
    await user.button("Pupils").click();
    await user.settled();
  }
  const archive = await user.download("Save");
  await expect(page.getByRole("dialog")).toContainText("old.csv is not used by the book");
  expect(readFileSync(archive, "utf8")).toContain("Name\nZoë\nKwame\n");
  expect(readFileSync(archive, "utf8")).not.toMatch(/asthma|old\.csv/);
  await page.goto(user.url);
  await user.choose(user.button("Open a saved book…"), archive);
  await expect(user.words).toContainText("Zoë");
});

test("a print shop comes with what it will not sell", async ({ user, page }) => {
  await user.open(SMALL);
  await user.tab("Paper");
  await user.field("Who prints it").selectOption("Lulu");
  await expect(page.getByRole("tabpanel")).toContainText("out of its global distribution");
});

test("a dropped puzzle file becomes a section", async ({ user }) => {
  await user.open(SMALL);
  await user.drop(
    "mine.txt",
    ".8.19..4...1..8..2647..5.1....6..4.1.198.372.7.6..4....7.5..9633..4..2...6..79.5.",
  );
  await user.button("Puzzles from a file, as a new section").click();
  await expect(user.figure("Puzzles")).toHaveText("13");
  await expect(user.button("New puzzles")).toBeVisible();
  await user.tab("Spec");
  await user.field("The book as text").fill('[[section]]\nfile = "mine.txt"\n');
  await expect(user.button("New puzzles")).toBeHidden();
});

test("long work shows its progress, and can be given up", async ({ user, page }) => {
  // These would take far longer than the test may.
  await user.open(
    SMALL.replace("12", "20000").replace("classic", "samurai").replace("easy", "expert"),
    false,
  );
  await expect(page.getByText("Making the puzzles…")).toBeVisible();
  await user.button("Stop").click();
  await user.button("Download").click();
  await user.button(/^The book/).click();
  await expect(page.getByRole("dialog").getByRole("progressbar")).toHaveAttribute("max", "20000");
  await user.button("Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await user.button("Close").click();
  await user.tab("Spec");
  await user.field("The book as text").fill(SMALL);
  await expect(user.words).toContainText("Small", { ignoreCase: true });
});
