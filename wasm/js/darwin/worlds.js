// Evolving worlds in IndexedDB: each one's file beside a summary for the list, and the breeding that is under way.
import { emit, Parcel, provide } from '../channel.js';
import { Database } from '../database.js';

const database = new Database('palestra-darwin-worlds', 1, { summaries: { keyPath: 'id' }, files: {} });

const otherTabs = new BroadcastChannel('palestra-darwin-worlds');
otherTabs.onmessage = () => emit('worlds:changed');

/**
 * Each opening of a world is a session. It writes over a stored world only while that is as the session last read or
 * wrote it, so a world that two tabs run becomes two worlds.
 * @type {Map<string, { id: string, stamp: string }>}
 */
const sessions = new Map();
/** @type {Uint8Array | undefined} The stored breeding, as this tab last read or wrote it. */
let knownBreeding;

/** @param {(summaries: IDBObjectStore, files: IDBObjectStore) => void} work */
async function change(work) {
  await database.transact('readwrite', work);
  otherTabs.postMessage(null);
  emit('worlds:changed');
}

/** @param {string} id @returns {Promise<any[]>} its summary and its file */
const read = async (id) =>
  (await database.transact('readonly', (...stores) => stores.map((store) => store.get(id)))).map(
    ({ result }) => result,
  );

provide({
  'worlds:list': async () => {
    const { result } = await database.transact('readonly', (summaries) => summaries.getAll());
    return { worlds: result.sort((a, b) => b.updated - a.updated) };
  },
  'worlds:read': async ({ id, session }) => {
    const [summary, file] = await read(id);
    if (summary) sessions.set(session, { id, stamp: summary.stamp });
    return new Parcel({ summary }, file);
  },
  'worlds:write': async ({ session, summary, stamp }, bytes) => {
    let copied = false;
    let id = session;
    await change((summaries, files) => {
      const request = summaries.get(sessions.get(session)?.id ?? session);
      request.onsuccess = () => {
        const known = sessions.get(session);
        copied = Boolean(request.result) && request.result.stamp !== known?.stamp;
        id = copied ? stamp : (known?.id ?? session);
        sessions.set(session, { id, stamp });
        summaries.put({ ...summary, id, stamp, updated: Date.now() });
        files.put(bytes, id);
      };
    });
    return { id, copied };
  },
  // Gives what it has deleted, for Undo.
  'worlds:delete': async (/** @type {string} */ id) => {
    const [summary, file] = await read(id);
    await change((...stores) => stores.forEach((store) => store.delete(id)));
    return new Parcel({ summary }, file);
  },
  'breeding:read': async () => new Parcel({}, (knownBreeding = (await read('breeding'))[1])),
  // Gives what it has replaced, if another tab wrote that.
  'breeding:write': async (_, bytes) => {
    const known = knownBreeding;
    knownBreeding = bytes;
    const { result: old } = await database.transact('readwrite', (_, files) => {
      const request = files.get('breeding');
      files.put(bytes, 'breeding');
      return request;
    });
    return new Parcel({}, old && known && indexedDB.cmp(old, known) === 0 ? undefined : old);
  },
});
