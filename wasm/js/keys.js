import { emit } from './channel.js';

/** Call it before SDL starts, which would otherwise swallow the browser's own shortcuts. */
export function listenToKeys() {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.target instanceof Element && event.target.closest('#overlay')) return;
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    const down = event.type === 'keydown';
    if (down && shortcut && event.key === 'z') emit('key:undo');
    if (down && (shortcut || /^F\d+$/.test(event.key))) return event.stopImmediatePropagation();
    const { key = '', code = '', repeat, timeStamp } = event;
    emit('key', { key, code, down, repeat, time: timeStamp });
  };
  addEventListener('keydown', onKey, true);
  addEventListener('keyup', onKey, true);
  addEventListener('focus', () => emit('window:focus', true));
  addEventListener('blur', () => emit('window:focus', false));
}
