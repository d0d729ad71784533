// The engine, put together from the parts that `web/site/parts.js` cuts it into, each when it is needed.

/**
 * Once anything has been thrown through it, its memory cannot be trusted.
 * @param {{ room: import("../app/engine/site.js").Site["room"], parts: { needs: number[], address?: number }[] }} layout
 * @param {(part: number) => WebAssembly.Module | Uint8Array<ArrayBuffer>} load
 * @param {{ progress(done: number, total: number): void, is_cancelled(): boolean }} studio
 */
export function machine({ room, parts }, load, studio) {
  const memory = new WebAssembly.Memory({ initial: room.pages });
  const table = new WebAssembly.Table({ element: "anyfunc", initial: room.slots });
  const stack = new WebAssembly.Global({ value: "i32", mutable: true }, room.stack);
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = { studio, machine: { need, memory, table, stack } };
  /** @type {WebAssembly.Exports[]} */
  const loaded = [];

  /** @param {number} part */
  function need(part) {
    if (loaded[part]) return;
    parts[part].needs.forEach(need);
    loaded[part] = take(load(part), parts[part].address);
  }

  /** One with an address is plain data. @param {ReturnType<typeof load>} source @param {number} [address] */
  function take(source, address) {
    if (address && source instanceof Uint8Array) {
      new Uint8Array(memory.buffer).set(source, address);
      return {};
    }
    const module = source instanceof Uint8Array ? new WebAssembly.Module(source) : source;
    // Some crates could ask a browser for the time or for chance. The engine never lets them.
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      imports[from] ??= {};
      imports[from][name] ??= () => {
        throw new Error(`${name} is not on offer`);
      };
    }
    return new WebAssembly.Instance(module, imports).exports;
  }

  need(0);
  const engine =
    /** @type {{ reserve(length: number): void, address(): number, respond(): number }} */ (
      loaded[0]
    );
  // Its addresses are unsigned, and its memory may move as it grows.
  const buffer = (/** @type {number} */ length) => {
    const address = engine.address() >>> 0;
    return new Uint8Array(memory.buffer, address, length >>> 0);
  };
  /** @param {Uint8Array} request */
  const respond = (request) => {
    engine.reserve(request.length);
    buffer(request.length).set(request);
    return buffer(engine.respond()).slice();
  };
  return { respond, memory };
}
