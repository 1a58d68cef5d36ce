// A failed fetch does not say why. These tell the causes apart.
import { provide } from './channel.js';

/** The Fetch standard's "bad ports", which browsers never connect to. */
const badPorts = new Set([
  1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102, 103, 104,
  109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465, 512, 513, 514, 515,
  526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993, 995, 1719, 1720, 1723, 2049,
  3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
]);

async function localNetworkDenied() {
  const name = /** @type {PermissionName} */ ('local-network-access');
  const permission = await navigator.permissions?.query({ name }).catch(() => null);
  return permission?.state === 'denied';
}

provide({
  // Gives the name of a page::Readiness.
  'http:diagnose': async ({ url, loopback, timeout }) => {
    const { port, protocol } = new URL(url);
    if (badPorts.has(Number(port))) return 'blocked-port';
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
      if (fromHttps && protocol === 'http:' && !loopback) return 'blocked-mixed';
      return fromHttps && (await localNetworkDenied()) ? 'blocked-local' : 'not-listening';
    }
  },
});
