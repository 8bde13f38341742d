/** Handing a result to a friend, by the best means that the browser has. */

import { find, html } from "../lib/dom.js";

const COPIED_MILLISECONDS = 2000;

/**
 * The end of a shared result: the site's name, if its host has given it one, over the link.
 * @param {string} link
 */
export function signed(link) {
  const { siteName } = document.documentElement.dataset;
  return siteName ? `${siteName}\n${link}` : link;
}

/**
 * Use the share sheet, else the clipboard, else show the text selected. Plain HTTP has neither
 * of the first two.
 * @param {string} text
 * @param {HTMLElement} button Its `<span>` says when the text was copied.
 */
export async function share(text, button) {
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    sayCopied(find("span", button));
  } catch {
    showSelected(text, button.parentElement ?? button);
  }
}

/** @param {HTMLElement} label */
function sayCopied(label) {
  label.dataset.name ??= label.textContent ?? "";
  label.ariaLive = "polite";
  label.textContent = "Copied";
  setTimeout(() => label.replaceChildren(label.dataset.name ?? ""), COPIED_MILLISECONDS);
}

/**
 * @param {string} text
 * @param {HTMLElement} after
 */
function showSelected(text, after) {
  document.querySelector(".share-text")?.remove();
  const rows = text.split("\n").length + 1;
  const attributes = { class: "share-text", readonly: true, rows, "aria-label": "Text to copy" };
  const box = html("textarea", attributes, text);
  after.after(box);
  box.focus();
  box.select();
}
