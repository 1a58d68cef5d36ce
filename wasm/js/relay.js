// The page's side of the bridge's relay: whether there is one, its key, and the URLs that it may call. The calls
// themselves are made by Workers, in relay_calls.js.
import { emit, provide } from './channel.js';
import { postToRelay } from './relay_calls.js';

/**
 * @typedef {object} Relay
 * @property {string} base The bridge's origin.
 * @property {string} key
 * @property {string} control "you", "other" or "nobody".
 *
 * @typedef {object} RelayNews What each Worker is told.
 * @property {Relay} [relay] Absent if there is none.
 * @property {boolean} expected There is none yet, or just now, but one may come at any moment.
 * @property {string[]} urls
 */

/** How long calls wait for a bridge that is connecting, or has dropped, before they go without it. */
const graceMs = 5000;

/** @type {Relay | undefined} */
let relay;
let expected = true;
let hasDropped = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let grace;
/** @type {Map<number, string[]>} By the owner of each list. */
const lists = new Map();
/** @type {(news: RelayNews) => void} */
let tellWorkers = () => {};

const urls = () => [...new Set([...lists.values()].flat())];

/** @returns {RelayNews} */
export const relayNews = () => ({ relay, expected, urls: urls() });

/** @param {(news: RelayNews) => void} listener */
export const followRelay = (listener) => void (tellWorkers = listener);

/** @param {Relay | undefined} next @param {boolean} [stillExpected] */
function change(next, stillExpected = false) {
  clearTimeout(grace);
  [relay, expected] = [next, stillExpected];
  if (expected) grace = setTimeout(giveUpOnRelay, graceMs);
  tellWorkers(relayNews());
  // The names of page::RelayState.
  if (!expected) emit('relay:state', !relay ? 'none' : relay.control === 'other' ? 'taken' : 'ready');
}

function giveUpOnRelay() {
  change(undefined);
}

/** Takes the bridge's `relay` message. A page on another machine gets no key. @param {string} base @param {any} message */
export const relayAnswered = (base, { key, control }) => change(key ? { base, key, control } : undefined);

export const relayConnecting = () => change(undefined, true);

/** The WebSocket has closed, or could not open. A bridge that was there may be restarting. */
export function relayClosed() {
  if (relay) change(undefined, (hasDropped = true));
  else if (!hasDropped) giveUpOnRelay();
}

/** @param {boolean} force */
const sendList = (force) => relay && postToRelay(relay, 'players', { urls: urls(), force }).catch(() => {});

provide({
  'relay:list': ({ owner, list }) => {
    if (list.length > 0) lists.set(owner, list);
    else lists.delete(owner);
    tellWorkers(relayNews());
    if (relay?.control === 'you') sendList(false);
  },
  'relay:take': () => void sendList(true),
});
