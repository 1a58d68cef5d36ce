// Leagues in IndexedDB. A journal is kept as numbered chunks of whole lines, which only ever grow in number,
// beside a summary for the list of leagues.
import { Parcel, provide } from '../channel.js';
import { Database } from '../database.js';

const database = new Database('palestra-leagues', 1, { summaries: { keyPath: 'id' }, chunks: {} });
/** @type {Map<string, (value?: unknown) => void>} For each league whose lock this tab holds, what lets it go. */
const releases = new Map();

/** Resolves once it is on the disk. @param {(summaries: IDBObjectStore, chunks: IDBObjectStore) => void} work */
const write = (work) => database.transact('readwrite', work, { durability: 'strict' });

/** @param {string} id */
const chunksOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/**
 * Whether this tab may write to the league. The browser frees a lock when its tab goes, however it goes, and does
 * not freeze a hidden tab that holds one. A page on plain http has no locks; see 'league:append'.
 * @param {string} id @returns {Promise<boolean>}
 */
function lock(id) {
  if (releases.has(id) || !navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    // Just after a reload the last page's lock may linger for a moment.
    const request = navigator.locks.request(
      `palestra-league-${id}`,
      { signal: AbortSignal.timeout(1000) },
      () => {
        resolve(true);
        return new Promise((release) => releases.set(id, release));
      },
    );
    request.catch((error) => resolve(error.name === 'SecurityError'));
  });
}

/** @param {string} id */
function unlock(id) {
  releases.get(id)?.();
  releases.delete(id);
}

/** @param {BeforeUnloadEvent} event */
const askBeforeLeaving = (event) => event.preventDefault();

/** Whether the browser may delete the leagues when the disk runs low. */
let evictable = false;
const notePersistence = (/** @type {boolean | undefined} */ granted) => void (evictable = !granted);
Promise.resolve(navigator.storage?.persisted?.()).then(notePersistence, () => {});

/** The entrants that were added on the form for a new league, by game. They may be too large for localStorage. */
const additions = new Database('palestra-league-additions', 1, { games: {} });

/** @param {string} id @returns {Promise<Uint8Array<ArrayBuffer>[]>} */
const readChunks = async (id, count = 0) =>
  (await database.transact('readonly', (_, chunks) => chunks.getAll(chunksOf(id), count))).result;

provide({
  'league:evictable': () => evictable,
  'league:put-additions': (game, bytes) =>
    additions.transact('readwrite', (games) => void games.put(bytes, game)),
  'league:get-additions': async (game) =>
    (await additions.transact('readonly', (games) => games.get(game))).result,
  // Gives the id of a stored league that this journal is, or continues, or is the start of; and whether another has
  // the same first line.
  'league:find': async (_, bytes) => {
    const text = new TextDecoder().decode(bytes);
    const header = text.slice(0, text.indexOf('\n') + 1);
    let diverged = false;
    for (const id of (await database.transact('readonly', (summaries) => summaries.getAllKeys())).result) {
      if (!(await new Blob(await readChunks(String(id), 1)).text()).startsWith(header)) continue;
      const stored = await new Blob(await readChunks(String(id))).text();
      if (text.startsWith(stored) || stored.startsWith(text)) return { id };
      diverged = true;
    }
    return { diverged };
  },
  'league:list': async () => {
    const request = await database.transact('readonly', (summaries) => summaries.getAll());
    return { leagues: request.result.sort((a, b) => b.updated - a.updated) };
  },
  'league:open': async (/** @type {string} */ id) => {
    const writable = await lock(id);
    const result = await readChunks(id);
    return new Parcel(
      { writable, chunks: result.length },
      new Uint8Array(await new Blob(result).arrayBuffer()),
    );
  },
  // `add` fails if the chunk's number is taken, so even without locks two tabs cannot both write.
  'league:append': async ({ chunk, summary }, bytes) => {
    if (chunk === 0) {
      await lock(summary.id);
      // Asks the browser not to evict it when the disk runs low.
      Promise.resolve(navigator.storage?.persist?.()).then(notePersistence, () => {});
    }
    await write((summaries, chunks) => {
      if (bytes.length > 0) chunks.add(bytes, [summary.id, chunk]);
      summaries.put({ ...summary, updated: Date.now() });
    });
    return {};
  },
  'league:close': unlock,
  'league:delete': async (/** @type {string} */ id) => {
    if (!(await lock(id))) return { deleted: false };
    await write((summaries, chunks) => {
      summaries.delete(id);
      chunks.delete(chunksOf(id));
    }).finally(() => unlock(id));
    return { deleted: true };
  },
  'league:unsaved': (unsaved) =>
    (unsaved ? addEventListener : removeEventListener)('beforeunload', askBeforeLeaving),
  'league:date': (time) =>
    new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' }),
});
