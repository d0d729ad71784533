// The two ways to serve the studio, and the browser to look at it with.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = join(import.meta.dirname, "../..");
export const PROGRAM = process.env.PUZZLEBOOK ?? join(ROOT, "target/debug/puzzlebook");
const SITE = process.env.STUDIO_SITE ?? join(ROOT, "output/studio");

/** @returns {import("../app/engine/site.js").Site} */
export const manifest = () => JSON.parse(readFileSync(join(SITE, "site.json"), "utf8"));

/** @param {string} program */
export const onPath = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath("chromium") };

/** Whether a test is of the command, and not of the static site. @param {import("@playwright/test").TestInfo} info */
export const isServed = (info) => info.project.name.endsWith("server");

/** @param {import("@playwright/test").TestInfo} info */
export const hostOf = (info) => (isServed(info) ? command() : plain());

/** @typedef {{ url: string, stop(): unknown }} Host */

/** `puzzlebook studio`. @returns {Promise<Host>} */
export async function command({ spec = "", port = "0" } = {}) {
  const more = spec ? [spec] : [];
  const child = spawn(PROGRAM, ["studio", "--port", port, "--no-open", ...more], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [url] = await once(createInterface(child.stdout), "line");
  const exited = once(child, "exit");
  return { url, stop: () => child.kill() && exited };
}

/**
 * The static build on a plain host, below a path.
 * @param {(name: string, bytes: Buffer, response: import("node:http").ServerResponse) => unknown} send
 * @param {(name: string) => string} fileOf What the build calls the file at an address.
 * @returns {Promise<Host>}
 */
export async function plain(
  send = (_, bytes, response) => response.end(bytes),
  fileOf = (name) => name,
) {
  /** @type {Record<string, string>} */
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url ?? "", "http://localhost").pathname.match(
      /^\/some\/path\/(.*)/,
    )?.[1];
    const file = join(SITE, fileOf(name || "index.html"));
    const bytes = name === undefined ? undefined : await readFile(file).catch(() => undefined);
    response.statusCode = bytes ? 200 : 404;
    response.setHeader("content-type", types[extname(file)] ?? "application/octet-stream");
    if (bytes) send(name ?? "", bytes, response);
    else response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/some/path/`,
    stop: () => server.close().closeAllConnections(),
  };
}
