import game from "../../../uo/static/games/sudoku/game.js";
import * as support from "../../support/hints.js";

export const hintsFor = (made) => support.hintsFor(game, made);
