// What a user does, for the tests. Every test also fails on an error in the page or a foreign request.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { hostOf, PROGRAM, ROOT } from "./hosts.js";

export const SMALL = `# A remark of mine.
title = "Small"
seed = 5   # keep this

[[section]]
variant = "classic"
level = "easy"
count = 12
`;

export const PICTURE = readFileSync(join(ROOT, "tests/renderings/killer-puzzle.png"));

/** @param {string} path */
export const puzzlesIn = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ number, level, solution }) => `${number} ${level} ${solution}`);

export class User {
  /** @param {import("@playwright/test").Page} page @param {string} url @param {string} folder */
  constructor(page, url, folder) {
    this.page = page;
    this.url = url;
    this.folder = folder;
    this.sheets = page.locator(".sheet img");
    mkdirSync(folder, { recursive: true });
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} name */
  field(name) {
    return this.page.getByRole("tabpanel").getByLabel(name, { exact: true });
  }

  /** @param {string} name */
  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** @param {string} name */
  figure(name) {
    return this.page.locator(`.figures dt:text-is("${name}") + dd`);
  }

  /** The words of the pages in view, as a screen reader has them. */
  get words() {
    return this.page.getByRole("group", { name: "Pages in view" });
  }

  /** Opens a spec from the gallery. @param {string} text */
  async open(text, waits = true) {
    writeFileSync(join(this.folder, "book.toml"), text);
    await this.page.goto(this.url);
    await this.choose(this.button("Open a saved book…"), join(this.folder, "book.toml"));
    if (waits) await this.settled();
  }

  /** @param {import("@playwright/test").Locator} button @param {string | string[]} path */
  async choose(button, path) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), button.click()]);
    await chooser.setFiles(path);
  }

  /** @param {string} name @param {Uint8Array | string} contents */
  drop(name, contents) {
    return this.dropAll({ [name]: contents });
  }

  /** @param {Record<string, Uint8Array | string>} files */
  async dropAll(files) {
    const encoded = Object.entries(files).map(([name, it]) => [
      name,
      Buffer.from(it).toString("base64"),
    ]);
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const data = new DataTransfer();
      for (const [name, bytes] of files)
        data.items.add(new File([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))], name));
      return data;
    }, encoded);
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** Starts from a preset. @param {RegExp} name */
  async start(name) {
    await this.page.goto(this.url);
    await this.button(name).click();
    await this.settled();
  }

  /** The spec as its tab shows it. */
  async text() {
    await this.settled();
    await this.tab("Spec");
    return this.field("The book as text").inputValue();
  }

  /** Goes to the shelf. */
  async shelf() {
    await this.page.getByRole("link", { name: /^Your books/ }).click();
    return this.page.getByRole("region", { name: "Your books" }).getByRole("link");
  }

  /** The puzzles of the book, in its order. */
  async puzzles() {
    await this.button("Download").click();
    const path = await this.download(/^The puzzle file/);
    await this.button("Close").click();
    return puzzlesIn(path);
  }

  /** The same user, in another tab at this address. */
  async secondTab() {
    const other = new User(await this.page.context().newPage(), this.url, this.folder);
    await other.page.goto(this.page.url());
    await other.settled();
    return other;
  }

  async settled() {
    await expect(this.page.locator(".preview")).toHaveAttribute("aria-busy", "false");
  }

  /** The path of the file that a button hands over. @param {string | RegExp} name */
  async download(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).click(),
    ]);
    const path = join(this.folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** @param {string[]} words */
  run(...words) {
    execFileSync(PROGRAM, [...words, "--quiet"], { cwd: this.folder });
  }

  /** A download has the bytes of the command's file. @param {string} own @param {string} name In its `output` folder. */
  expectAsCommands(own, name = basename(own)) {
    const commands = readFileSync(join(this.folder, "output", name));
    expect(readFileSync(own).equals(commands), name).toBe(true);
  }

  async scan() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`)).toEqual(
      [],
    );
  }
}

/**
 * Firefox's own note of a request that a page gave up, or left behind, while its service worker
 * was answering. Where the worker does fail, the note has the request's address.
 */
const GIVEN_UP = "Failed to load ‘’. A ServiceWorker intercepted the request";

/** @type {import("@playwright/test").Fixtures<{ user: User }, {}, import("@playwright/test").PlaywrightTestArgs>} */
const fixtures = {
  async user({ page }, use, info) {
    const host = await hostOf(info);
    const user = new User(page, host.url, info.outputPath());
    /** @type {string[]} */
    const wrongs = [];
    page.on("pageerror", ({ stack }) => stack?.startsWith(GIVEN_UP) || wrongs.push(String(stack)));
    page.on(
      "console",
      (it) => it.text().includes("Content Security Policy") && wrongs.push(it.text()),
    );
    page.context().on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(user.url).origin) wrongs.push(request.url());
    });
    await use(user);
    await page.close();
    host.stop();
    expect(wrongs).toEqual([]);
  },
};
export const test = base.extend(fixtures);
