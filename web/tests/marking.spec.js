// Playing the puzzles that are shaded, or drawn on.

import { expect } from "@playwright/test";
import { test } from "./player.js";

/** Each with the squares to mark, or the squares that its lines run through. */
const SHADED = [
  [
    { variant: "star-battle", regions: ["AAABB", "AABBB", "CDBBB", "CDEEB", "DDDEE"], stars: 1 },
    "r1c3 r2c5 r3c1 r4c4 r5c2",
  ],
  ["5x5:fb_ge_,1,0,2,0,2,1,1,0,3,0", "r1c5 r2c3 r4c1 r4c3 r4c5"],
  ["4x4:2313141231243331", "r1c2 r2c3 r4c1 r4c3"],
];
const NONOGRAM = {
  variant: "nonogram",
  rows: [[1, 1], [3, 1], [2, 1], [4], [1, 1]],
  columns: [[2], [4], [4], [2], [3]],
  picture: "cat",
};
const BRIDGES = "5x5m2:4a6a3e2a3a4i2";
const LOOP = "4x4t0:a2a010a22a132a2a";
const TRACKS = "4x4:d6jA,2,1,2,S3,3,S3,1,1";

/** A point of the grid, in squares down and across. */
async function point(player, [down, across]) {
  const { x, y, width } = await player.square("r1c1").boundingBox();
  return { x: x + across * width, y: y + down * width };
}
const middle = (name) =>
  name
    .slice(1)
    .split("c")
    .map((it) => it - 0.5);
const through = (names) => names.split(" ").map(middle);

async function dragMouse(player, spots, button = "left") {
  const { mouse } = player.page;
  for (const [at, spot] of spots.entries()) {
    const { x, y } = await point(player, spot);
    await mouse.move(x, y);
    if (!at) await mouse.down({ button });
  }
  await mouse.up({ button });
  await player.settled();
}

test("stars, tents and shading are put in by a click", async ({ user, player }) => {
  for (const [puzzle, squares] of SHADED) {
    await player.open(puzzle);
    for (const name of squares.split(" ")) await player.square(name).click();
    await expect(player.words).toHaveText(/^Solved!.* 0 mistakes/);
  }
  await user.scan();
});

test("a nonogram is shaded by strokes that are undone whole, and is named when solved", {
  tag: "@main",
}, async ({ user, player }) => {
  await player.open(NONOGRAM);
  await dragMouse(player, through("r1c1 r1c3"));
  await expect(player.words).toHaveText("The runs of row 1 no longer fit.");
  await user.scan();
  await player.press("Control+z");
  await expect(player.square("r1c1")).toHaveAccessibleName(
    /: empty; 1, 1 in row 1; 2 in column 1$/,
  );
  await dragMouse(player, through("r3c1 r5c1"), "right");
  await expect(player.square("r4c1")).toHaveAccessibleName(/: dot;/);
  for (const stroke of ["r1c1 r2c1 r2c2 r5c2", "r1c3 r4c3 r4c5 r2c5", "r5c4"])
    await dragMouse(player, through(stroke));
  await expect(player.words).toHaveText(/^Solved! Cat/);
});

test("a loop is drawn by dragging, and a side by a click or by keyboard", { tag: "@main" }, async ({
  user,
  player,
  page,
}) => {
  await player.open(LOOP);
  await dragMouse(player, [[0.1, 3.5]]);
  await expect(player.words).toHaveText("The 0 at r1c4 has too many lines.");
  await expect(page.locator(".marks .blamed .yes")).toHaveCount(1);
  await player.press("Backspace n Shift+ArrowUp n");
  await expect(player.chosen).toHaveAccessibleName("Row 1, column 4: cross up; 0");
  await user.scan();
  await player.press("Home Shift+ArrowLeft");
  await dragMouse(player, [
    [0, 0],
    [0, 2],
    [1, 2],
    [1, 3],
    [2, 3],
    [2, 4],
    [3, 4],
    [3, 2],
    [4, 2],
    [4, 1],
    [3, 1],
    [3, 0],
    [1, 0],
  ]);
  await expect(player.words).toHaveText(/^Solved!.* 1 mistake/);
});

