// The main paths in WebKitGTK, which has Safari's engine. Playwright drives only a WebKit of its
// own making, so these speak plain WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test as base, expect } from "@playwright/test";
import { hostOf, isServed } from "./hosts.js";
import { answers, released } from "./player.js";

class WebKit {
  /** @param {string} address The driver's, and then its session's. */
  constructor(address) {
    this.address = address;
  }

  /** @param {string} path @param {object} [body] */
  async call(path, body = {}, method = "POST") {
    const response = await fetch(this.address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  /** @param {string} expression */
  read(expression) {
    return this.call("/execute/sync", { script: `return ${expression}`, args: [] });
  }

  /** For an assertion that waits. @param {string} selector */
  text(selector) {
    const query = `document.querySelector(${JSON.stringify(selector)})?.textContent ?? ""`;
    return expect.poll(() => this.read(query));
  }

  /** Clicks an element once it is there, or types in it. @param {string} path An XPath. @param {string} [text] */
  async use(path, text) {
    const [id] = Object.values(await this.call("/element", { using: "xpath", value: path }));
    await this.call(`/element/${id}/${text ? "value" : "click"}`, { text });
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/** @type {import("@playwright/test").Fixtures<{ webkit: WebKit, host: import("./hosts.js").Host }>} */
const fixtures = {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  async host({}, use, info) {
    const host = await hostOf(info);
    await use(host);
    host.stop();
  },
  async webkit({ host: _ }, use) {
    const port = await freePort();
    const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      // Compiling beside a running engine can corrupt it, on x86 Linux alone (docs/studio.md, "Browsers").
      env: { ...process.env, JSC_useConcurrentJIT: "false" },
    });
    const webkit = new WebKit(`http://127.0.0.1:${port}`);
    try {
      await expect(() => fetch(`${webkit.address}/status`)).toPass({ timeout: 90_000 });
      const capabilities = { alwaysMatch: { timeouts: { implicit: 90_000 } } };
      webkit.address += `/session/${(await webkit.call("/session", { capabilities })).sessionId}`;
      await use(webkit);
      await webkit.call("", {}, "DELETE");
    } finally {
      process.kill(-Number(driver.pid));
    }
  },
};
const test = base.extend(fixtures);

test("a puzzle is pasted, outlasts a reload, and is played to the end", async ({
  webkit,
  host,
}, info) => {
  const puzzle = released("calcudoku");
  await webkit.call("/url", { url: `${host.url}play.html` });
  await webkit.use("//textarea", JSON.stringify(puzzle));
  await webkit.use("//button[.='Open']");
  const [first, ...rest] = answers(puzzle).filter(({ digit }) => digit);
  const write = async (/** @type {typeof first} */ { name, digit }) => {
    const [row, column] = name.slice(1).split("c");
    await webkit.use(`//*[starts-with(@aria-label, 'Row ${row}, column ${column}:')]`);
    await webkit.use(`//*[@class='digits']/button[.='${digit}']`);
  };
  await write(first);
  if (!isServed(info)) {
    await webkit.read("navigator.serviceWorker.ready.then(() => true)");
    host.stop();
  }
  await webkit.call("/refresh");
  await webkit.text(".square:not(.given)").toBe(first.digit);
  for (const square of rest) await write(square);
  await webkit.text(".words").toMatch(/^Solved!.* 0 mistakes/);
});

test("a preset opens in the editor, and its pages are drawn", async ({ webkit, host }) => {
  await webkit.call("/url", { url: host.url });
  await webkit.use("//li/button[contains(., 'Booklet') or contains(., 'booklet')]");
  // A failure then shows what the page says.
  const isDrawn = `document.querySelector(".sheet img")?.naturalWidth > 0 || document.body.innerText`;
  await expect.poll(() => webkit.read(isDrawn)).toBe(true);
});
