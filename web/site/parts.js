// Writes groups of a module's functions as modules of their own, for `web/wasm/machine.js`.
//
// They share one memory, table and stack. A call to another part first has
// that part loaded, and then goes through the table. A part comes with all the data that its
// functions can reach, by the rule that lets a linker leave out the rest. So how the functions are
// grouped decides only what is fetched when, and never what they do.

import assert from "node:assert";
import { HEADER, joined, list, name, number, Reader, SECTIONS, signed, sized } from "./binary.js";

/** @import { Datum, Func, Linked } from "./linked.js" */
/** @import { Pieces } from "./binary.js" */

/** A datum of so many bytes is in one part only. A smaller one is in each that needs it. */
const LARGE = 8000;

const [IF, END, CALL, CALL_INDIRECT, LOCAL_GET, GLOBAL_GET, GLOBAL_SET] = [
  0x04, 0x0b, 0x10, 0x11, 0x20, 0x23, 0x24,
];
const [STORE_8, CONST, I32, FUNCREF, NO_VALUE, SIGNATURE] = [0x3a, 0x41, 0x7f, 0x70, 0x40, 0x60];

/** Where a traced module notes each function that has run: the far end of its stack. */
export const TRACE = 1024;

/** @param {Func[]} functions */
function reached(functions) {
  const all = new Set(functions.flatMap((it) => it.data));
  for (const datum of all) for (const next of datum.data) all.add(next);
  return [...all];
}

const isLarge = (/** @type {Datum} */ it) => it.isConstant && it.bytes.length >= LARGE;

/** @param {Func} func */
export const largeData = (func) => reached([func]).filter(isLarge);

