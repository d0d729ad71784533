// The engine as WebAssembly, in a worker of this page.

import { download } from "./download.js";

/** @type {Promise<Blob> | undefined} */
let engine;
/** @type {Worker | undefined} */
let worker;

/** @param {Blob} engine */
function start(engine) {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.postMessage({ engine });
  return started;
}

/**
 * A busy worker reads no messages, and a plain host allows no shared memory. So the worker is
 * given the address of a blob, and gives up when that has been revoked. It keeps its puzzles.
 * @type {import("../types.js").Link}
 */
export async function send(request, signal, progress) {
  const downloaded = await (engine ??= download());
  signal?.throwIfAborted();
  const lease = URL.createObjectURL(new Blob());
  const revoke = () => URL.revokeObjectURL(lease);
  signal?.addEventListener("abort", revoke);
  const own = (worker ??= start(downloaded));
  try {
    return await new Promise((resolve, reject) => {
      /** After a trap its memory cannot be trusted, so the next request starts another. */
      const fail = (/** @type {string} */ why) => {
        own.terminate();
        worker = undefined;
        reject(new Error(why));
      };
      own.onerror = () => fail("the studio's engine could not be loaded: check your connection");
      own.onmessage = ({ data }) => {
        if (data.progress) progress?.(data.progress[0], data.progress[1]);
        else if (data.response) resolve(data.response);
        else fail(data.failure);
      };
      own.postMessage({ request, lease }, [request.buffer]);
    });
  } finally {
    signal?.removeEventListener("abort", revoke);
    revoke();
  }
}
