// Builds elements. Text only ever enters the page as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * An element that the page's HTML is known to hold.
 * @template {Element} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks ${selector}.`);
  return /** @type {Kind} */ (found);
}

/**
 * A screen reader would repeat a live region that was given the same text again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @type {Map<Element, Node[]>} */
const postponed = new Map();

/**
 * Replaces what an element holds. While the pointer or the keyboard is on one of its controls the change
 * waits, so that a live list never moves another control under a click.
 * @param {Element} target
 * @param {Node[]} children
 */
export function fill(target, children) {
  const pointed = matchMedia('(hover: hover)').matches ? ':hover, ' : '';
  const inUse = target.querySelector(`:is(a, button):is(${pointed}:active, :focus-visible)`);
  postponed.delete(target);
  if (inUse) postponed.set(target, children);
  else target.replaceChildren(...children);
}

/** For after an act of the user's, whose outcome should be seen at once. */
export function fillPostponed() {
  for (const [target, children] of postponed) target.replaceChildren(...children);
  postponed.clear();
}

for (const type of ['pointerout', 'focusout']) {
  addEventListener(type, () => setTimeout(() => [...postponed].forEach((entry) => fill(...entry))));
}
