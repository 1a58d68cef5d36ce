// The services of the Pads screen.
import { emit, provide } from '../channel.js';
import { takesText } from '../overlay.js';
import './bridge.js';
import './music.js';
import './serial.js';

addEventListener('pagehide', () => emit('page:leaving'));

provide({
  // A rig that types its presses is heard only while the page, and no field in it, has the focus.
  'pads:hears-keys': () => document.hasFocus() && !takesText(document.activeElement),
  'pads:today': () => {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },
});
