/** Living in a frame on another site's page. `resize.js` is the other end. */

import { find } from "../lib/dom.js";

/** How much of the board must be on the screen for its timer to run. */
const SHARE_IN_SIGHT = 0.25;

/** The height is no secret, and the CSP has already chosen who may be listening. */
export function reportHeight() {
  const report = () => {
    const uoHeight = Math.ceil(document.body.getBoundingClientRect().height);
    window.parent.postMessage({ uoHeight }, "*");
  };
  new ResizeObserver(report).observe(document.body);
  window.addEventListener("message", ({ data }) => data === "uoHeight?" && report());
}

/**
 * Reading the rest of the page costs no time. A pause that the player chose stays.
 * @param {{paused: boolean, toggle: () => void}} pause
 */
export function pauseOutOfSight(pause) {
  let isOurPause = false;
  /** @type {IntersectionObserverCallback} */
  const follow = (entries) => {
    const isInSight = entries[entries.length - 1].intersectionRatio >= SHARE_IN_SIGHT;
    if (isInSight) {
      if (isOurPause && pause.paused) pause.toggle();
      isOurPause = false;
    } else if (!pause.paused) {
      pause.toggle();
      isOurPause = true;
    }
  };
  new IntersectionObserver(follow, { threshold: SHARE_IN_SIGHT }).observe(find(".play"));
}
