// A Worker's calls through the bridge's relay, which times them and needs no CORS headers of a bot.

/**
 * @typedef {import('./relay.js').Relay} Relay
 * @typedef {{url: string, method: string, body: string}} Call
 * @typedef {{outcome: string, status?: number, text?: string, ms: number}} Reply
 */

const retryMs = 50;

/** @type {import('./relay.js').RelayNews} */
let news = { expected: false, urls: [] };
/** @type {Set<string>} */
let listed = new Set();

/** @param {import('./relay.js').RelayNews} latest */
export function hearOfRelay(latest) {
  news = latest;
  listed = new Set(news.urls);
}

const usableRelay = () => (news.relay?.control === 'other' ? undefined : news.relay);

/** Whether a call to this URL should try the relay. @param {string} url */
export const isRelayed = (url) => listed.has(url) && (news.expected || usableRelay() !== undefined);

/** @param {Relay} relay @param {string} path @param {object} body @param {AbortSignal} [signal] */
export const postToRelay = ({ base, key }, path, body, signal) =>
  // As plain text it needs no preflight.
  fetch(`${base}/relay/${path}?key=${key}`, { method: 'POST', body: JSON.stringify(body), signal });

/**
 * Gives nothing if the calls must go without the relay, or were aborted. A failure of the bridge is no bot's fault, so
 * it asks again for as long as the page has a relay or expects one.
 * @param {Call[]} calls @param {number} timeout_ms @param {AbortSignal} signal
 * @returns {Promise<Reply[] | undefined>}
 */
export async function askRelay(calls, timeout_ms, signal) {
  while (!signal.aborted && calls.every(({ url }) => isRelayed(url))) {
    const relay = usableRelay();
    try {
      let response = relay && (await postToRelay(relay, 'calls', { timeout_ms, calls }, signal));
      // The first call takes control, and gives the bridge the list.
      if (relay && (response?.status === 409 || response?.status === 403)) {
        response = await postToRelay(relay, 'players', { urls: news.urls }, signal);
        if (response.ok) response = await postToRelay(relay, 'calls', { timeout_ms, calls }, signal);
      }
      if (response?.ok) return await response.json();
      if ([400, 403, 413].includes(response?.status ?? 0)) return undefined;
    } catch {
      // The page will soon say whether the bridge has gone.
    }
    await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
  return undefined;
}
