/** On a members-only site, a browser with nobody signed in keeps no offline copy. */

import { address } from "../kit/web/site.js";

const scope = address("");

if (navigator.serviceWorker) {
  const registration = await navigator.serviceWorker.getRegistration(scope);
  // This waits for an install that is under way, which would fill the caches again.
  if (registration?.scope === scope) await registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(`uo ${scope} `));
  await Promise.all(ours.map((name) => caches.delete(name)));
}
