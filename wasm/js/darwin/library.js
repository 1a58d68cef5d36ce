// The library's bots, as { name, text } in IndexedDB, since hundreds of them would not fit in localStorage.
import { emit, provide } from '../channel.js';
import { Database } from '../database.js';

const database = new Database('palestra-darwin-bots', 1, { bots: { keyPath: 'name' } });

const otherTabs = new BroadcastChannel('palestra-darwin-bots');
otherTabs.onmessage = (/** @type {MessageEvent} */ { data }) => emit('bots:changed', data);

provide({
  'bots:read': async () => ({ bots: (await database.transact('readonly', (bots) => bots.getAll())).result }),
  'bots:write': async ({ put, remove }) => {
    await database.transact('readwrite', (bots) => {
      for (const name of remove) bots.delete(name);
      for (const bot of put) bots.put(bot);
      // Committing now, and not once the requests have answered, saves an edit made just before a reload.
      bots.transaction.commit();
    });
    otherTabs.postMessage({ put, remove });
  },
});
