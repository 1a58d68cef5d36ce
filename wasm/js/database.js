// IndexedDB as promises.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;

  /** @param {string} name @param {number} version @param {Record<string, IDBObjectStoreParameters>} stores */
  constructor(name, version, stores) {
    this.name = name;
    this.version = version;
    this.stores = stores;
  }

  /**
   * Resolves once the transaction is complete. `work` gets the stores, in the constructor's order.
   * @template T
   * @param {IDBTransactionMode} mode @param {(...stores: IDBObjectStore[]) => T} work
   * @param {IDBTransactionOptions} [options]
   * @returns {Promise<T>}
   */
  async transact(mode, work, options) {
    const database = await (this.#opening ??= this.#open()).catch((error) => {
      this.#opening = undefined;
      throw error;
    });
    const names = Object.keys(this.stores);
    const transaction = database.transaction(names, mode, options);
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error ?? new Error('the browser gave up'));
      try {
        const result = work(...names.map((name) => transaction.objectStore(name)));
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  async #open() {
    const request = indexedDB.open(this.name, this.version);
    request.onupgradeneeded = () => {
      for (const [name, options] of Object.entries(this.stores))
        request.result.createObjectStore(name, options);
    };
    const database = await settled(request).catch(async (error) => {
      throw error.name === 'VersionError' ? await this.#refusal() : error;
    });
    // A newer release, in another tab, must not have to wait for this one.
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#opening = undefined;
    };
    return database;
  }

  /** In the words that the core has for a file from a newer release. */
  async #refusal() {
    const newer = await settled(indexedDB.open(this.name));
    newer.close();
    return new DOMException(
      `this is ${this.name} version ${newer.version}, and this Palestra reads up to version ${this.version}. Upgrade it.`,
      'VersionError',
    );
  }
}
