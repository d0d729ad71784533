// Files: none takes another's place, none is ignored, and Save writes only the book's own.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { command, isServed, ROOT } from "./hosts.js";
import { PICTURE, SMALL, test } from "./user.js";

const OTHER_PICTURE = readFileSync(join(ROOT, "docs/studio.png"));

test("a file with an earlier one's name, or with one in a comment, is a file of its own", {
  tag: "@main",
}, async ({ user }) => {
  await user.open(`${SMALL}\n[cover]\n# logo = "logo.png"\n`);
  await user.drop("logo.png", PICTURE);
  await user.button("Cover picture").click();
  await user.settled();
  await user.drop("logo.png", OTHER_PICTURE);
  await expect(user.button("In place of the earlier logo.png")).toBeVisible();
  await user.button("Cover logo").click();
  expect(await user.text()).toMatch(/^image = "logo\.png"\nlogo = "logo-2\.png"/m);
});

test("two volumes' puzzle files of one name are both kept out", async ({ user }) => {
  const earlier = [];
  for (const seed of ["5", "6"]) {
    writeFileSync(join(user.folder, "kdp.toml"), SMALL.replace("5", seed));
    user.run("build", "kdp.toml");
    earlier.push(readFileSync(join(user.folder, "output/kdp.jsonl"), "utf8"));
  }
  await user.open(SMALL);
  for (const records of earlier) {
    await user.drop("kdp.jsonl", records);
    await user.button("Earlier volumes").click();
    await user.settled();
  }
  expect(await user.text()).toContain('exclude = ["kdp.jsonl", "kdp-2.jsonl"]');
  const solutions = earlier
    .join("")
    .trim()
    .split("\n")
    .map((it) => String(JSON.parse(it).solution));
  expect((await user.puzzles()).filter((it) => solutions.includes(it.split(" ")[2]))).toEqual([]);
});

test("a family of fonts or several pictures come in one drop, and other kinds are explained", async ({
  user,
  page,
}) => {
  const font = (style) => readFileSync(join(ROOT, `fonts/DMSans-${style}.ttf`));
  await user.open(`cover = true\n${SMALL}`);
  await user.dropAll({ "Own-Bold.ttf": font("Bold"), "Own-Regular.ttf": font("Regular") });
  await user.scan();
  await user.button("Add them").click();
  await user.settled();
  await user.dropAll({ "a.png": PICTURE, "b.png": OTHER_PICTURE });
  await page.getByLabel("a.png").selectOption("Cover picture");
  await page.getByLabel("b.png").selectOption("Cover logo");
  await user.button("Add them").click();
  const text = await user.text();
  for (const line of [
    'regular = "Own-Regular.ttf"',
    'bold = "Own-Bold.ttf"',
    'image = "a.png"',
    'logo = "b.png"',
  ])
    expect(text).toContain(line);
  await user.dropAll({ "photo.HEIC": "", "logo.svg": "", "art.webp": "" });
  await expect(page.getByRole("dialog").getByText(/export it as a/i)).toHaveCount(3);
});

test("a spec comes with the pictures of its subfolder", async ({ user, page }) => {
  await page.goto(user.url);
  await expect(user.button("Open a saved book…")).toBeVisible();
  const spec = `cover = { image = "art/front.png" }\n${SMALL}`;
  await user.dropAll({ "front.png": PICTURE, "book.toml": spec });
  await expect(user.figure("Puzzles")).toHaveText("12");
  user.run("check", await user.download("Save"));
});

test("ticks lose no comment, value or line end", async ({ user, page }) => {
  const levels = 'level = [\n  "easy",  # to warm up\n  "medium",  # the meat\n]';
  const cover = '\n[cover]  # mine\n# Ask Jo.\nback_text = "Kept"  # for now\n';
  const spec = (SMALL.replace('level = "easy"', levels) + cover).replaceAll("\n", "\r\n");
  await user.open(spec);
  const tick = page.getByRole("checkbox", { name: "Cover", exact: true });
  await user.tab("Cover");
  await tick.uncheck();
  await expect(user.figure("Cover")).toHaveText("None");
  await page.reload();
  await user.tab("Cover");
  await tick.check();
  await user.tab("Puzzles");
  await page.locator(".card > summary").first().click();
  await page.locator(".card[open]").getByLabel("Hard").check();
  const saved = readFileSync(await user.download("Save"), "utf8");
  expect(saved).toBe(spec.replace("meat\r\n]", 'meat\r\n  "hard",\r\n]'));
});

