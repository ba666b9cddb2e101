// Building elements. Strings only ever become text nodes.

/** @typedef {Record<string, string | number>} Attributes */

/** @template {Element} Made @param {Made} made @param {Attributes} attributes @param {(Node | string)[]} children */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** An element of a drawing. @param {string} tag @param {Attributes} attributes @param {Node[]} children */
export function shape(tag, attributes, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @type {(lines: string[]) => HTMLElement} */
export const list = (lines) => element('ul', {}, ...lines.map((line) => element('li', {}, line)));

/** An element of index.html. @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const hasTouchOnly = () => matchMedia('(hover: none)').matches;

/** Leaves unchanged text alone, so that a selection or a screen reader's place survives.
 * @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** A falsy value removes the attribute. @param {Element} target @param {string} name @param {unknown} value */
export function setAttribute(target, name, value) {
  if (!value) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/** The drawing of every mark; the style sheet shows the one that its parent's `data-` attributes name. */
export function piece() {
  return /** @type {HTMLTemplateElement} */ (find('#piece')).content.children[0].cloneNode(true);
}

/** A piece off the board. @type {(mark: string, look?: Attributes) => HTMLElement} */
export const token = (mark, look = {}) => element('span', { class: 'token', 'data-mark': mark, ...look }, piece());
