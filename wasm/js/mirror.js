// Keeps an unseen element for each control and text that is drawn, and tells wasm/ui/mirror.cpp what is done to it.
import { emit, provide } from './channel.js';
import { fillElement, makeElement, partOf, valueOf } from './mirror_elements.js';
import { element, focusPage, takesText } from './overlay.js';

/** @typedef {import('./mirror_elements.js').MirrorNode} MirrorNode */

const root = element('mirror');
/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {WeakMap<Element, MirrorNode>} */
const nodes = new WeakMap();
/** @type {Map<number, HTMLElement>} By key. */
const controls = new Map();
/** The key of the control that the page outlines, or 0. */
let outlined = 0;
/** Set while this file moves the focus, which C++ then need not hear of. */
let following = false;
/** @type {HTMLElement | undefined} The field that is being typed in. */
let typing;

/** @param {EventTarget | null} target */
const controlAt = (target) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest('#mirror [data-id]') : null);

/** @param {HTMLElement} control @param {string} what @param {number} [value] */
const act = (control, what, value = 0) => emit('mirror:act', { key: nodes.get(control)?.key, what, value });

/** @param {() => void} move */
function quietly(move) {
  const before = following;
  following = true;
  move();
  following = before;
}

/** @param {HTMLElement} target */
const focus = (target) => quietly(() => target.focus({ preventScroll: true }));

/** @param {string} end how the edit ended, or nothing while it goes on */
function reportTyping(end) {
  if (!typing) return;
  const { value: text } = /** @type {HTMLInputElement} */ (partOf(typing));
  emit('field:change', { key: nodes.get(typing)?.key, text, end });
  if (!end) return;
  typing.classList.remove('typing');
  typing = undefined;
}

root.addEventListener('focusin', ({ target }) => {
  const control = controlAt(target);
  if (!control || control === typing) return;
  reportTyping('blur');
  if (takesText(target)) (typing = control).classList.add('typing');
  if (!following) act(control, 'focus');
});
// Going to another window, say to copy a URL, does not end the edit.
root.addEventListener('focusout', () => !following && document.hasFocus() && reportTyping('blur'));
element('canvas').addEventListener('pointerdown', () => reportTyping('blur'));

root.addEventListener('click', ({ target }) => {
  const control = controlAt(target);
  if (!control || control === typing || nodes.get(control)?.role === 'slider') return;
  reportTyping('blur');
  if (document.activeElement !== control) focus(control);
  act(control, 'press');
});

root.addEventListener('input', ({ target }) => {
  const control = controlAt(target);
  if (control === typing) return reportTyping('');
  if (control instanceof HTMLInputElement) act(control, 'set', control.valueAsNumber);
});

root.addEventListener('keydown', (event) => {
  const field = typing;
  if (!field || event.isComposing || !['Enter', 'Escape', 'Tab'].includes(event.key)) return;
  event.preventDefault();
  reportTyping(event.key === 'Tab' && event.shiftKey ? 'back' : event.key.toLowerCase());
  // The field's frame keeps a screen reader's place, and leaves the keys to the page.
  focus(field);
});

/**
 * Gives `parent` an element for each node, and keeps those that it can.
 * @param {HTMLElement} parent @param {string} path @param {MirrorNode[]} children
 * @param {Map<string, HTMLElement>} kept
 */
function mirror(parent, path, children, kept) {
  const wanted = children.map((node) => {
    const stem = `${node.key ?? path}/${node.role}`;
    let name = stem;
    for (let count = 1; kept.has(name); count++) name = `${stem}${count}`;
    const child = elements.get(name) ?? makeElement(node);
    kept.set(name, child);
    if (node.id !== undefined) controls.set(node.key ?? 0, child);
    fillElement(child, node, nodes.get(child), child === typing);
    nodes.set(child, node);
    if (node.children) mirror(child, name, node.children, kept);
    return child;
  });
  const stays = new Set(/** @type {Node[]} */ (wanted));
  for (const child of [...parent.childNodes]) if (!stays.has(child)) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** @param {{ nodes: MirrorNode[], zoom: number, focus: number, typing: number }} frame */
function show(frame) {
  const active = /** @type {HTMLElement} */ (document.activeElement);
  const kept = new Map();
  controls.clear();
  root.style.setProperty('--zoom', String(frame.zoom));
  quietly(() => mirror(root, '', frame.nodes, kept));
  elements = kept;
  if (!typing?.isConnected) typing = undefined;
  // An element loses the focus when it moves.
  if (document.activeElement !== active) active.isConnected ? focus(active) : focusPage();

  const field = controls.get(frame.typing);
  const newlyOutlined = frame.focus !== outlined && controls.get(frame.focus);
  if (frame.focus === 0 || newlyOutlined) outlined = frame.focus;
  if (field) {
    focus(partOf(field));
    /** @type {HTMLInputElement} */ (partOf(field)).select();
  } else if (newlyOutlined && !takesText(document.activeElement)) {
    focus(newlyOutlined);
  }
}

/** The controls by their ids, read back from their elements. */
export function mirroredControls() {
  const entries = [...controls.values()].map((control) => {
    const { key, clip = [0, 0, 0, 0] } = /** @type {MirrorNode} */ (nodes.get(control));
    const part = partOf(control);
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = y + height / 2;
    const facts = {
      role: part.getAttribute('role') ?? (part === control ? 'slider' : 'textbox'),
      label: part.getAttribute('aria-label'),
      value: valueOf(part),
      enabled: !part.hasAttribute('aria-disabled'),
      focused: key === outlined && control.contains(document.activeElement),
      scroll: middle < clip[1] + 2 && y < clip[1] ? -1 : middle > clip[1] + clip[3] - 2 ? 1 : 0,
      paneY: clip[1] + clip[3] / 2,
    };
    return [control.dataset.id, { x, y, width, height, ...facts }];
  });
  return Object.fromEntries(entries);
}

const decoder = new TextDecoder();
provide({ 'mirror:show': (_, bytes) => show(JSON.parse(decoder.decode(bytes))) });
