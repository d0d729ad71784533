// The engine behind `puzzlebook studio`.

const [NEWLINE, BRACKET] = [10, 91];

/** Dropping the connection is what cancels the work. @type {import("../types.js").Link} */
export async function send(request, signal, progress) {
  const response = await post("engine", request, signal);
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

/** The project that the command was started on. */
export async function start() {
  return new Uint8Array(await (await post("start")).arrayBuffer());
}

/** @param {string} path @param {BodyInit} [body] @param {AbortSignal} [signal] */
async function post(path, body, signal) {
  const response = await fetch(path, { method: "POST", body, signal }).catch(() => {
    signal?.throwIfAborted();
    throw new Error("the studio has stopped: run `puzzlebook studio` again. Your work is kept");
  });
  if (!response.ok) throw new Error(`the studio refused this: ${response.statusText}`);
  return response;
}
