// Asks HTTP bots. It runs in a Worker, where drawing cannot add to their time.
import { provide } from './channel.js';
import { withConnection } from './connections.js';
import { askRelay, isRelayed } from './relay_calls.js';

/**
 * Reads a body, and stops as soon as it is over the limit.
 * @param {Response} response @param {number} limit
 */
export async function readUpTo(response, limit) {
  const reader = response.body?.getReader();
  let bytes = new Uint8Array();
  while (reader && bytes.length <= limit) {
    const { value } = await reader.read();
    if (!value) return bytes;
    const joined = new Uint8Array(bytes.length + value.length);
    joined.set(bytes);
    joined.set(value, bytes.length);
    bytes = joined;
  }
  reader?.cancel().catch(() => {});
  return bytes;
}

const decoder = new TextDecoder();
const tickMs = 10;
const freezeMs = 60;

/** Counts a bot's time. A long gap between two readings is this Worker's own freeze, and is left out. */
class Stopwatch {
  #last = performance.now();
  #ms = 0;

  read() {
    const gap = -this.#last + (this.#last = performance.now());
    return (this.#ms += gap > freezeMs ? tickMs : gap);
  }
}

/**
 * @typedef {object} Exchange Calls that went out together.
 * @property {number} timeout For each, in milliseconds; 0 is none. It may change while they are out.
 * @property {number} limit The most bytes of an answer.
 * @property {boolean} aborted
 * @property {Map<number, Stopwatch>} out By index, those that have been sent and not answered.
 */

/**
 * @param {string} url @param {RequestInit} request @param {number} limit
 * @returns {Promise<{outcome: string, status?: number, text?: string}>} a net::Reply, but for its time
 */
async function ask(url, request, limit) {
  try {
    // A redirect is a fault, as in the CLI.
    const response = await fetch(url, { ...request, redirect: 'manual', credentials: 'omit' });
    if (response.type === 'opaqueredirect') return { outcome: 'answered', status: 302 };
    const bytes = await readUpTo(response, limit);
    if (bytes.length > limit) return { outcome: 'too-large' };
    return { outcome: 'answered', status: response.status, text: decoder.decode(bytes) };
  } catch {
    return { outcome: request.signal?.aborted ? 'timed-out' : 'unreachable' };
  }
}

/** @param {Exchange} exchange @param {number} index @param {string} url @param {RequestInit} request */
async function askInTime(exchange, index, url, request) {
  const controller = new AbortController();
  const stopwatch = new Stopwatch();
  const check = () => {
    if (exchange.aborted || stopwatch.read() >= (exchange.timeout || Infinity)) controller.abort();
  };
  if (exchange.aborted) controller.abort();
  const timer = setInterval(check, tickMs);
  exchange.out.set(index, stopwatch);
  const reply = await ask(url, { ...request, signal: controller.signal }, exchange.limit);
  exchange.out.delete(index);
  clearInterval(timer);
  return { ...reply, ms: stopwatch.read() };
}

/**
 * Gives nothing if the calls must go without the relay.
 * @param {Exchange} exchange @param {number[]} indices @param {import('./relay_calls.js').Call[]} calls
 */
async function askThroughRelay(exchange, indices, calls) {
  const controller = new AbortController();
  const stopwatch = new Stopwatch();
  // The bridge keeps the time, unless the limit was set only after the calls had gone.
  const { timeout } = exchange;
  const check = () => {
    const late = stopwatch.read() >= (exchange.timeout || Infinity);
    if (exchange.aborted || (late && timeout === 0)) controller.abort();
  };
  const timer = setInterval(check, tickMs);
  for (const index of indices) exchange.out.set(index, stopwatch);
  const replies = await askRelay(calls, timeout, controller.signal);
  for (const index of indices) exchange.out.delete(index);
  clearInterval(timer);
  return controller.signal.aborted
    ? calls.map(() => ({ outcome: 'timed-out', ms: stopwatch.read() }))
    : replies;
}

/** @type {Map<number, Exchange>} */
const exchanges = new Map();

provide({
  // The bodies come end to end in `bytes`.
  'http:exchange': ({ id, urls, methods, sizes, timeout, limit }, bytes) => {
    const exchange = { timeout, limit, aborted: false, out: new Map() };
    exchanges.set(id, exchange);
    let end = 0;
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const bodies = sizes.map((/** @type {number} */ size) => bytes.subarray(end, (end += size)));
    const relayed = [...bodies.keys()].filter((i) => isRelayed(urls[i]));
    /** @type {Promise<object | undefined>[]} */
    const fromRelay = [];
    // With no timeout each goes by itself, so that the page can say which bot it is waiting for.
    for (const batch of timeout === 0 || relayed.length === 0 ? relayed.map((i) => [i]) : [relayed]) {
      const calls = batch.map((i) => ({ url: urls[i], method: methods[i], body: decoder.decode(bodies[i]) }));
      const answers = askThroughRelay(exchange, batch, calls);
      batch.forEach((i, place) => (fromRelay[i] = answers.then((all) => all?.[place])));
    }
    const replies = bodies.map(async (body, i) => {
      // The 2017 bots allow few headers, so send no other.
      /** @type {RequestInit} */
      const content =
        body.length > 0 ? { body, headers: { 'Content-Type': 'application/json' } } : { cache: 'no-store' };
      const askDirectly = () => askInTime(exchange, i, urls[i], { method: methods[i], ...content });
      return (await fromRelay[i]) ?? withConnection(urls[i], askDirectly);
    });
    return Promise.all(replies).finally(() => exchanges.delete(id));
  },
  'http:abort': (id) => void Object.assign(exchanges.get(id) ?? {}, { aborted: true }),
  'http:limit': ({ id, timeout }) => void Object.assign(exchanges.get(id) ?? {}, { timeout }),
  'http:awaited': (id) =>
    [...(exchanges.get(id)?.out ?? [])].flatMap(([index, stopwatch]) =>
      stopwatch.read() > 1000 ? [index] : [],
    ),
});
