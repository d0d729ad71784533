// What an editor and a teacher do in the forms, and what a magazine and a tablet take.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { SMALL, test } from "./user.js";

test("an editor numbers the issues of a weekly, and downloads the command's panels", async ({
  user,
  page,
}) => {
  await user.open(
    'title = "Post"\n[[daily]]\ndays = "friday"\nvariant = "classic"\nlevel = "easy"\n',
  );
  await page.getByLabel("From", { exact: true }).fill("2027-03-04");
  await page.getByLabel("Days", { exact: true }).fill("1");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("region", { name: "Dates" })).toContainText("Friday 2027-03-05");
  await page.getByRole("region", { name: "Dates" }).getByText("Go to 2027-03-05").click();
  await expect(user.words).toContainText("Friday 5 March 2027");
  await page.getByLabel("From", { exact: true }).fill("2027-03-12");
  await user.tab("Puzzles");
  await page.locator('[data-holds~="issues"] > summary').click();
  await user.field("Numbered issues").check();
  await user.field("First issue").fill("2027-03-05");
  await user.field("Number of its first puzzle").fill("1201");
  await user.field("A panel for an editor").check();
  await user.field("Credit").fill("Set by the Post");
  await expect(user.words).toContainText("Set by the Post");
  await expect(user.words).toContainText("1202");
  await expect(user.words).toContainText("Answers for Friday 5 March 2027");
  await user.scan();

  const spec = await user.download("Save");
  await user.button("Download").click();
  for (const format of ["pdf", "svg", "png"]) {
    user.run("daily", spec, "--date", "2027-03-12", "--format", format);
    const own = await user.download(new RegExp(`^Each as an? ${format}`, "i"));
    user.expectAsCommands(own, `post-2027-03-12.${format}`);
  }
  await user.button("Close").click();
  await user.tab("Title");
  await page.getByLabel("Days", { exact: true }).fill("14");
  await page.keyboard.press("Tab");
  await expect(user.figure("Pages")).toHaveText("2");
  await user.button("Download").click();
  const archive = readFileSync(await user.download(/^Each as an SVG/), "latin1");
  expect(archive).toContain("post-2027-03-19.svg");
});

test("a teacher moves a pupil to another group, and picks one lesson", async ({ user, page }) => {
  const section = (group, size) =>
    `[[section]]\nvariant = "classic"\nsize = ${size}\nlevel = "easy"\ncount = 1\ngroup = "${group}"\n`;
  const pupils = ["Ada Otters", "Ben Foxes", "Cy Otters"]
    .map((it) => it.replace(/(.*) (.*)/, '{ name = "$1", group = "$2" }'))
    .join(", ");
  await user.open(`seed = 1\npupils = [${pupils}]\n${section("Otters", 4)}${section("Foxes", 6)}`);
  await expect(user.words).toContainText("Sudoku 4×4");
  await user.tab("Puzzles");
  await expect(page.locator('[data-path="section.1"] summary').first()).toContainText("Foxes");
  await page.locator('[data-path="pupils.0"] summary').click();
  await user.field("Group").fill("Foxes");
  await expect(user.words).toContainText("Sudoku 6×6");
  await user.scan();

  await user.tab("Pages");
  await user.field("How to give Lessons").selectOption("Some of them");
  await user.field("Naked pair").check();
  await expect(user.words).toContainText("Naked pair", { ignoreCase: true });
  const text = await user.text();
  expect(text).toContain('{ name = "Ada", group = "Foxes" }');
  expect(text).toContain('lessons = "naked-pair"');
});

test("a book becomes a magazine, and then one for a tablet", async ({ user, page }) => {
  await user.open(SMALL);
  await user.tab("Paper");
  await user.field("Layout").selectOption("Magazine");
  await expect(user.words).toContainText("Example");
  await user.field("Layout").selectOption("Grid");
  await page.getByRole("combobox", { name: "Paper size" }).selectOption({ value: "remarkable" });
  await expect(user.figure("Pages")).toHaveText("28");
});
