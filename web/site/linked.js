// Reads a module that was linked with `--emit-relocs`, which tells what each function and each
// datum refers to. The format is at https://github.com/WebAssembly/tool-conventions (Linking.md).
// It refuses whatever it does not know, since a reference that was missed would be read as zeros.

import assert from "node:assert";
import { HEADER, Reader, SECTIONS } from "./binary.js";

/**
 * @typedef {object} Datum
 * @property {number} address
 * @property {Uint8Array} bytes
 * @property {boolean} isConstant
 * @property {Datum[]} data Those that it points to.
 *
 * @typedef {object} Func
 * @property {number} index
 * @property {number} type
 * @property {Uint8Array} body
 * @property {number} [slot] Its place in the table, if its address is taken.
 * @property {{ at: number, kind: "call" | "type" | "signed" | "plain" }[]} numbers Those in its body that the linker wrote.
 * @property {Func[]} calls
 * @property {Datum[]} data
 *
 * @typedef {ReturnType<typeof readLinked>} Linked
 */

/** By the type of a relocation. @type {Record<number, "call" | "type" | "signed" | "plain" | "word">} */
const KINDS = {
  0: "call",
  1: "signed",
  2: "word",
  3: "plain",
  4: "signed",
  5: "word",
  6: "type",
  7: "plain",
  20: "plain",
};
/** The types of those that are an address in memory. */
const ADDRESSES = [3, 4, 5];
const [FUNCTION, DATA, SECTION] = [0, 1, 3];
const [UNDEFINED, NAMED, ABSOLUTE] = [0x10, 0x40, 0x200];
const [SEGMENT_INFO, SYMBOL_TABLE] = [5, 8];

/** @param {Uint8Array} file */
export function readLinked(file) {
  /** @type {Record<string, Uint8Array>} */
  const sections = {};
  for (const reader = new Reader(file, HEADER.length); !reader.isDone; ) {
    const [id, own] = [reader.byte(), new Reader(reader.sized())];
    assert(id < SECTIONS.length && SECTIONS[id] !== "start", `section ${id}`);
    sections[id ? SECTIONS[id] : own.name()] = own.bytes.subarray(own.at);
  }
  /** @template T @param {string} section @param {(reader: Reader) => T} read */
  const each = (section, read) => new Reader(sections[section]).list(read);
  /** @template T @param {string} section @param {(reader: Reader) => T} read */
  const only = (section, read) => {
    const all = each(section, read);
    assert.equal(all.length, 1, section);
    return all[0];
  };

  const types = each("type", (it) => ({ form: it.byte(), takes: it.sized(), gives: it.sized() }));
  const imports = each("import", (it) => {
    const [from, name] = [it.name(), it.name()];
    assert.equal(it.byte(), FUNCTION, name);
    return { from, name, type: it.number() };
  });
  const typeOf = each("function", (it) => it.number());
  /** @type {Func[]} */
  const functions = each("code", (it) => it.sized()).map((body, at) => {
    return { index: imports.length + at, type: typeOf[at], body, numbers: [], calls: [], data: [] };
  });
  const numbered = (/** @type {number} */ index) => functions[index - imports.length];
  const slots = only("element", (it) => {
    assert.equal(it.byte(), 0, "an active segment");
    let slot = constant(it);
    for (const index of it.list(() => it.number())) numbered(index).slot = slot++;
    return slot;
  });
  const exports = each("export", (it) => ({ name: it.name(), kind: it.byte(), index: it.number() }))
    .filter(({ kind }) => kind === FUNCTION)
    .map(({ name, index }) => ({ name, func: numbered(index) }));
  const [, pages] = only("memory", (it) => [it.byte(), it.number()]);
  const [, , stack] = only("global", (it) => [it.byte(), it.byte(), constant(it)]);
  const segments = each("data", (it) => {
    assert.equal(it.byte(), 0, "an active segment");
    return { address: constant(it), bytes: it.sized() };
  });

  const { symbols, segmentNames } = linking(sections.linking);
  const { data, named } = dataIn(segments, segmentNames, symbols);
  for (const { type, at, symbol, owner } of relocations(
    sections["reloc.CODE"],
    sections.code,
    functions,
    (it) => it.body,
  )) {
    const kind = KINDS[type];
    assert(kind !== "word");
    owner.numbers.push({ at, kind });
    const called = kind === "call" && numbered(new Reader(owner.body, at).number());
    const datum = ADDRESSES.includes(type) && named.get(symbol);
    if (called) owner.calls.push(called);
    if (datum) owner.data.push(datum);
  }
  for (const { type, symbol, owner } of relocations(
    sections["reloc.DATA"],
    sections.data,
    data,
    (it) => it.bytes,
  )) {
    const datum = ADDRESSES.includes(type) && named.get(symbol);
    if (datum) owner.data.push(datum);
  }
  return { types, imports, functions, exports, data, slots, pages, stack };
}

