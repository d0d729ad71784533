// The numbers, names, lists and sections that a WebAssembly file is made of.

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** Without a sign. A signed one is passed over alike. */
  number() {
    for (let [sum, scale] = [0, 1]; ; scale *= 128) {
      const byte = this.byte();
      sum += (byte & 127) * scale;
      if (byte < 128) return sum;
    }
  }

  /** Bytes that follow their length. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  name() {
    return Buffer.from(this.sized()).toString();
  }

  /** @template T @param {(reader: Reader) => T} read */
  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }
}

/** @typedef {number | Uint8Array | Pieces[]} Pieces Bytes, however they are nested. */

/** @param {Pieces} pieces @returns {Buffer} */
export function joined(pieces) {
  const flat = /** @type {(number | Uint8Array)[]} */ (
    /** @type {unknown[]} */ ([pieces]).flat(Infinity)
  );
  const length = (/** @type {number | Uint8Array} */ it) =>
    typeof it === "number" ? 1 : it.length;
  const whole = Buffer.alloc(flat.reduce((/** @type {number} */ sum, it) => sum + length(it), 0));
  let at = 0;
  for (const piece of flat) {
    if (typeof piece === "number") whole[at] = piece;
    else whole.set(piece, at);
    at += length(piece);
  }
  return whole;
}

/** @param {number} value @returns {number[]} */
export const number = (value) =>
  value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)];

/** @param {number} value Of 32 bits. @returns {number[]} */
export const signed = (value) =>
  value >> 6 === value >> 31 ? [value & 127] : [(value & 127) | 128, ...signed(value >> 7)];

/** @param {Pieces} pieces */
export function sized(pieces) {
  const bytes = joined(pieces);
  return [number(bytes.length), bytes];
}

/** @param {string} text */
export const name = (text) => sized(Buffer.from(text));

/** @param {Pieces[]} items */
export const list = (items) => [number(items.length), items];

export const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];

/** By their IDs. One of the first kind has a name of its own. */
export const SECTIONS =
  "custom type import function table memory global export start element code data".split(" ");
