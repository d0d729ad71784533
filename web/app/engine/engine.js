// Asking the engine, wherever it runs: one request at a time, with the files that it lacks.

import * as blobs from "../blobs.js";
import * as local from "./local.js";
import * as server from "./server.js";
import { prepared } from "./site.js";

/** @import { Fault, Progress } from "../types.js" */

const isServed = document.querySelector("meta[name=engine]")?.getAttribute("content") === "server";
const send = isServed ? server.send : local.send;

/** The engine's reasons for not answering. */
export class Refusal extends Error {
  /** @param {Fault[]} faults */
  constructor(faults) {
    super(faults[0]?.cause);
    this.faults = faults;
  }
}

/** What to show for anything that was thrown. @param {unknown} error @returns {Fault[]} */
export function faultsOf(error) {
  if (error instanceof Refusal) return error.faults;
  return [{ cause: error instanceof Error ? error.message : String(error), remedies: [] }];
}

/** @type {{ isIdle: boolean, run: () => Promise<void> }[]} */
const waiting = [];
let isBusy = false;

async function work() {
  if (isBusy) return;
  isBusy = true;
  while (waiting.length) {
    const urgent = waiting.findIndex((task) => !task.isIdle);
    await waiting.splice(Math.max(urgent, 0), 1)[0].run();
    // Whoever was answered may ask again, and goes before the pictures.
    if (waiting.length) await new Promise((resume) => setTimeout(resume));
  }
  isBusy = false;
}

/**
 * @param {object} request
 * @param {{ bytes?: Blob, signal?: AbortSignal, progress?: Progress, isIdle?: boolean }} [options]
 *   An idle request waits for all others.
 * @returns {Promise<any>} The response, with what follows it as `bytes`.
 */
export function ask(request, { bytes, signal, progress, isIdle = false } = {}) {
  const exchange = async (/** @type {object} */ head, /** @type {Blob | undefined} */ body) => {
    signal?.throwIfAborted();
    const line = `${JSON.stringify(head)}\n`;
    // A blob goes through another process, which a short request should not wait for.
    const message = body
      ? new Uint8Array(await new Blob([line, body]).arrayBuffer())
      : new TextEncoder().encode(line);
    const response = await send(message, signal, progress);
    signal?.throwIfAborted();
    return read(response);
  };
  const answer = async () => {
    if (!isServed) await local.foresee(request, signal);
    const first = await exchange(request, bytes);
    if (!first.missing) return first;
    for (const id of first.missing) await exchange({ op: "store", id }, await blobs.get(id));
    const second = await exchange(request, bytes);
    if (second.missing) throw new Error("this book's files are too large together: remove some");
    return second;
  };
  /** @returns {Promise<unknown>} */
  const insist = (hasFailed = false) =>
    answer().catch((error) => {
      if (error instanceof local.Restarted) return insist(hasFailed);
      // The browser may have been at fault. If the request is, a new engine fails too.
      if (error instanceof local.Trapped && !hasFailed) return insist(true);
      throw error;
    });
  return new Promise((resolve, reject) => {
    waiting.push({ isIdle, run: () => insist().then(resolve, reject) });
    work();
  });
}

/**
 * Asks what is the same for every user, which the static site answers without its engine.
 * @param {object} request @param {{ signal?: AbortSignal, isIdle?: boolean }} [options]
 */
export async function lookUp(request, options = {}) {
  const response = !isServed && (await prepared(JSON.stringify(request), options));
  return response ? read(response) : ask(request, options);
}

/** Has the static site kept in the browser: all of it, or only what the games of one variant need. @param {string} [variant] */
export function keepOffline(variant) {
  if (!isServed) local.keepOffline(variant);
}

/** The project that `puzzlebook studio` was given, if any. */
export async function startingProject() {
  const answer = isServed ? read(await server.start()) : {};
  return answer.name === undefined ? undefined : answer;
}

/** Writes to that project's folder. @param {string} secret @param {object} request @param {Blob[]} files */
export async function writeProject(secret, request, files) {
  return read(await server.save(secret, new Blob([`${JSON.stringify(request)}\n`, ...files])));
}

/** @param {Uint8Array<ArrayBuffer>} message */
function read(message) {
  const end = message.indexOf(10);
  const answer = JSON.parse(new TextDecoder().decode(message.subarray(0, end)));
  if (answer.faults) throw new Refusal(answer.faults);
  return { ...answer, bytes: message.subarray(end + 1) };
}
