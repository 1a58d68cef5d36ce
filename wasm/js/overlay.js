// Real DOM elements laid over the canvas, for text that people type: they keep accents, emoji, undo and paste.
import { provide } from './channel.js';

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Whether keys that go there are text, and not the page's. @param {EventTarget | null} target */
export const takesText = (target) =>
  target instanceof Element && target.closest('#overlay, .field > input') !== null;

/** Gives the keys back to the page. */
export const focusPage = () => element('page').focus({ preventScroll: true });

const overlay = element('overlay');
// SDL listens on the window, and would cancel what is typed here.
for (const type of ['keydown', 'keyup', 'keypress']) {
  element('page').addEventListener(type, (event) => takesText(event.target) && event.stopPropagation());
}
element('canvas').addEventListener('pointerdown', focusPage);

/** Adds an element that C++ shows by its id, with ui::place_element. @param {HTMLElement} child */
export function addToOverlay(child) {
  child.style.display = 'none';
  overlay.append(child);
}

provide({
  'overlay:place': ({ id, x, y, width, height, zoom, clip }) => {
    Object.assign(element(id).style, {
      display: '',
      left: `${x * zoom}px`,
      top: `${y * zoom}px`,
      width: `${width}px`,
      height: `${height}px`,
      transform: `scale(${zoom})`,
      clipPath: `inset(${clip.join('px ')}px)`,
    });
  },
  'overlay:hide': (id) => void (element(id).style.display = 'none'),
});
