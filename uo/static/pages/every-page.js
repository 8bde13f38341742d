/** On any page: let go of a signed-out account, install the app, and send what is waiting. */

import { keysFrom } from "../kit/lib/storage.js";
import { lastUser, userId } from "../kit/web/site.js";

const HEAD_START_MILLISECONDS = 1000;

if (keysFrom("uo:").some((key) => key.includes("@") && !key.endsWith(`@${userId}`))) {
  import("../kit/attempts/leaving.js").then((it) => it.forgetOthersPlay());
}

if (navigator.serviceWorker && document.querySelector("link[rel=manifest]")) {
  // The page that was asked for has the network to itself at first.
  const install = () => import("../kit/offline/install.js").catch(() => {});
  window.addEventListener("load", () => setTimeout(install, HEAD_START_MILLISECONDS));
}

if (lastUser() !== userId) (await import("../kit/records/leaving.js")).handOverTo(userId);
if (userId) await import("./signed-in.js");
