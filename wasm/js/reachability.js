// A failed fetch does not say why. These tell the causes apart.
import { provide } from './channel.js';

async function localNetworkDenied() {
  const name = /** @type {PermissionName} */ ('local-network-access');
  const permission = await navigator.permissions?.query({ name }).catch(() => null);
  return permission?.state === 'denied';
}

provide({
  // Gives the name of a page::Readiness.
  'http:diagnose': async ({ url, barredFromHttps, timeout }) => {
    try {
      // A GET is no move, so it disturbs no game, and no-cors shows whether anything answers at all.
      const response = await fetch(url, {
        mode: 'no-cors',
        cache: 'no-store',
        signal: AbortSignal.timeout(timeout),
      });
      response.body?.cancel();
      return 'no-cors';
    } catch {
      const fromHttps = location.origin.startsWith('https:');
      if (fromHttps && barredFromHttps) return 'blocked-mixed';
      return fromHttps && (await localNetworkDenied()) ? 'blocked-local' : 'not-listening';
    }
  },
});
