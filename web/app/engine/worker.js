// Runs `web/wasm`, one request at a time.

/** How often progress is told, and a cancellation looked for, in milliseconds. */
const PACE = 60;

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

/** @param {Blob} engine */
async function load(engine) {
  const module = await WebAssembly.compile(await engine.arrayBuffer());
  /** @type {Record<string, Record<string, Function>>} */
  const imports = { studio };
  // Some crates could ask a browser for the time or for chance. The engine never lets them.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] ??= () => {
      throw new Error(`${name} is not on offer`);
    };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  return /** @type {{ memory: WebAssembly.Memory, reserve(length: number): void, address(): number, respond(): number }} */ (
    exports
  );
}

/** The first message brings it. @type {ReturnType<typeof load>} */
let loaded;

addEventListener("message", async ({ data }) => {
  if (data.engine) loaded = load(data.engine);
  let cause = "this browser cannot run the studio's engine: it may be too old, or short of memory";
  try {
    const engine = await loaded;
    if (!data.request) return;
    cause = "the studio's engine failed, perhaps on a damaged font or for want of memory";
    // Its addresses are unsigned, and its memory may move as it grows.
    const buffer = (/** @type {number} */ length) =>
      new Uint8Array(engine.memory.buffer, engine.address() >>> 0, length >>> 0);
    [lease, asked, isCancelled] = [data.lease, performance.now(), false];
    engine.reserve(data.request.byteLength);
    buffer(data.request.byteLength).set(data.request);
    const response = buffer(engine.respond()).slice();
    postMessage({ response }, { transfer: [response.buffer] });
  } catch (error) {
    postMessage({ failure: `${cause} (${error})` });
  }
});
