// Real DOM elements laid over the canvas, for text that people type: they keep accents, emoji, undo and paste.
import { emit, provide } from './channel.js';

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const overlay = element('overlay');
// SDL listens on the window, and would cancel what is typed here.
for (const type of ['keydown', 'keyup', 'keypress']) {
  overlay.addEventListener(type, (event) => event.stopPropagation());
}

/** Adds an element that C++ shows by its id, with ui::place_element. @param {HTMLElement} child */
export function addToOverlay(child) {
  child.style.display = 'none';
  overlay.append(child);
}

const input = Object.assign(document.createElement('input'), {
  id: 'field',
  spellcheck: false,
  autocomplete: 'off',
});
addToOverlay(input);
/** The number of the edit in progress, or 0. */
let edit = 0;

/** @param {string} how */
function endEdit(how) {
  if (edit === 0) return;
  emit('field:change', { edit, text: input.value, end: how });
  edit = 0;
  element('canvas').focus();
}

input.addEventListener('input', () => emit('field:change', { edit, text: input.value }));
// Going to another window, say to copy a URL, does not end the edit.
input.addEventListener('blur', () => document.hasFocus() && endEdit('blur'));
element('canvas').addEventListener('pointerdown', () => {
  endEdit('blur');
  element('canvas').focus();
});
input.addEventListener('keydown', (event) => {
  if (event.isComposing || !['Enter', 'Escape', 'Tab'].includes(event.key)) return;
  event.preventDefault();
  endEdit(event.key === 'Tab' && event.shiftKey ? 'back' : event.key.toLowerCase());
});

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
  'overlay:hide': (id) => {
    if (id === input.id) endEdit('blur');
    element(id).style.display = 'none';
  },
  'field:edit': ({ number, text, label, placeholder, limit }) => {
    edit = number;
    Object.assign(input, { value: text, placeholder, maxLength: limit, ariaLabel: label });
    input.focus();
    input.select();
  },
});
