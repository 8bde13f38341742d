/** Making and changing elements. Text only ever goes in as text, never as markup. */

/**
 * An attribute that is null or false is left off. The key `text` sets the element's text.
 * @typedef {Record<string, string | number | boolean | null>} Attributes
 */

/**
 * Set attributes, touching only those that differ, so that a move repaints no more than it must.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function update(element, attributes) {
  for (const name in attributes) {
    const value = attributes[name];
    const wanted = value === null || value === false ? null : String(value === true ? "" : value);
    if (name === "text") {
      if (element.textContent !== (wanted ?? "")) element.textContent = wanted;
    } else if (element.getAttribute(name) !== wanted) {
      if (wanted === null) element.removeAttribute(name);
      else element.setAttribute(name, wanted);
    }
  }
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  update(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  update(element, attributes);
  element.append(...children);
  return element;
}

/**
 * Find an element that the page's template is known to have.
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {Found}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {Found} */ (element);
}

/**
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {Found[]}
 */
export function findAll(selector, within = document) {
  return /** @type {Found[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Read the JSON that the server left in a `<script type="application/json">`.
 * @param {string} id
 */
export function pageData(id) {
  return JSON.parse(find(`#${id}`).textContent ?? "");
}
