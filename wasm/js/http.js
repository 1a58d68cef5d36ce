// Asks HTTP bots. It runs in a Worker, where drawing cannot add to their time.
import { provide } from './channel.js';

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

/**
 * @param {string} url @param {Uint8Array<ArrayBuffer>} body @param {number} limit @param {AbortSignal} signal
 * @returns {Promise<{outcome: string, status?: number, text?: string, ms: number}>} a nibbles::Reply
 */
async function post(url, body, limit, signal) {
  const started = performance.now();
  const timed = (/** @type {{outcome: string, status?: number, text?: string}} */ reply) => ({
    ...reply,
    ms: performance.now() - started,
  });
  try {
    // The 2017 bots allow few headers, so send no other. A redirect is a fault, as in the CLI.
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      signal,
      redirect: 'manual',
      credentials: 'omit',
    });
    if (response.type === 'opaqueredirect') return timed({ outcome: 'answered', status: 302 });
    const bytes = await readUpTo(response, limit);
    if (bytes.length > limit) return timed({ outcome: 'too-large' });
    return timed({ outcome: 'answered', status: response.status, text: decoder.decode(bytes) });
  } catch {
    return timed({ outcome: signal.aborted ? 'timed-out' : 'unreachable' });
  }
}

/** @type {Map<number, AbortController>} */
const exchanges = new Map();

provide({
  // The bodies come end to end in `bytes`.
  'http:exchange': async ({ id, urls, sizes, timeout, limit }, bytes) => {
    const controller = new AbortController();
    exchanges.set(id, controller);
    let end = 0;
    const replies = urls.map((/** @type {string} */ url, /** @type {number} */ i) =>
      post(url, bytes.subarray(end, (end += sizes[i])), limit, controller.signal),
    );
    const timer = timeout > 0 ? setTimeout(() => controller.abort(), timeout) : undefined;
    const all = await Promise.all(replies);
    clearTimeout(timer);
    exchanges.delete(id);
    return all;
  },
  'http:abort': (id) => exchanges.get(id)?.abort(),
});
