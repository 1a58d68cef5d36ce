// Small services of the browser: storage, the clipboard, the screen reader, the screen itself.
import { emit, provide } from './channel.js';
import { element } from './overlay.js';

/** @type {Set<string>} */
const keepingAwake = new Set();
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let wakeLock;

/** The browser drops the lock whenever the tab is hidden, so it is taken again on return. */
function renewWakeLock() {
  wakeLock?.then((lock) => lock?.release());
  const wanted = keepingAwake.size > 0 && !document.hidden;
  wakeLock = wanted ? navigator.wakeLock?.request('screen').catch(() => null) : undefined;
}
document.addEventListener('visibilitychange', renewWakeLock);

addEventListener('storage', ({ key }) => emit(`storage:${key}:changed`));
addEventListener('hashchange', () => emit('screen:show', location.hash.slice(1)));

/** Which click of a quick run the last one was: 2 for the second of a double click. */
let clickCount = 0;
addEventListener('mousedown', ({ detail }) => (clickCount = detail), true);
let lastTap = -Infinity;
addEventListener(
  'touchend',
  ({ timeStamp }) => {
    clickCount = timeStamp - lastTap < 300 ? 2 : 1;
    lastTap = timeStamp;
  },
  true,
);

const touchScreen = matchMedia('(pointer: coarse)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
for (const query of [touchScreen, reducedMotion]) query.addEventListener('change', () => emit('page:media'));

/** The Clipboard API is missing on a plain http page that is not on loopback. @param {string} text */
function copyBySelection(text) {
  const area = Object.assign(document.createElement('textarea'), { value: text, className: 'spoken' });
  document.body.append(area);
  const focused = document.activeElement;
  area.select();
  document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
}

provide({
  'storage:get': (key) => {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  'storage:set': ({ key, text }) => {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  },
  'clipboard:write': (text) => {
    if (!navigator.clipboard) return copyBySelection(text);
    navigator.clipboard.writeText(text).catch(() => copyBySelection(text));
  },
  'speak:status': (text) => {
    const status = element('status');
    status.append(Object.assign(document.createElement('p'), { textContent: text }));
    if (status.children.length > 10) status.firstElementChild?.remove();
  },
  'pointer:clicks': () => clickCount,
  'page:media': () => ({ touch: touchScreen.matches, reducedMotion: reducedMotion.matches }),
  'page:facts': () => ({
    languages: navigator.languages,
    fromDisk: location.protocol === 'file:',
    secure: isSecureContext,
    screen: location.hash.slice(1),
    cores: navigator.hardwareConcurrency ?? 2,
  }),
  'page:language': (code) => void (document.documentElement.lang = code),
  'page:screen': (name) => history.replaceState(null, '', `#${name}`),
  'page:open': (url) => void open(url, '_blank', 'noopener'),
  'page:awake': ({ reason, awake }) => {
    if (keepingAwake.has(reason) === awake) return;
    keepingAwake[awake ? 'add' : 'delete'](reason);
    renewWakeLock();
  },
  'page:fullscreen': (wanted) => {
    if (wanted === Boolean(document.fullscreenElement)) return;
    (wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
  },
});