test.describe("the command's own spec", () => {
  let host;
  const start = async (user, text) => {
    const spec = join(user.folder, "given.toml");
    writeFileSync(spec, text);
    host = await command({ spec });
    user.url = host.url;
    return spec;
  };
  test.beforeEach(({ page: _ }, info) =>
    test.skip(!isServed(info), "only the command is given a spec"),
  );
  test.afterEach(() => host?.stop());

  test("is opened, and a change on disk is noticed", async ({ user, page }) => {
    writeFileSync(join(user.folder, "names.txt"), "Zoë\n");
    const spec = await start(user, `pupils = "names.txt"\n${SMALL}`);
    await page.goto(host.url);
    await expect(user.words).toContainText("Zoë");
    await user.tab("Title");
    await user.field("Title").fill("Changed");
    await expect(page).toHaveTitle(/^Changed/);
    await page.reload();
    await expect(page).toHaveTitle(/^Changed/);
    writeFileSync(spec, SMALL.replace("Small", "On disk"));
    await page.reload();
    await expect(user.field("Title")).toHaveValue("On disk");
    await user.button("Undo").click();
    await expect(user.field("Title")).toHaveValue("Changed");
  });

  test("is saved with its new files and no others, all or none", { tag: "@main" }, async ({
    user,
    page,
  }) => {
    const text = `\ufeffcover = true\n${SMALL}`.replaceAll("\n", "\r\n");
    const spec = await start(user, text);
    const saved = page.getByText("Saved given.toml on disk.");
    writeFileSync(join(user.folder, "mine.png"), "not the book's");
    await page.goto(host.url);
    await user.settled();
    await user.drop("spare.png", OTHER_PICTURE);
    await user.button("Just keep it with the book").click();
    await user.drop("art.png", PICTURE);
    await user.button("Cover picture").click();
    await user.drop("mine.png", OTHER_PICTURE);
    await user.button("Cover logo").click();
    await user.button("Save").click();
    await expect(page.getByRole("dialog")).toContainText("another file named mine.png");
    expect(readdirSync(user.folder).sort()).toEqual(["given.toml", "mine.png"]);
    expect(readFileSync(spec, "utf8")).toBe(text);
    await user.button("Close").click();
    await user.button("Undo").click();
    await user.button("Save").click();
    await expect(saved).toBeVisible();
    expect(readdirSync(user.folder).sort()).toEqual(["art.png", "given.toml", "mine.png"]);
    expect(readFileSync(spec, "utf8")).toBe(text.replace("true", '{ image = "art.png" }'));

    writeFileSync(spec, SMALL);
    await user.button("Save").click();
    await user.button("Cancel").click();
    expect(readFileSync(spec, "utf8")).toBe(SMALL);
    await user.field("Title").fill("Mine");
    await user.button("Save").click();
    await user.button("Save over them").click();
    await expect(saved).toBeVisible();
    expect(readFileSync(spec, "utf8")).toContain('title = "Mine"');
  });

  test("is not saved without the printed address's secret", async ({ user, page }) => {
    const spec = await start(user, SMALL);
    await page.goto(host.url.replace(/#.*/, ""));
    await user.field("Title").fill("Not mine");
    await user.button("Save").click();
    await expect(page.getByRole("dialog")).toContainText(
      "open the address that the studio printed",
    );
    expect(readFileSync(spec, "utf8")).toBe(SMALL);
  });

  test("may be a saved ZIP, which is only read", async ({ user, page }) => {
    host = await command({ spec: join(ROOT, "tests/fixtures/second-release/stored/class.zip") });
    user.url = host.url;
    await page.goto(host.url);
    await user.settled();
    expect(existsSync(await user.download("Save"))).toBe(true);
  });
});
