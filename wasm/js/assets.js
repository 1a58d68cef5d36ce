// What cmake/pack-site.mjs put into the page, and the scripts that it left beside it.
import { provide } from './channel.js';

/** @type {Map<string, Uint8Array<ArrayBuffer>>} */
const assets = new Map();

export async function unpackAssets() {
  /** @type {NodeListOf<HTMLScriptElement>} */
  const tags = document.querySelectorAll('script[data-asset]');
  const unpack = async (/** @type {HTMLScriptElement} */ tag) => {
    const packed = atob(tag.text);
    const bytes = new Uint8Array(packed.length);
    for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    assets.set(String(tag.dataset.asset), new Uint8Array(await new Response(stream).arrayBuffer()));
    tag.remove();
  };
  await Promise.all([...tags].map(unpack));
}

/** @param {string} name */
export function asset(name) {
  const bytes = assets.get(name);
  if (!bytes) throw new Error(`the page has no asset called ${name}`);
  return bytes;
}

/**
 * Runs a script of wasm/js/later. A script tag, unlike fetch or import, also works from disk.
 * @param {string} name
 */
export function loadLater(name) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${name} is not beside the page`));
    document.head.append(
      Object.assign(document.createElement('script'), { src: name, onload: resolve, onerror }),
    );
  });
}

provide({
  'asset:read': asset,
  'asset:list': (prefix) => [...assets.keys()].filter((name) => name.startsWith(prefix)).sort(),
});
