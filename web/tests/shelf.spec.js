// The shelf: every book keeps its own work, whatever tabs, reloads and servers do.

import { expect } from "@playwright/test";
import { command, isServed } from "./hosts.js";
import { PICTURE, SMALL, test } from "./user.js";

const actionsOf = (page, name) => page.getByRole("group", { name, exact: true });
const act = (page, name, action) =>
  actionsOf(page, name).getByRole("button", { name: action }).click();

test("each book has its own history and files, however much another is changed", {
  tag: "@main",
}, async ({ user, page }) => {
  await user.open(SMALL);
  await user.drop("art.png", PICTURE);
  await user.button("Picture on the title page").click();
  await user.settled();
  const first = page.url();
  await user.open(SMALL.replace("Small", "Second"));
  await expect(user.button("Undo")).toBeDisabled();
  await user.field("Author").evaluate((input) => {
    for (let step = 1; step <= 205; step++) {
      input.value = `Author ${step}`;
      for (const name of ["input", "change"]) input.dispatchEvent(new Event(name));
    }
  });
  expect(await user.text()).toContain("Author 205");
  await page.goto(first);
  await expect(page).toHaveTitle(/^Small/);
  expect(await user.download("Save")).toMatch(/small\.zip$/);
  await user.button("Undo").click();
  await expect(await user.shelf()).toHaveText([/Second|Small/, /Second|Small/]);
  await user.scan();
});

test("a book is renamed, copied, followed by its next volume, and deleted only when asked", {
  tag: "@main",
}, async ({ user, page }) => {
  await user.open(SMALL);
  const first = await user.puzzles();
  const books = await user.shelf();
  await expect(books.locator("img").first()).toBeVisible();
  await act(page, "Small", "Next volume");
  await expect(page).toHaveTitle(/^Small, volume 2/);
  const grids = (puzzles) => puzzles.map((it) => it.split(" ")[2]);
  expect(new Set(grids([...first, ...(await user.puzzles())])).size).toBe(24);
  expect(await user.download("Save")).toMatch(/small-volume-2\.zip$/);
  await user.shelf();
  await act(page, "Small", "Copy");
  await act(page, "Small (copy)", "Rename");
  await page.getByLabel("Its name on the shelf").fill("<b>Mine</b>");
  await page.keyboard.press("Enter");
  await expect(actionsOf(page, "<b>Mine</b>")).toBeVisible();
  await act(page, "Small", "Delete");
  await user.button("Cancel").click();
  await expect(books).toHaveCount(3);
  await act(page, "Small", "Delete");
  await user.button("Delete it").click();
  await expect(books).toHaveCount(2);
  await page.reload();
  await books.filter({ hasText: "Mine" }).click();
  await user.settled();
  expect(await user.puzzles()).toEqual(first);
});

test("two books in two tabs stay there, and two tabs on one book both count", {
  tag: "@main",
}, async ({ user, page }) => {
  await user.open(SMALL);
  const other = await user.secondTab();
  await user.field("Author").fill("Ada");
  await expect(other.field("Author")).toHaveValue("Ada");
  await Promise.all([other.field("Subtitle").fill("Second"), user.field("Title").fill("First")]);
  await expect(other.page).toHaveTitle(/^First/);
  await expect(user.field("Subtitle")).toHaveValue("Second");
  await other.open(SMALL.replace("Small", "Other"));
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(user.field("Title")).toHaveValue("First");
  await expect(other.field("Title")).toHaveValue("Other");
});

test("typing over a text is undone, and typing outlasts an instant reload", async ({
  user,
  page,
}) => {
  await user.open(SMALL);
  await user.field("Author").pressSequentially("Ada Lovelace");
  await user.field("Author").selectText();
  await page.keyboard.type("x");
  await user.button("Undo").click();
  await expect(user.field("Author")).toHaveValue("Ada Lovelace");
  await user.field("Subtitle").evaluate((input) => {
    input.value = "Just typed";
    input.dispatchEvent(new Event("input"));
    location.reload();
  });
  await page.waitForEvent("load");
  await expect(user.field("Subtitle")).toHaveValue("Just typed");
});