/** @template T @param {Iterable<T>} items @param {(item: T) => unknown} keyOf */
export function grouped(items, keyOf) {
  /** @type {Map<unknown, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return [...groups.values()];
}

/**
 * A part for each group, and then some of data alone. The first must have the exports.
 * A datum that is one of the `files` is a part as it stands, so a page and the engine can share a font.
 * @param {Linked} linked @param {Func[][]} groups @param {{ files?: Buffer[], isTraced?: boolean }} options
 */
export function split(linked, groups, { files = [], isTraced = false }) {
  const parts = groups.map((functions) => ({
    functions,
    data: reached(functions).filter((it) => it.isConstant),
    needs: /** @type {number[]} */ ([]),
  }));
  const atFirst = new Set(parts[0].data);
  for (const part of parts.slice(1)) part.data = part.data.filter((it) => !atFirst.has(it));
  // Writing these a second time would undo the program's changes.
  parts[0].data.push(...linked.data.filter((it) => !it.isConstant));

  const usersOf = (/** @type {Datum} */ it) => parts.filter(({ data }) => data.includes(it));
  const isFile = (/** @type {Datum} */ it) => files.some((file) => file.equals(it.bytes));
  const shared = linked.data.filter((it) => isLarge(it) && (isFile(it) || usersOf(it).length > 1));
  for (const data of grouped(shared, (it) =>
    isFile(it) ? it : String(usersOf(it).map((user) => parts.indexOf(user))),
  )) {
    for (const user of usersOf(data[0])) {
      user.data = user.data.filter((it) => !data.includes(it));
      user.needs.push(parts.length);
    }
    parts.push({ functions: [], data, needs: [] });
  }

  const homes = new Map(groups.flatMap((group, part) => group.map((it) => [it, part])));
  const isAbroad = (/** @type {Func} */ from) => (/** @type {Func} */ to) =>
    homes.get(from) !== homes.get(to);
  const imported = new Set(linked.functions.flatMap((it) => it.calls.filter(isAbroad(it))));
  let slots = linked.slots;
  /** @type {Map<Func, Place>} */
  const places = new Map();
  for (const [func, part] of homes)
    if (func.slot || imported.has(func)) places.set(func, { part, slot: func.slot ?? slots++ });

  const written = parts.map(({ functions, data, needs }, part) => ({
    ...(!functions.length && isFile(data[0])
      ? { bytes: Buffer.from(data[0].bytes), address: data[0].address }
      : {
          bytes: write(linked, places, { functions, data, isFirst: !part, isTraced }),
          address: undefined,
        }),
    needs,
  }));
  return { parts: written, room: { slots, pages: linked.pages, stack: linked.stack } };
}

/** @typedef {{ part: number, slot: number }} Place */

/**
 * @param {Linked} linked @param {Map<Func, Place>} places
 * @param {{ functions: Func[], data: Datum[], isFirst: boolean, isTraced: boolean }} part
 */
function write(linked, places, { functions, data, isFirst, isTraced }) {
  const placeOf = (/** @type {Func} */ it) => /** @type {Place} */ (places.get(it));
  const own = new Set(functions);
  // Any pointer to a function must lead somewhere from the start.
  const pointed = isFirst ? linked.functions.filter((it) => it.slot) : [];
  const stubs = pointed
    .filter((it) => !own.has(it))
    .sort((a, b) => placeOf(a).slot - placeOf(b).slot);
  const abroad = [...stubs, ...functions.flatMap((it) => it.calls).filter((it) => !own.has(it))];
  const others = [...new Set(abroad.map((it) => placeOf(it).part))]
    .filter((part) => part > 0)
    .sort((a, b) => a - b);

  // Its functions are the module's imports, `need`, a loader for each other part, its own, and stubs.
  const [need, [takesPart, takesNothing]] = [
    linked.imports.length,
    [0, 1].map((it) => linked.types.length + it),
  ];
  const defined = [...functions, ...stubs];
  const indexes = new Map(defined.map((it, at) => [it.index, need + 1 + others.length + at]));
  const indexOf = (/** @type {number} */ index) => number(indexes.get(index) ?? index);

  /** The global after the stack's says whether that part has yet to be asked for. */
  const loader = (/** @type {number} */ part, /** @type {number} */ at) => [
    [0, GLOBAL_GET, number(1 + at), IF, NO_VALUE, CONST, signed(part), CALL, number(need)],
    [CONST, 0, GLOBAL_SET, number(1 + at), END, END],
  ];
  /** The types that it uses, by their numbers in the module. @type {Map<number, number>} */
  const types = new Map();
  const typeOf = (/** @type {number} */ type) =>
    number(types.get(type) ?? types.set(type, types.size).size - 1);
  const callAbroad = (/** @type {Func} */ func) => {
    const { part, slot } = placeOf(func);
    const load = part ? [CALL, number(need + 1 + others.indexOf(part))] : [];
    return [load, CONST, signed(slot), CALL_INDIRECT, typeOf(func.type), 0];
  };
  const call = (/** @type {number} */ index) => {
    const func = linked.functions[index - need];
    return !func || own.has(func) ? [CALL, indexOf(index)] : callAbroad(func);
  };
  const stub = (/** @type {Func} */ func) => {
    const pass = Array.from(linked.types[func.type].takes, (_, at) => [LOCAL_GET, number(at)]);
    return [0, pass, callAbroad(func), END];
  };
  const body = (/** @type {Func} */ func) => {
    const reader = new Reader(func.body);
    reader.list((it) => [it.number(), it.byte()]);
    /** @type {Pieces[]} */
    const pieces = [func.body.subarray(0, reader.at)];
    if (isTraced) pieces.push(CONST, signed(TRACE + func.index), CONST, 1, STORE_8, 0, 0);
    // The linker pads each number to five bytes.
    for (const { at, kind } of func.numbers) {
      if (kind === "call") assert.equal(func.body[at - 1], CALL);
      if (kind === "type") assert.equal(func.body[at - 1], CALL_INDIRECT);
      pieces.push(func.body.subarray(reader.at, kind === "call" ? at - 1 : at));
      reader.at = at;
      pieces.push({ call, type: typeOf, signed, plain: number }[kind](reader.number()));
    }
    return [pieces, func.body.subarray(reader.at)];
  };
  const code = [...others.map(loader), ...functions.map(body), ...stubs.map(stub)].map(sized);
  const imports = [
    ...linked.imports.map((it) => [name(it.from), name(it.name), 0, typeOf(it.type)]),
    [name("machine"), name("need"), 0, typeOf(takesPart)],
    [name("machine"), name("table"), 1, FUNCREF, 0, 0],
    [name("machine"), name("memory"), 2, 0, 0],
    [name("machine"), name("stack"), 3, I32, 1],
  ];
  const declared = [...others.map(() => takesNothing), ...defined.map((it) => it.type)].map(typeOf);
  const signatures = [...linked.types, { takes: [I32], gives: [] }, { takes: [], gives: [] }];

  const tabled = [...new Set([...pointed, ...functions])].filter((it) => places.has(it));
  const segment = (/** @type {number} */ at) => [0, CONST, signed(at), END];
  /** @type {Record<string, Pieces[]>} */
  const sections = {
    type: [...types.keys()].map((it) => [
      SIGNATURE,
      sized(signatures[it].takes),
      sized(signatures[it].gives),
    ]),
    import: imports,
    function: declared,
    global: others.map(() => [I32, 1, CONST, 1, END]),
    export: isFirst ? linked.exports.map((it) => [name(it.name), 0, indexOf(it.func.index)]) : [],
    element: runs(
      tabled,
      (it) => placeOf(it).slot,
      () => 1,
    ).map((run) => [segment(placeOf(run[0]).slot), list(run.map((it) => indexOf(it.index)))]),
    code,
    data: runs(
      data,
      (it) => it.address,
      (it) => it.bytes.length,
    ).map((run) => [segment(run[0].address), sized(run.map((it) => it.bytes))]),
  };
  const section = (/** @type {string} */ title) => [
    SECTIONS.indexOf(title),
    sized(list(sections[title])),
  ];
  return joined([HEADER, Object.keys(sections).map(section)]);
}

/** In order, with those together that leave no gap. @template T @param {T[]} items @param {(item: T) => number} startOf @param {(item: T) => number} lengthOf */
function runs(items, startOf, lengthOf) {
  let [run, end] = [0, -1];
  return grouped(
    items.toSorted((a, b) => startOf(a) - startOf(b)),
    (item) => {
      if (startOf(item) !== end) run += 1;
      end = startOf(item) + lengthOf(item);
      return run;
    },
  );
}
