/** Making one drawing the same as another, with as few changes as will do. */

import { update } from "../lib/dom.js";

/**
 * @param {ChildNode} copy
 * @param {ChildNode} original
 */
function mirror(copy, original) {
  if (copy instanceof Element && original instanceof Element && canBecome(copy, original)) {
    mirrorAttributes(copy, original);
    mirrorChildren(copy, original);
  } else {
    copy.replaceWith(original.cloneNode(true));
  }
}

/**
 * The content security policy lets a `style` be cloned, but not set.
 * @param {Element} copy
 * @param {Element} original
 */
function canBecome(copy, original) {
  return (
    copy.tagName === original.tagName &&
    copy.getAttribute("style") === original.getAttribute("style")
  );
}

/**
 * @param {Element} copy
 * @param {Element} original
 */
function mirrorAttributes(copy, original) {
  const names = [...copy.getAttributeNames(), ...original.getAttributeNames()];
  update(copy, Object.fromEntries(names.map((name) => [name, original.getAttribute(name)])));
}

/**
 * Change the children of `copy` until they equal those of `original`. Those that are equal at
 * either end are passed over, so one more or fewer shifts no others.
 * @param {Element} copy
 * @param {Element} original
 */
export function mirrorChildren(copy, original) {
  const [had, wanted] = [[...copy.childNodes], [...original.childNodes]];
  /** @type {ChildNode | null} */
  let after = null;
  while (had.at(-1)?.isEqualNode(wanted.at(-1) ?? null)) {
    after = had.pop() ?? null;
    wanted.pop();
  }
  for (const [place, child] of wanted.entries()) {
    if (!had[place]) copy.insertBefore(child.cloneNode(true), after);
    else if (!had[place].isEqualNode(child)) mirror(had[place], child);
  }
  for (const spare of had.slice(wanted.length)) spare.remove();
}
