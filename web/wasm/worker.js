// Runs the engine, one request at a time, and fetches each part of it that a request turns out to need.

import { machine } from "./machine.js";

/** How often progress is told, and a cancellation looked for, in milliseconds. */
const PACE = 60;
/** After so many milliseconds a part is left to the page, which can show how far it is. */
const PATIENCE = 15_000;

let lease = "";
let [told, asked, isCancelled] = [0, 0, false];

const studio = {
  progress(/** @type {number} */ done, /** @type {number} */ total) {
    if (performance.now() - told < PACE) return;
    told = performance.now();
    postMessage({ progress: [done, total] });
  },
  is_cancelled() {
    if (isCancelled || performance.now() - asked < PACE) return isCancelled;
    try {
      const probe = new XMLHttpRequest();
      probe.open("GET", lease, false);
      probe.send();
    } catch {
      isCancelled = true;
    }
    asked = performance.now();
    return isCancelled;
  },
};

/** @type {import("../app/engine/site.js").Site} */
let site;
/** The parts that the page has sent. @type {Map<string, Uint8Array<ArrayBuffer>>} */
const held = new Map();
/** The part that could not be fetched. @type {number | undefined} */
let lacking;
/** @type {ReturnType<typeof machine> | undefined} */
let engine;

/** The engine cannot pause in the middle of a call, so this waits for the network. @param {number} part */
function fetched(part) {
  const [{ name, size }, request] = [site.parts[part], new XMLHttpRequest()];
  lacking = part;
  request.open("GET", new URL(`../../${name}`, location.href), false);
  [request.responseType, request.timeout] = ["arraybuffer", PATIENCE];
  request.send();
  const bytes = new Uint8Array(request.response);
  if (request.status !== 200 || bytes.length !== size) throw new Error(`${name} is not whole`);
  lacking = undefined;
  postMessage({ fetched: { name, bytes } });
  return bytes;
}

const load = (/** @type {number} */ part) => held.get(site.parts[part].name) ?? fetched(part);

addEventListener("message", ({ data }) => {
  if (data.site) return void ({ site } = data);
  for (const [name, bytes] of data.parts) held.set(name, bytes);
  let cause = "this browser cannot run the studio's engine: it may be too old, or short of memory";
  try {
    engine ??= machine(site, load, studio);
    cause = "the studio's engine failed, perhaps on a damaged font or for want of memory";
    [lease, asked, isCancelled] = [data.lease, performance.now(), false];
    const response = engine.respond(data.request);
    postMessage({ response }, { transfer: [response.buffer] });
  } catch (error) {
    postMessage(lacking === undefined ? { failure: `${cause} (${error})` } : { lacking });
  }
});
