/** Installing the service worker, and keeping it current while a page stays open. */

import { address } from "../web/site.js";

const FIRST_RETRY_MILLISECONDS = 2000;
const RECHECK_MILLISECONDS = 10 * 60_000;
const WORKER = address("service-worker.js");

let nextCheck = 0;

/** Look for a new worker, and tell whether the newest is now installed. */
async function update() {
  const registration = await navigator.serviceWorker.register(WORKER);
  await registration.update();
  const { installing, waiting, active } = registration;
  // The browser updates by itself too, so the newest may have spoken before this page listened.
  if (!installing && !waiting) active?.postMessage("Which version?");
  if (!installing) return true;
  await new Promise((settle) => installing.addEventListener("statechange", settle));
  return installing.state !== "redundant";
}

/** A failure is soon retried, since a browser says that it is online before it really is. */
async function check(retryDelay = FIRST_RETRY_MILLISECONDS) {
  const isCurrent = await update().catch(() => false);
  clearTimeout(nextCheck);
  nextCheck = isCurrent
    ? setTimeout(check, RECHECK_MILLISECONDS)
    : setTimeout(check, retryDelay, Math.min(2 * retryDelay, RECHECK_MILLISECONDS));
}

navigator.serviceWorker.onmessage = async ({ data, source }) => {
  // Until this site's worker is installed, that of a site above it has charge of the page.
  if (!(source instanceof ServiceWorker) || source.scriptURL !== WORKER) return;
  if (!import.meta.url.includes(data.version)) (await import("./update.js")).offerUpdate();
};
window.addEventListener("online", () => check());
document.addEventListener("visibilitychange", () => document.hidden || check());
check();