test("bridges are built by keyboard, and outlast a reload", async ({ user, player, page }) => {
  const [right, down, left, up] = ["Right", "Down", "Left", "Up"].map((it) => `Shift+Arrow${it}`);
  await player.open(BRIDGES);
  await player.square("r1c1").click();
  await player.press([down, up, right, left].join(" "));
  await page.reload();
  await expect(player.square("r1c1")).toHaveAccessibleName(
    /double bridge down, double bridge right; an island of 4$/,
  );
  await user.scan();
  await player.square("r1c3").click();
  await player.press([down, up, right, left, "End", down, down, up, left].join(" "));
  await expect(player.words).toHaveText(/^Solved!.* 0 mistakes/);
});

test("hints alone lay a track", async ({ player }) => {
  await player.open(TRACKS);
  while (!(await player.words.textContent()).startsWith("Solved")) {
    await player.press("h");
    await player.press("h h");
    await expect(player.words).toContainText("So there is");
    await player.press("h");
  }
  await expect(player.words).toContainText("0 mistakes");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test("a track is laid by a finger", async ({ user, player, page }) => {
    await player.open(TRACKS);
    await player.key("Cross").tap();
    await player.square("r4c1").tap();
    await expect(player.square("r4c1")).toHaveAccessibleName(/: dot;/);
    await player.key("Rail").tap();
    const screen = await page.context().newCDPSession(page);
    for (const [at, spot] of through("r1c1 r1c2 r1c3 r2c3 r2c4 r3c4").entries()) {
      const touchPoints = [await point(player, spot)];
      await screen.send("Input.dispatchTouchEvent", {
        type: at ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(player.words).toHaveText(/^Solved!/);
    await user.scan();
  });

  test("bridges are built by taps", async ({ player }) => {
    await player.open(BRIDGES);
    for (const name of "r1c2 r1c2 r1c4 r1c4 r2c1 r2c1 r2c3 r2c3 r2c5 r3c4 r4c5 r4c5".split(" "))
      await player.square(name).tap();
    await expect(player.words).toHaveText(/^Solved!.* 0 mistakes/);
  });
});

const SEARCH = {
  variant: "word-search",
  title: "<b>Pets</b>",
  givens: ["CATH", "OIXE", "WGOD", "NXXN"],
  words: ["cat", "cow", "dog"],
  message: "Hi",
};
const MAZE = {
  variant: "maze",
  givens: ["...", "...", "..."],
  start: "r1c1",
  finish: "r3c3",
  passages: "r1c1-r1c2 r1c2-r1c3 r1c1-r2c1 r2c1-r2c2 r2c2-r2c3 r2c1-r3c1 r3c1-r3c2 r3c2-r3c3"
    .split(" ")
    .map((pair) => pair.split("-")),
};

test("words are ringed by a drag, two taps or keys, and struck off their list", {
  tag: "@main",
}, async ({ user, player, page }) => {
  await player.open(SEARCH);
  const found = page.locator(".sought .found");
  await expect(page.locator(".marks text")).toHaveText([...SEARCH.givens.join("")]);
  await expect(page.getByRole("heading", { name: "<b>Pets</b>" })).toBeVisible();
  await dragMouse(player, through("r1c1 r2c2"));
  await expect(player.words).toHaveText("Those letters are no word of the list.");
  await dragMouse(player, [middle("r1c3"), [0.8, 0.4]]);
  for (const name of ["r1c1", "r3c1"]) await player.square(name).click();
  await expect(found).toHaveText(["cat", "cow"]);
  await user.scan();
  for (const key of ["ArrowRight", "Space", "End", "Space"]) await page.keyboard.press(key);
  await expect(player.words).toHaveText(/^Solved! Hi.* 0 mistakes/);
});

test("a maze's line stops at walls, is taken back, and a hint leaves no dead end", {
  tag: "@main",
}, async ({ user, player, page }) => {
  await player.open(MAZE);
  const line = page.locator(".way .yes");
  await dragMouse(player, through("r1c1 r1c3 r2c3"));
  await expect(line).toHaveCount(2);
  await page.keyboard.press("ArrowLeft");
  await expect(line).toHaveCount(1);
  await user.scan();
  for (let stage = 0; stage < 4; stage++) {
    await page.keyboard.press("h");
    await player.settled();
  }
  await expect(line).toHaveCount(1);
  await dragMouse(player, through("r2c1 r3c1 r3c3"));
  await expect(player.words).toHaveText(/^Solved!.* 0 mistakes and 1 hint/);
});
