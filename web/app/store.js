// What this browser keeps for the studio: databases, and a few short texts.

/** One address of the studio has one shelf, whether or not `index.html` is in it. */
export const PLACE = `puzzlebook ${new URL(".", location.href).pathname}`;

/** Why the last thing could not be kept, if it could not. @type {{ trouble?: "full" | "refused" }} */
export const state = {};

/** Storage may be forbidden or full. @template T @param {() => T} act */
export function attempt(act) {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** A table of values by their keys. What the browser will not keep lasts as long as the page. @template T */
export class Store {
  /** @type {Map<string, T>} */
  #held = new Map();
  /** @type {Promise<IDBDatabase | undefined>} */
  #database;
  #table;

  /** @param {string} name @param {string} table */
  constructor(name, table) {
    this.#table = table;
    this.#database = new Promise((resolve) => {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(table);
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => resolve(undefined);
    }).catch(() => undefined);
  }

  /** Rejects if the transaction fails. @template R @param {(table: IDBObjectStore) => IDBRequest<R>} act @returns {Promise<R>} */
  async #run(act, mode = /** @type {IDBTransactionMode} */ ("readonly")) {
    const transaction = (await this.#database)?.transaction(this.#table, mode);
    if (!transaction) throw new Error("no database");
    const request = act(transaction.objectStore(this.#table));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** @param {string} key @returns {Promise<T | undefined>} */
  async get(key) {
    return this.#held.get(key) ?? this.#run((table) => table.get(key)).catch(() => undefined);
  }

  /** @returns {Promise<T[]>} */
  async all() {
    const stored = await this.#run((table) => table.getAllKeys()).catch(() => []);
    const keys = new Set([...stored.map(String), ...this.#held.keys()]);
    return (await Promise.all([...keys].map((key) => this.get(key)))).flatMap((it) => it ?? []);
  }

  /**
   * Changes a value with no other tab in between, and gives what `change` made of it.
   * @param {string} key @param {(value: T | undefined) => T | undefined} change It gives nothing to leave the value alone.
   */
  async update(key, change) {
    /** @type {{ value: T | undefined } | undefined} */
    let made;
    const act = (/** @type {IDBObjectStore} */ table) => {
      const request = table.get(key);
      request.onsuccess = () => {
        made = { value: change(this.#held.get(key) ?? request.result) };
        try {
          if (made.value) table.put(made.value, key);
        } catch (error) {
          failure = error;
          table.transaction.abort();
        }
      };
      return request;
    };
    /** @type {unknown} */
    let failure;
    try {
      await this.#run(act, "readwrite");
      if (made?.value) this.#held.delete(key);
    } catch (error) {
      made ??= { value: change(this.#held.get(key)) };
      if (made.value) this.#held.set(key, made.value);
      const isFull = /** @type {Error | null} */ (failure ?? error)?.name === "QuotaExceededError";
      state.trouble = isFull ? "full" : "refused";
    }
    return made?.value;
  }

  /** Whether the browser has all that this page was given. */
  get isWhole() {
    return this.#held.size === 0;
  }

  /** @param {string} key */
  async delete(key) {
    this.#held.delete(key);
    await this.#run((table) => table.delete(key), "readwrite").catch(() => {});
  }
}

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((it) => it.toString(36)).join("");
