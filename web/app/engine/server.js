// The engine behind `puzzlebook studio`.

const [NEWLINE, BRACKET] = [10, 91];
/** Between tries to reach a server that has stopped, in milliseconds. */
const PAUSE = 1000;

/** Once this has a listener, a request waits for a server that has stopped instead of failing. */
export const watch = {
  listener: /** @type {((isStopped: boolean) => void) | undefined} */ (undefined),
};

/** A connection that fails is a `TypeError`. @template T @param {() => Promise<T>} exchange @param {AbortSignal} [signal] */
async function patiently(exchange, signal) {
  for (;;) {
    try {
      const answer = await exchange();
      watch.listener?.(false);
      return answer;
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof TypeError)) throw error;
      if (!watch.listener) throw new Error("the studio has stopped: start it again");
      watch.listener(true);
      await new Promise((resume) => setTimeout(resume, PAUSE));
    }
  }
}

/** Dropping the connection is what cancels the work. @type {import("../types.js").Link} */
export const send = (request, signal, progress) =>
  patiently(() => exchange(request, signal, progress), signal);

/** @type {import("../types.js").Link} */
async function exchange(request, signal, progress) {
  const response = await post("engine", { body: request, signal });
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  let line = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    let rest = read.value;
    // Lines of progress, such as [3,200], come before the response.
    while (!parts.length && rest.length && (line || rest[0] === BRACKET)) {
      const end = rest.indexOf(NEWLINE) + 1 || rest.length;
      line += new TextDecoder().decode(rest.subarray(0, end));
      rest = rest.subarray(end);
      if (!line.endsWith("\n")) continue;
      const [done, total] = JSON.parse(line);
      progress?.(done, total);
      line = "";
    }
    if (rest.length) parts.push(rest);
  }
  if (!parts.length) throw new Error("the studio's engine failed on this book");
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @param {Response} response */
const whole = async (response) => new Uint8Array(await response.arrayBuffer());

/** The project that the command was started on. */
export const start = () => post("start").then(whole);

/** @param {string} secret @param {Blob} body */
export const save = (secret, body) =>
  patiently(() => post("save", { body, headers: { "X-Secret": secret } }).then(whole));

/** @param {string} path @param {RequestInit} [options] */
async function post(path, options) {
  const response = await fetch(path, { method: "POST", ...options });
  if (!response.ok) throw new Error(`the studio refused this: ${response.statusText}`);
  return response;
}
