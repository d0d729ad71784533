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

async function load() {
  const response = await fetch(new URL("engine.wasm", import.meta.url));
  if (!response.ok) throw new Error(`engine.wasm: ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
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

const loaded = load();

addEventListener("message", async ({ data }) => {
  try {
    const engine = await loaded;
    // Its addresses are unsigned, and its memory may move as it grows.
    const buffer = (/** @type {number} */ length) =>
      new Uint8Array(engine.memory.buffer, engine.address() >>> 0, length >>> 0);
    [lease, asked, isCancelled] = [data.lease, performance.now(), false];
    engine.reserve(data.request.byteLength);
    buffer(data.request.byteLength).set(data.request);
    const response = buffer(engine.respond()).slice();
    postMessage({ response }, { transfer: [response.buffer] });
  } catch (error) {
    postMessage({
      failure: `the studio's engine failed, perhaps on a damaged font or for want of memory (${error})`,
    });
  }
});