/** An `i32.const` and its `end`. @param {Reader} reader */
function constant(reader) {
  const [first, value, last] = [reader.byte(), reader.number(), reader.byte()];
  assert.deepEqual([first, last], [0x41, 0x0b]);
  return value;
}

/** @typedef {{ segment: number, start: number, size: number }} Span */

/** Where each symbol lies that is of data, and what the segments are called. @param {Uint8Array} section */
function linking(section) {
  const reader = new Reader(section);
  assert.equal(reader.number(), 2, "the version of the linking section");
  /** @type {Record<number, Reader>} */
  const parts = {};
  while (!reader.isDone) parts[reader.byte()] = new Reader(reader.sized());
  const symbols = parts[SYMBOL_TABLE].list((it) => {
    const [kind, flags] = [it.byte(), it.number()];
    if (kind !== DATA) it.number();
    if (kind === DATA || (kind !== SECTION && (flags & NAMED || !(flags & UNDEFINED)))) it.sized();
    if (kind !== DATA || flags & UNDEFINED) return undefined;
    const span = { segment: it.number(), start: it.number(), size: it.number() };
    return flags & ABSOLUTE ? undefined : span;
  });
  const segmentNames = parts[SEGMENT_INFO].list((it) => [it.name(), it.number(), it.number()]);
  return { symbols, segmentNames: segmentNames.map(([name]) => String(name)) };
}

/**
 * Symbols that overlap are of one datum. Those that start as zeros have no segment, and need none.
 * @param {{ address: number, bytes: Uint8Array }[]} segments @param {string[]} names @param {(Span | undefined)[]} symbols
 */
function dataIn(segments, names, symbols) {
  /** @type {Datum[]} */
  const data = [];
  /** By symbol. @type {Map<number, Datum>} */
  const named = new Map();
  segments.forEach(({ address, bytes }, segment) => {
    const own = symbols.flatMap((it, symbol) =>
      it?.segment === segment && it.size ? [{ ...it, symbol }] : [],
    );
    const isConstant = names[segment] === ".rodata";
    let end = 0;
    const isPadding = (/** @type {number} */ to) => bytes.subarray(end, to).every((it) => !it);
    for (const { start, size, symbol } of own.sort((a, b) => a.start - b.start)) {
      assert(isPadding(start), "data without a symbol");
      if (start >= end) data.push({ address: address + start, bytes, isConstant, data: [] });
      const datum = data[data.length - 1];
      end = Math.max(end, start + size);
      datum.bytes = bytes.subarray(datum.address - address, end);
      named.set(symbol, datum);
    }
    assert(isPadding(bytes.length), "data without a symbol");
  });
  return { data, named };
}

/**
 * Each relocation of a section, with the item that it lies in and how far into that.
 * @template T @param {Uint8Array} table @param {Uint8Array} section @param {T[]} items In order. @param {(item: T) => Uint8Array} bytesOf
 */
function relocations(table, section, items, bytesOf) {
  const reader = new Reader(table);
  reader.number();
  const all = reader.list((it) => {
    const [type, offset, symbol] = [it.byte(), it.number(), it.number()];
    assert(KINDS[type], `a relocation of type ${type}`);
    if (ADDRESSES.includes(type)) it.number();
    return { type, offset: section.byteOffset + offset, symbol };
  });
  let place = 0;
  const current = () => bytesOf(items[place]);
  return all
    .sort((a, b) => a.offset - b.offset)
    .map(({ type, offset, symbol }) => {
      while (offset >= current().byteOffset + current().length) place += 1;
      assert(offset >= current().byteOffset, "a relocation outside all functions and data");
      return { type, symbol, owner: items[place], at: offset - current().byteOffset };
    });
}
