// The engine as WebAssembly, in a worker of this page.

import { ROOT } from "./download.js";
import { keep, keepAll } from "./offline.js";
import { download, held, hold, site } from "./site.js";

/** The engine lacked a part, which has now come. It has forgotten all that it was told. */
export class Restarted extends Error {}
/** The engine failed on a request. A new one takes the next. */
export class Trapped extends Error {}

/** @type {Worker | undefined} */
let worker;
/** The names of the parts that it has been sent. @type {Set<string>} */
const given = new Set();
/** The latest request. @type {Promise<unknown>} */
let asked = Promise.resolve();

/** @param {string} [variant] */
export async function keepOffline(variant) {
  const own = await site();
  const atHand = (/** @type {string} */ name) => asked.then(() => held.get(name));
  if (!variant) return keepAll(own, atHand);
  const parts = own.games[variant] ?? variant.split("+").flatMap((rule) => own.games[rule]);
  keep(
    [...new Set(parts)].map((part) => own.parts[part]),
    atHand,
  );
}

/**
 * Fetches the parts that a request is known to need, which the worker would fetch one after another.
 * @param {{ op?: string, name?: string }} request @param {AbortSignal} [signal]
 */
export async function foresee({ op, name = "" }, signal) {
  const { parts, games, books } = await site();
  const common = (/** @type {typeof games} */ lists) =>
    Object.values(lists).reduce((all, own) => all.filter((part) => own.includes(part)));
  const known = op === "preset" ? books[name] : worker ? [] : common(op === "play" ? games : books);
  const fetched = download(
    (known ?? []).map((part) => parts[part]),
    signal,
  );
  asked = fetched.catch(() => {});
  await fetched;
}

async function start() {
  const own = await site();
  const started = new Worker(new URL(own.worker, ROOT), { type: "module" });
  started.postMessage({ site: own });
  given.clear();
  return started;
}

/** @type {import("../types.js").Link} */
export function send(request, signal, progress) {
  const response = exchange(request, signal, progress);
  asked = response.catch(() => {});
  return response;
}

/**
 * A busy worker reads no messages, and a plain host allows no shared memory. So the worker is
 * given the address of a blob, and gives up when that has been revoked. It keeps its puzzles.
 * @type {import("../types.js").Link}
 */
async function exchange(request, signal, progress) {
  const own = (worker ??= await start());
  signal?.throwIfAborted();
  const parts = [...held].filter(([name]) => !given.has(name));
  for (const [name] of parts) given.add(name);
  const lease = URL.createObjectURL(new Blob());
  const revoke = () => URL.revokeObjectURL(lease);
  signal?.addEventListener("abort", revoke);
  /** @type {{ response?: Uint8Array<ArrayBuffer>, lacking?: number, failure?: string }} */
  const { response, lacking, failure } = await new Promise((resolve) => {
    own.onerror = () => resolve({});
    own.onmessage = ({ data }) => {
      if (data.progress) progress?.(data.progress[0], data.progress[1]);
      else if (data.fetched) hold(data.fetched.name, data.fetched.bytes);
      else resolve(data);
    };
    own.postMessage({ request, lease, parts }, [request.buffer]);
  });
  signal?.removeEventListener("abort", revoke);
  revoke();
  if (response) return response;
  // It was stopped in the middle of a call, so its memory cannot be trusted.
  own.terminate();
  worker = undefined;
  if (failure) throw new Trapped(failure);
  if (lacking === undefined)
    throw new Error("the studio's engine could not be loaded: check your connection");
  await download([(await site()).parts[lacking]], signal);
  throw new Restarted();
}
