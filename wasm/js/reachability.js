// A failed fetch does not say why. These tell the causes apart.
import { provide } from './channel.js';

async function localNetworkDenied() {
  const name = /** @type {PermissionName} */ ('local-network-access');
  const permission = await navigator.permissions?.query({ name }).catch(() => null);
  return permission?.state === 'denied';
}

/**
 * A GET is no move, so it disturbs no game. With no-cors it shows whether anything answers at all.
 * @param {string} url @param {RequestMode} mode
 */
const answers = (url, mode) =>
  fetch(url, { mode, cache: 'no-store', signal: AbortSignal.timeout(2000) }).then(
    (response) => (response.body?.cancel().catch(() => {}), true),
    () => false,
  );

provide({
  // Gives the name of a page::Readiness.
  'http:diagnose': async ({ url, barredPort, barredFromHttps }) => {
    if (barredPort) return 'blocked-port';
    if (await answers(url, 'no-cors')) return (await answers(url, 'cors')) ? 'crashed' : 'no-cors';
    const fromHttps = location.origin.startsWith('https:');
    if (fromHttps && barredFromHttps) return 'blocked-mixed';
    return fromHttps && (await localNetworkDenied()) ? 'blocked-local' : 'not-listening';
  },
});
