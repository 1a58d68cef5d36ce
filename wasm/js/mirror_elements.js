// The element that stands for each kind of node in the mirror.

/**
 * @typedef {object} MirrorNode As wasm/ui/mirror.cpp writes it. Boxes are x, y, width and height, in CSS pixels.
 * @property {string} role
 * @property {string} name
 * @property {number[]} box
 * @property {number} [key] Lasts while a control, or a group's first control, is drawn.
 * @property {string} [id] Only a control has one.
 * @property {number[]} [clip] The part of its pane that is in view.
 * @property {string} [value]
 * @property {string} [description]
 * @property {string} [placeholder]
 * @property {boolean} [disabled]
 * @property {boolean} [on]
 * @property {number} [now]
 * @property {number} [min]
 * @property {number} [max]
 * @property {MirrorNode[]} [children]
 */

/** @type {Record<string, string>} The attribute that holds a node's `on`. */
const states = {
  button: 'aria-pressed',
  checkbox: 'aria-checked',
  combobox: 'aria-expanded',
  option: 'aria-selected',
  radio: 'aria-checked',
  tab: 'aria-selected',
};
const wordRoles = ['text', 'heading', 'cell', 'columnheader'];
const openList = 'open-list';

/** The part that has the role: a field is a frame around its input. @param {HTMLElement} element */
export const partOf = (element) =>
  element.classList.contains('field') ? /** @type {HTMLElement} */ (element.firstElementChild) : element;

/** @param {MirrorNode} node */
export function makeElement({ role, id }) {
  const element = document.createElement(role === 'slider' ? 'input' : role === 'text' ? 'p' : 'div');
  if (role === 'textbox') {
    element.className = 'field';
    element.tabIndex = -1;
    const plain = { spellcheck: false, autocomplete: 'off', autocapitalize: 'off' };
    element.append(Object.assign(document.createElement('input'), plain));
  } else if (role === 'slider') {
    element.setAttribute('type', 'range');
  } else if (role !== 'text') {
    element.setAttribute('role', role);
    if (id !== undefined) element.tabIndex = 0;
  }
  if (role === 'heading') element.setAttribute('aria-level', '2');
  if (role === 'listbox') element.id = openList;
  return element;
}

/** @param {Element} element @param {string} name @param {string | number | boolean | undefined} value */
function setAttribute(element, name, value) {
  if (value === undefined || value === '') return element.removeAttribute(name);
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @param {HTMLElement} element @param {MirrorNode} node */
function place({ style }, { role, box: [x, y, width, height], clip }) {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  if (role !== 'textbox' || !clip) return;
  style.clipPath = `inset(${Math.max(0, clip[1] - y)}px 0 ${Math.max(0, y + height - clip[1] - clip[3])}px)`;
}

/**
 * @param {HTMLElement} element @param {MirrorNode} node
 * @param {MirrorNode | undefined} before what it last stood for
 * @param {boolean} typing whether its text is the person's for now
 */
export function fillElement(element, node, before, typing) {
  const { role, name, value = '', children } = node;
  const part = partOf(element);
  if (`${node.box} ${node.clip}` !== `${before?.box} ${before?.clip}`) place(element, node);
  element.classList.toggle('leaf', !children);
  setAttribute(element, 'data-id', node.id);
  setAttribute(part, 'aria-label', wordRoles.includes(role) ? undefined : name);
  setAttribute(part, 'aria-description', node.description);
  setAttribute(part, 'aria-disabled', node.disabled);
  if (role in states) setAttribute(part, states[role], node.on);
  if (role === 'combobox') setAttribute(part, 'aria-controls', node.on ? openList : undefined);

  if (part instanceof HTMLInputElement) {
    const slider = role === 'slider';
    const attributes = slider
      ? { min: node.min, max: node.max, 'aria-valuetext': value }
      : { placeholder: node.placeholder, maxlength: node.max, readonly: node.disabled };
    for (const [attribute, content] of Object.entries(attributes)) setAttribute(part, attribute, content);
    const text = slider ? String(node.now) : value;
    if (!typing && part.value !== text) part.value = text;
  } else if (!children) {
    const text = wordRoles.includes(role) ? name : role === 'combobox' ? value : '';
    if (part.textContent !== text || before?.children) part.textContent = text;
    if (role === 'button') setAttribute(part, 'aria-label', value ? `${name}: ${value}` : name);
  }
}

/** A control's value as a screen reader would find it, with "on" or "off" for a state. @param {HTMLElement} part */
export function valueOf(part) {
  if (part instanceof HTMLInputElement) return part.getAttribute('aria-valuetext') ?? part.value;
  const role = part.getAttribute('role') ?? '';
  const state = role === 'combobox' ? null : part.getAttribute(states[role]);
  return state === null ? part.textContent : state === 'true' ? 'on' : 'off';
}
