// What a player does, for the tests.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "./hosts.js";
import { test as base } from "./user.js";

/** @typedef {{ variant: string, givens: string[], solution: string[], fleet?: { ships: { cells: string[] }[] } }} Puzzle */

export const SMALL = ".4.31.2..1.23.4.";

/** @type {Puzzle[]} */
const RELEASED = ["format-1.jsonl", "second-release/stored/records.jsonl"]
  .flatMap((name) =>
    readFileSync(join(ROOT, "tests/fixtures", name), "utf8")
      .trim()
      .split("\n"),
  )
  .map((line) => JSON.parse(line));

/** @param {string} variant */
export const released = (variant) =>
  /** @type {Puzzle} */ (RELEASED.find((it) => it.variant === variant));

/** What follows the address of the play page in each link that an earlier release printed. */
export const RELEASED_LINKS = readFileSync(
  join(ROOT, "tests/fixtures/second-release/stored/play-links.txt"),
  "utf8",
)
  .trim()
  .split("\n")
  .map((link) => new URL(link).hash);

/** Each square in reading order, with what a player must put there. @param {Puzzle} puzzle */
export function answers({ givens, solution, fleet }) {
  const ships = fleet?.ships.flatMap(({ cells }) => cells) ?? [];
  const square = (
    /** @type {string} */ given,
    /** @type {number} */ row,
    /** @type {number} */ at,
  ) => {
    const name = `r${row + 1}c${at + 1}`;
    return {
      name,
      row,
      digit: given === "." ? solution[row][at] : "",
      isShip: ships.includes(name),
    };
  };
  return givens.flatMap((line, row) =>
    [...line].flatMap((given, at) => (given === "#" ? [] : [square(given, row, at)])),
  );
}

export class Player {
  /** @param {Pick<import("./user.js").User, "page" | "url">} user */
  constructor(user) {
    const { page } = user;
    this.user = user;
    this.page = page;
    this.words = page.locator(".words");
    this.chosen = page.getByRole("gridcell", { selected: true });
    this.time = page.getByRole("timer");
    this.mistakes = page.locator('dt:text-is("Mistakes") + dd');
  }

  get url() {
    return `${this.user.url}play.html`;
  }

  /** @param {string} name Such as r1c1. */
  square(name) {
    const [row, column] = name.slice(1).split("c");
    return this.page.locator(`[aria-label^="Row ${row}, column ${column}:"]`);
  }

  /** The names of the squares with a class. @param {string} kind */
  lit(kind) {
    return this.page
      .locator(`.square.${kind}`)
      .evaluateAll((all) =>
        all.map((it) => it.ariaLabel?.replace(/Row (\d+), column (\d+).*/, "r$1c$2")),
      );
  }

  /** @param {string} name */
  key(name) {
    return this.page.locator(".pad").getByRole("button", { name, exact: true });
  }

  /** @param {Puzzle | string} puzzle */
  async paste(puzzle) {
    await this.page.goto(this.url);
    await this.page
      .getByLabel("Link or puzzle")
      .fill(typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
    await this.page.getByRole("button", { name: "Open", exact: true }).click();
  }

  /** @param {Puzzle | string} puzzle */
  async open(puzzle) {
    await this.paste(puzzle);
    await this.settled();
  }

  /** As one who scans a book's code does. @param {string} hash */
  async follow(hash) {
    await this.page.goto(this.url + hash);
    await this.settled();
  }

  settled() {
    return expect(this.page.locator(".playing > main")).toHaveAttribute("data-pending", "0");
  }

  /** @param {string} keys With spaces between them. */
  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
    await this.settled();
  }

  /** @param {string} moves Such as `r1c1=5 r2c2=7`. */
  async write(moves) {
    for (const [name, key] of moves.split(" ").map((move) => move.split("="))) {
      await this.square(name).click();
      await this.press(key);
    }
  }

  /** From the top left, with nothing but keys. @param {Puzzle} puzzle */
  async solveByKeyboard(puzzle) {
    const { givens } = puzzle;
    /** To the start of the next row, by a column that both have. @param {number} row */
    const onward = (row) => {
      const shared = [...givens[row]].findIndex(
        (it, at) => it !== "#" && givens[row + 1]?.[at] !== "#",
      );
      const before = givens[row].slice(0, shared).replaceAll("#", "");
      return ["Home", ...Array.from(before, () => "ArrowRight"), "ArrowDown", "Home"];
    };
    const keys = answers(puzzle).flatMap(({ row, digit, isShip }, at, all) => [
      ...(digit ? [digit] : []),
      ...(isShip ? ["s"] : []),
      ...(all[at + 1]?.row === row ? ["ArrowRight"] : onward(row)),
    ]);
    await this.press(["Home", "PageUp", "Home", ...keys].join(" "));
  }

  /** @param {Puzzle} puzzle */
  async solveByTouch(puzzle) {
    for (const { name, digit, isShip } of answers(puzzle)) {
      if (digit || isShip) await this.square(name).tap();
      if (digit) await this.key(digit).tap();
      if (isShip) await this.key("Ship").tap();
    }
  }
}

/** @type {import("@playwright/test").Fixtures<{ player: Player }, {}, { user: import("./user.js").User }>} */
const fixtures = { player: ({ user }, use) => use(new Player(user)) };
export const test = base.extend(fixtures);
