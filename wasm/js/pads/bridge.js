// The WebSocket to palestra-bridge, kept open for as long as C++ wants it. C++ reads and writes the messages.
import { emit, provide } from '../channel.js';
import { relayAnswered, relayClosed, relayConnecting } from '../relay.js';

const retryMs = 1000;

/** @type {AbortController | undefined} */
let current;
/** @type {WebSocket | undefined} */
let socket;

/** @param {string} why The name of a BridgeState. */
function tellClosed(why) {
  relayClosed();
  emit('bridge:closed', why);
}

/** Any static host may have served the page, and only the bridge has a /ws. */
async function servedByBridge() {
  if (!location.protocol.startsWith('http')) return false;
  const response = await fetch(location.href, { method: 'HEAD' }).catch(() => undefined);
  return response?.headers.get('server') === 'palestra-bridge';
}

/** A failed WebSocket never says why. An opaque answer to a plain request shows that something is there. */
const answers = (/** @type {URL} */ base) =>
  fetch(base, { method: 'HEAD', mode: 'no-cors', signal: AbortSignal.timeout(3000) }).then(
    () => true,
    () => false,
  );

/** Resolves when it has closed, to whether it ever opened. @param {URL} base @param {URL} url @param {AbortSignal} signal */
const converse = (base, url, signal) =>
  new Promise((resolve) => {
    let opened = false;
    socket = new WebSocket(url);
    socket.onopen = () => {
      opened = true;
      socket?.send(JSON.stringify({ type: 'relay' }));
    };
    socket.onmessage = ({ data }) => {
      if (signal.aborted) return;
      if (String(data).startsWith('{"type":"relay"')) relayAnswered(base.origin, JSON.parse(data));
      else emit('bridge:message', String(data));
    };
    socket.onclose = () => resolve(opened);
  });

/** @param {URL} base @param {string} token @param {AbortSignal} signal */
async function stayConnected(base, token, signal) {
  const url = new URL('/ws', base);
  url.protocol = base.protocol === 'https:' ? 'wss:' : 'ws:';
  if (token) url.searchParams.set('token', token);
  let told = '';
  while (!signal.aborted) {
    // Asking first also spares us the browser's growing delay after each WebSocket that fails.
    const there = await answers(base);
    if (signal.aborted) return;
    const opened = there && (await converse(base, url, signal).catch(() => false));
    const state = there && !opened ? 'refused' : 'absent';
    if (!signal.aborted && (opened || state !== told)) tellClosed((told = state));
    await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
}

/** What people type: "localhost:9090", or the URL that the bridge printed. @param {string} address */
function parseAddress(address) {
  try {
    const url = new URL(address.includes('://') ? address.replace(/^ws/i, 'http') : `http://${address}`);
    return url.protocol.startsWith('http') ? new URL(url.origin) : undefined;
  } catch {
    return undefined;
  }
}

provide({
  /** With no address it connects only to a bridge that served the page: other ports are not ours to try. */
  'bridge:connect': ({ address, token }) => {
    current?.abort();
    relayConnecting();
    socket?.close();
    const { signal } = (current = new AbortController());
    (async () => {
      const base = address ? parseAddress(address) : (await servedByBridge()) && new URL(location.origin);
      if (base) await stayConnected(base, token, signal);
      else if (!signal.aborted) tellClosed(address ? 'bad-address' : 'none');
    })();
  },
  'bridge:send': (text) => void (socket?.readyState === WebSocket.OPEN && socket.send(text)),
});

// A page that is kept for the Back button would otherwise keep control.
addEventListener('pagehide', () => socket?.close());
