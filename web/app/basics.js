// Seeds, dates, times and signals, for the editor and the play page alike.

/** A seed of nine digits, as the command draws. */
export const newSeed = () =>
  100_000_000 + (crypto.getRandomValues(new Uint32Array(1))[0] % 900_000_000);

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** "4:05", "1:04:05". @param {number} seconds */
export function clock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(Math.floor(seconds) % 60)}`;
}

/** `AbortSignal.any`, which the oldest browsers lack. @param {...AbortSignal} signals */
export function anySignal(...signals) {
  const either = new AbortController();
  for (const signal of signals) {
    const follow = () => either.abort(signal.reason);
    if (signal.aborted) follow();
    signal.addEventListener("abort", follow, { signal: either.signal });
  }
  return either.signal;
}
