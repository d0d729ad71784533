// Kept books and editions, in the studio.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "./hosts.js";
import { SMALL, test } from "./user.js";

const BUILT = join(ROOT, "tests/fixtures/second-release/built");

const puzzlesIn = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ number, level, solution }) => `${number} ${level} ${solution}`);

async function puzzles(user) {
  await user.button("Download").click();
  const path = await user.download(/^The puzzle file/);
  await user.button("Close").click();
  return puzzlesIn(path);
}

test("kept puzzles outlast a new seed, and one can be replaced", async ({ user, page }) => {
  await user.open(SMALL);
  const before = await puzzles(user);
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
  const after = await puzzles(user);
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
  expect(await puzzles(user)).toEqual(puzzlesIn(join(BUILT, "old.jsonl")));
});
