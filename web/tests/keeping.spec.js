// Kept books and editions, in the studio.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "./hosts.js";
import { puzzlesIn, SMALL, test } from "./user.js";

const BUILT = join(ROOT, "tests/fixtures/second-release/built");

test("kept puzzles outlast a new seed, and one can be replaced", async ({ user, page }) => {
  await user.open(SMALL);
  const before = await user.puzzles();
  await user.button("Keep…").click();
  await user.scan();
  await user.button("Keep these puzzles").click();
  await expect(page.getByText("All its puzzles are kept.")).toBeVisible();
  await page.getByLabel("Puzzles to replace").fill("13");
  await user.button("Replace").click();
  await expect(page.getByRole("dialog")).toContainText("no puzzle 13");
  await page.getByLabel("Puzzles to replace").fill("3");
  await user.button("Replace").click();
  await expect(page.getByText("Replaced 1 puzzle.")).toBeVisible();
  await user.button("Close").click();
  await user.tab("Puzzles");
  await user.field("Seed").fill("another");
  await page.keyboard.press("Tab");
  const after = await user.puzzles();
  expect(after.flatMap((puzzle, at) => (puzzle === before[at] ? [] : [at + 1]))).toEqual([3]);
});

test("a spec of the first edition has a button for today's puzzles", async ({ user }) => {
  await user.open(`edition = 1\n${SMALL}`);
  await user.button("Set “Edition” to 3").first().click();
  await expect(user.figure("Puzzles")).toHaveText("12");
});

test("a book of the first edition is kept from its puzzle file", async ({ user, page }) => {
  await user.open(`edition = 1\n${readFileSync(join(BUILT, "old.toml"), "utf8")}`);
  await user.button("Keep…").click();
  await user.choose(user.button("Keep those of a puzzle file…"), join(BUILT, "old.jsonl"));
  await expect(page.getByText("All its puzzles are kept.")).toBeVisible();
  await user.button("Close").click();
  expect(await user.puzzles()).toEqual(puzzlesIn(join(BUILT, "old.jsonl")));
});

test("a download for a print shop keeps its puzzles, and one is replaced from its page", {
  tag: "@main",
}, async ({ user, page }) => {
  await user.open(
    `page = { printer = "kdp", paper = "6x9in", per_page = 1 }\n${SMALL.replace("12", "20")}`,
  );
  const before = await user.puzzles();
  expect(await user.text()).toContain('keep = "small-puzzles.jsonl"');
  await user.button("New puzzles").click();
  await expect(page.getByRole("dialog")).toContainText("This book’s puzzles are kept");
  await user.button("Cancel").click();
  await user.tab("Puzzles");
  await page.locator(".card > summary").first().click();
  await user.field("How many").fill("21");
  await expect(user.figure("Puzzles")).toHaveText("21");
  await user.button("Replace puzzle 1").click();
  const after = await user.puzzles();
  const grids = (puzzles) => puzzles.map((it) => it.replace(/^\d+/, ""));
  expect(grids(before).filter((it) => !grids(after).includes(it))).toEqual(grids([before[0]]));
});
