/** A sealed puzzle whose clock is running. When it ends, the page that `after` names takes over. */

import { pageData } from "../kit/lib/dom.js";
import { drawExample } from "../kit/play/lesson.js";
import { playSealed, sincePageArrived } from "../kit/sealed/play.js";

const gameInfo = pageData("game");
const { go, finish, giveUp, after } = pageData("sealed");
const { default: game } = await import(`../games/${gameInfo.slug}/game.js`);

const elapsed = go.elapsed + sincePageArrived();

drawExample(game);
playSealed(
  gameInfo,
  game,
  { ...go, elapsed },
  { finish, giveUp, onEnd: () => location.replace(after) },
);
