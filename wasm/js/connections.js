// A browser opens six connections to a server, and queues further requests unseen. Requests queue here instead, so that
// a bot's time starts only when it is asked.

/** Locks are shared by all Workers and tabs. A page on plain http has none. @type {Promise<boolean> | undefined} */
let hasLocks;
/** @type {Map<string, number[]>} By server: how many of this Worker's requests hold or await each connection. */
const loads = new Map();
/** @type {Map<string, Promise<unknown>>} Without locks: the last request in line for each connection. */
const lastInLine = new Map();

/** Asking the browser for a lock takes about as long as a quick bot's answer, so one is kept for this long. */
const keepMs = 25;
/** @typedef {{release: (value?: unknown) => void, expired: boolean}} HeldLock */
/** @type {Map<string, HeldLock>} By name: the locks that this Worker holds, and is not using. */
const spareLocks = new Map();

/** @param {string} name @returns {Promise<HeldLock>} */
function acquire(name) {
  return new Promise((granted, refused) => {
    /** @param {HeldLock['release']} release */
    const hold = (release) => {
      const lock = { release, expired: false };
      setTimeout(() => {
        lock.expired = true;
        if (spareLocks.delete(name)) release();
      }, keepMs);
      granted(lock);
    };
    navigator.locks.request(name, () => new Promise(hold)).catch(refused);
  });
}

/** @template T @param {string} name @param {() => Promise<T>} request @returns {Promise<T>} */
async function withLock(name, request) {
  const spare = spareLocks.get(name);
  spareLocks.delete(name);
  const lock = spare ?? (await acquire(name));
  return request().finally(() => (lock.expired ? lock.release() : spareLocks.set(name, lock)));
}

/** @template T @param {string} url @param {() => Promise<T>} request @returns {Promise<T>} */
export async function withConnection(url, request) {
  const locks = await (hasLocks ??= Promise.resolve(navigator.locks?.query()).then(Boolean, () => false));
  const server = url.split('/')[2];
  // Without locks each Worker keeps to two, and a league to three Workers.
  const load = loads.get(server) ?? Array(locks ? 6 : 2).fill(0);
  loads.set(server, load);
  const idlest = load.flatMap((count, i) => (count === Math.min(...load) ? [i] : []));
  const nameOf = (/** @type {number} */ connection) => `palestra-connection ${server} ${connection}`;
  const connection =
    idlest.find((each) => spareLocks.has(nameOf(each))) ?? idlest[Math.floor(Math.random() * idlest.length)];
  const name = nameOf(connection);
  ++load[connection];
  const reply = locks ? withLock(name, request) : Promise.resolve(lastInLine.get(name)).then(request);
  lastInLine.set(name, reply);
  return reply.finally(() => --load[connection]);
}