test("typing outlasts a stopped server, and Download works once it is back", async ({
  user,
  page,
}, info) => {
  test.skip(!isServed(info), "the static site has no server");
  let host = await command();
  user.url = host.url;
  try {
    await user.open(SMALL);
    await host.stop();
    await user.field("Title").fill("While stopped");
    await expect(page.getByRole("alert")).toContainText("The studio has stopped");
    host = await command({ port: new URL(host.url).port });
    await expect(page.getByRole("alert")).toBeEmpty();
    await user.button("Download").click();
    expect(await user.download(/^The book/)).toMatch(/while-stopped\.pdf$/);
    await user.button("Close").click();

    await host.stop();
    await user.field("Author").fill("Ada");
    await expect(page.getByRole("alert")).toContainText("The studio has stopped");
    await page.goto("about:blank");
    host = await command({ port: new URL(host.url).port });
    await page.goto(`${host.url}#book`);
    await expect(user.field("Author")).toHaveValue("Ada");
  } finally {
    await host.stop();
  }
});

test("every book in the history of version 1 arrives, with its files", { tag: "@main" }, async ({
  user,
  page,
}) => {
  await page.goto(new URL("icon.svg", user.url).href);
  const step = (title, chance, more = {}) => ({
    name: "book.toml",
    text: `pupils = "names.txt"\n${SMALL.replace("Small", title)}`,
    files: { "names.txt": "1-2-3-4" },
    chance,
    dates: ["2027-03-01", 7],
    ...more,
  });
  const steps = [step("Draft", 1), step("First", 1), step("Second", 2), step("Undone", 2)];
  await page.evaluate(
    async (stored) => {
      const place = `puzzlebook ${new URL(".", location.href).pathname}`;
      localStorage.setItem(place, JSON.stringify(stored));
      const opening = indexedDB.open(place);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("files").put(new Blob(["Zoë\n"]), "1-2-3-4");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    },
    { steps, at: 2 },
  );
  await page.goto(`${user.url}#book`);
  await expect(page).toHaveTitle(/^Second/);
  await expect(user.words).toContainText("Zoë");
  await user.button("Redo").click();
  await expect(page).toHaveTitle(/^Undone/);
  await page.reload();
  const books = await user.shelf();
  await expect(books).toHaveCount(2);
  await books.filter({ hasText: "First" }).click();
  await expect(user.words).toContainText("Zoë");
  await user.button("Undo").click();
  await expect(page).toHaveTitle(/^Draft/);
});

test("the browser is asked to keep the storage, and it is said when that is full", async ({
  user,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  await user.open(SMALL);
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await user.field("Title").fill("Too much");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await user.download("Save")).toMatch(/too-much\.toml$/);
});

test("daily sheets are carried on, with the next dates, on a phone too", async ({ user, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await user.start(/^Daily sheets/);
  await page.getByLabel("From", { exact: true }).fill("2090-02-27");
  await page.getByLabel("Days", { exact: true }).fill("2");
  await user.button("Download").click();
  expect(await user.download(/^The sheets/)).toMatch(/breakfast-puzzles-2090-02-27\.pdf$/);
  await user.button("Close").click();
  const spec = await user.text();
  await user.shelf();
  await user.button(/^Daily sheets/).click();
  await page.getByRole("link", { name: /^Carry on with/ }).click();
  await expect(user.button("Go on from 1 March 2090")).toBeInViewport();
  await user.scan();
  await user.button("Go on from 1 March 2090").click();
  await expect(page.getByLabel("From", { exact: true })).toHaveValue("2090-03-01");
  await user.button("See the pages").click();
  await user.button("New puzzles").click();
  await expect(page.getByRole("dialog")).toContainText("yesterday’s answers");
  await user.button("Cancel").click();
  await user.button("Back to the settings").click();
  expect(await user.text()).toBe(spec);
});
