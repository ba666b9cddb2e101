// Building elements. Strings only ever become text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} [attributes] @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @type {(label: string, action: () => unknown, style?: string) => HTMLButtonElement} */
export function button(label, action, style = '') {
  const made = element('button', { type: 'button', class: `button ${style}` }, label);
  made.onclick = action;
  return made;
}

/** An element of index.html. @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const hasTouchOnly = () => matchMedia('(hover: none)').matches;

/** Leaves unchanged text alone, so that a selection or a screen reader's place survives.
 * @type {(node: Node, text: string) => void} */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(target: Element, name: string, value: unknown) => void} A falsy value removes the attribute. */
export function setAttribute(target, name, value) {
  if (!value) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/** The drawing of every mark; the style sheet shows the one that its parent's `data-` attributes name. */
export function piece() {
  return /** @type {HTMLTemplateElement} */ (find('#piece')).content.children[0].cloneNode(true);
}

/** @type {(mark: string, look?: Record<string, string>) => HTMLElement} A piece off the board. */
export const token = (mark, look = {}) => element('span', { class: 'token', 'data-mark': mark, ...look }, piece());

/** @type {(name: string, ...children: (Node | string)[]) => void} Replaces the screen. */
export function show(name, ...children) {
  document.body.dataset.screen = name;
  find('main').replaceChildren(...children);
}

/** @type {(title: string, text: string, ...choices: HTMLElement[]) => void} */
export function showNotice(title, text, ...choices) {
  const heading = element('h1', { tabindex: '-1' }, title);
  const home = element('a', { class: 'button quiet', href: './' }, 'Home');
  show('notice', token('o', { 'data-leaving': '' }), heading, element('p', {}, text), ...choices, home);
  heading.focus();
}
