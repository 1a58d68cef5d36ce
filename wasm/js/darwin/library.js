// The library's bots, as { name, text } in IndexedDB, since hundreds of them would not fit in localStorage.
import { provide } from '../channel.js';

const databaseName = 'palestra-darwin-bots';
const databaseVersion = 1;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function openDatabase() {
  return (opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(databaseName, databaseVersion);
    request.onupgradeneeded = () => request.result.createObjectStore('bots', { keyPath: 'name' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  }));
}

/** @template T @param {IDBTransactionMode} mode @param {(bots: IDBObjectStore) => T} work @returns {Promise<T>} */
async function transact(mode, work) {
  const transaction = (await openDatabase()).transaction('bots', mode);
  const result = work(transaction.objectStore('bots'));
  // Committing now, and not once the requests have answered, saves an edit made just before a reload.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

provide({
  'bots:read': async () => ({ bots: (await transact('readonly', (bots) => bots.getAll())).result }),
  'bots:write': ({ put, remove }) =>
    transact('readwrite', (bots) => {
      for (const name of remove) bots.delete(name);
      for (const bot of put) bots.put(bot);
    }),
});
