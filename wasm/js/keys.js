import { emit } from './channel.js';
import { takesText } from './overlay.js';

/** Call it before SDL starts, which would otherwise swallow the browser's own shortcuts. */
export function listenToKeys() {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (takesText(event.target)) return;
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    const down = event.type === 'keydown';
    if (down && shortcut && event.key === 'z') emit('key:undo');
    if (down && (shortcut || /^F\d+$/.test(event.key))) return event.stopImmediatePropagation();
    const { key = '', code = '', repeat, timeStamp } = event;
    emit('key', { key, code, down, repeat, time: timeStamp });
  };
  addEventListener('keydown', onKey, true);
  addEventListener('keyup', onKey, true);
  // With Ctrl, the wheel is the browser's zoom.
  addEventListener('wheel', (event) => event.ctrlKey && event.stopImmediatePropagation(), true);
  addEventListener('focus', () => emit('window:focus', true));
  addEventListener('blur', () => emit('window:focus', false));
}
