/** A time trial's board. The game is loaded first, so that the clock counts only the solving. */

import { find, pageData, update } from "../kit/lib/dom.js";
import { drawExample } from "../kit/play/lesson.js";
import { postJson, SIGNED_OUT } from "../kit/records/outbox.js";
import { playSealed, sincePageArrived } from "../kit/sealed/play.js";
import { address } from "../kit/web/site.js";

/** Long enough to see the board come right. */
const LINGER_MILLISECONDS = 700;

const gameInfo = pageData("game");
const { slot, go } = pageData("trial");
const api = address(`games/${gameInfo.slug}/api/trials/`);
const { default: game } = await import(`../games/${gameInfo.slug}/game.js`);

/** @param {import("../kit/sealed/play.js").Go} go */
function play(go) {
  const result = address(`games/${gameInfo.slug}/trials/${go.entry}/`);
  playSealed(gameInfo, game, go, {
    finish: `${api}${go.entry}/finish/`,
    giveUp: `${api}${go.entry}/give-up/`,
    onEnd: () => setTimeout(() => location.replace(result), LINGER_MILLISECONDS),
  });
}

/** @param {HTMLElement} button */
async function start(button) {
  update(button, { disabled: true });
  update(find("span", button), { text: "Making your puzzle…" });
  const reply = await postJson(api, slot);
  if (reply?.ok) {
    find("#ready").remove();
    window.scrollTo(0, 0); // the player may have been down among the rules, and the clock is on
    return play(reply);
  }
  // A lost reply may have started a trial, which starting again would give up. A reload finds it.
  const reason = reply === SIGNED_OUT ? "You are signed out." : reply?.error;
  const text = reason ?? "The site is out of reach. Reload to see whether your clock started.";
  update(find("#start-problem"), { text, hidden: false });
  update(find("span", button), { text: "Reload" });
  update(button, { disabled: false });
  button.addEventListener("click", () => location.reload());
}

drawExample(game);
if (go) {
  play({ ...go, elapsed: go.elapsed + sincePageArrived() });
} else {
  const button = find("#start");
  button.addEventListener("click", () => start(button), { once: true });
  update(button, { disabled: false });
  button.focus({ preventScroll: true });
}
