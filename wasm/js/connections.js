// A browser opens six connections to a server, and queues further requests unseen. Requests queue here instead, so that
// a bot's time starts only when it is asked.

/** Locks are shared by all Workers and tabs. A page on plain http has none. @type {Promise<boolean> | undefined} */
let hasLocks;
/** @type {Map<string, number[]>} By server: how many of this Worker's requests hold or await each connection. */
const loads = new Map();
/** @type {Map<string, Promise<unknown>>} Without locks: the last request in line for each connection. */
const lastInLine = new Map();

/** @template T @param {string} url @param {() => Promise<T>} request @returns {Promise<T>} */
export async function withConnection(url, request) {
  const locks = await (hasLocks ??= Promise.resolve(navigator.locks?.query()).then(Boolean, () => false));
  const server = url.split('/')[2];
  // Without locks each Worker keeps to two, and a league to three Workers.
  const load = loads.get(server) ?? Array(locks ? 6 : 2).fill(0);
  loads.set(server, load);
  const idlest = load.flatMap((count, i) => (count === Math.min(...load) ? [i] : []));
  const connection = idlest[Math.floor(Math.random() * idlest.length)];
  const name = `palestra-connection ${server} ${connection}`;
  ++load[connection];
  const reply = locks
    ? navigator.locks.request(name, request)
    : Promise.resolve(lastInLine.get(name)).then(request);
  lastInLine.set(name, reply);
  return reply.finally(() => --load[connection]);
}
