// Which functions go in one part, so that each errand fetches little, in few requests.

import { grouped, largeData } from "./parts.js";

/** @import { Func, Linked } from "./linked.js" */
/** @import { Errand } from "./rehearsal.js" */

/** The bytes of code that it is worth fetching in vain to spare a request. */
const REQUEST = 20_000;
/** A player may be on a phone's connection, so bytes fetched in vain count so many times over. */
const PLAYER = 10;
/** The size of a part whose functions no errand ran. */
const SPARE = 60_000;
/** That of one which no game ran. A rare game will need one of its functions, and so all of it. */
const OTHER = 150_000;
/** A function no longer than this that has large data is there only to hand it over, as a font's is. */
const GETTER = 100;

/** @template T @param {T[]} items @param {(item: T) => number} of */
const sum = (items, of) => items.reduce((all, item) => all + of(item), 0);

/** The group with the exports comes first. @param {Linked} linked @param {Errand[]} errands */
export function group(linked, errands) {
  const large = new Map(linked.functions.map((it) => [it, largeData(it)]));
  const dataOf = (/** @type {Func} */ it) => large.get(it) ?? [];
  /** The errands that ran each. @type {Map<Func, number[]>} */
  const users = new Map();
  errands.forEach(({ functions }, errand) => {
    for (const func of functions) users.get(func)?.push(errand) ?? users.set(func, [errand]);
  });
  const isApart = (/** @type {Func} */ it) =>
    dataOf(it).length > 0 && (it.body.length <= GETTER || !users.has(it));
  const apart = grouped(linked.functions.filter(isApart), (func) =>
    String(
      dataOf(func)
        .map((it) => it.address)
        .sort(),
    ),
  );

  const run = linked.functions.filter((it) => users.has(it) && !isApart(it));
  const alike = grouped(run, (it) => String(users.get(it))).map((functions) => ({
    functions,
    users: new Set(users.get(functions[0])),
    size:
      sum(functions, (it) => it.body.length) +
      sum([...new Set(functions.flatMap(dataOf))], (it) => it.bytes.length),
  }));
  const weights = errands.map((it) => (it.kind === "play" ? PLAYER : 1));
  const usual = merged(alike, weights).flatMap(({ functions, users }) =>
    [...users].some((it) => errands[it].kind === "play") ? [functions] : cut(functions, OTHER),
  );
  const isFirst = (/** @type {Func[]} */ it) => Number(it.includes(linked.exports[0].func));
  usual.sort((a, b) => isFirst(b) - isFirst(a));

  const rest = new Set(linked.functions.filter((it) => !users.has(it) && !isApart(it)));
  return [...usual, ...apart, ...spares(rest, usual.flat())];
}

/** @typedef {{ functions: Func[], users: Set<number>, size: number }} Group */

/** The smallest group joins the one with which it saves most, for as long as any does. @param {Group[]} open @param {number[]} weights By errand. */
function merged(open, weights) {
  /** What it costs the errands of one group to fetch another too. @param {Group} from @param {Group} to */
  const waste = (from, to) => {
    let weight = 0;
    for (const errand of from.users) if (!to.users.has(errand)) weight += weights[errand];
    return weight * to.size;
  };
  const settled = [];
  for (let own; (own = open.sort((a, b) => b.size - a.size).pop()); ) {
    let [best, most] = [-1, 0];
    for (const [at, other] of open.entries()) {
      let spared = 0;
      for (const errand of own.users) if (other.users.has(errand)) spared += REQUEST;
      const saving = spared && spared - waste(own, other) - waste(other, own);
      if (saving > most) [best, most] = [at, saving];
    }
    if (best < 0) settled.push(own);
    else
      open[best] = {
        functions: [...open[best].functions, ...own.functions],
        users: new Set([...open[best].users, ...own.users]),
        size: open[best].size + own.size,
      };
  }
  return settled.map((it) => ({
    ...it,
    functions: it.functions.sort((a, b) => a.index - b.index),
  }));
}

/**
 * Each function is followed by those that it calls, so that a rare path takes few parts.
 * @param {Set<Func>} rest @param {Func[]} usual
 */
function spares(rest, usual) {
  /** @type {Func[]} */
  const ordered = [];
  const visit = (/** @type {Func} */ func) => {
    if (!rest.delete(func)) return;
    ordered.push(func);
    func.calls.forEach(visit);
  };
  const called = new Set([...rest].flatMap((it) => it.calls));
  [
    ...usual.flatMap((it) => it.calls),
    ...[...rest].filter((it) => !called.has(it)),
    ...rest,
  ].forEach(visit);
  return cut(ordered, SPARE);
}

/** @param {Func[]} functions @param {number} size */
function cut(functions, size) {
  let bytes = 0;
  return grouped(functions, (it) => Math.floor((bytes += it.body.length) / size));
}
