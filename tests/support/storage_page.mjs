// The page's storage as plain data, by name: the text of a key of localStorage, or a database's version and stores.
/** @typedef {Record<string, string | { version: number, stores: object }>} Storage */

/** @returns {Promise<Storage>} */
export const readStorage = (page) =>
  page.raw.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const storage = { ...localStorage };
    for (const { name, version } of await indexedDB.databases()) {
      const database = await settled(indexedDB.open(name));
      storage[name] = { version, stores: {} };
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
        const records = values.map((value, i) =>
          value instanceof Uint8Array ? { key: keys[i], utf8: new TextDecoder().decode(value) } : { value },
        );
        storage[name].stores[storeName] = { keyPath: store.keyPath, records };
      }
      database.close();
    }
    return storage;
  });

/** Replaces what is stored under those names. @param {Storage} storage */
export const writeStorage = (page, storage) =>
  page.raw.evaluate(async (storage) => {
    for (const [name, content] of Object.entries(storage)) {
      if (typeof content === 'string') {
        localStorage.setItem(name, content);
        continue;
      }
      indexedDB.deleteDatabase(name);
      const request = indexedDB.open(name, content.version);
      request.onupgradeneeded = () => {
        for (const [storeName, { keyPath, records }] of Object.entries(content.stores)) {
          const store = request.result.createObjectStore(storeName, { keyPath });
          for (const { key, value, utf8 } of records) store.put(value ?? new TextEncoder().encode(utf8), key);
        }
      };
      await new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
    }
  }, storage);
