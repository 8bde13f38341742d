"""The page that a game is played on. Its script chooses the puzzle, from the address."""

from typing import Any

from flask import render_template

from uo import daily
from uo.declaration import Game
from uo.play import referee
from uo.puzzles import schedule
from uo.puzzles.schedule import Scheduled
from uo.web.game_info import todays_game_info
from uo.web.reading import day_arg
from uo.web.sessions import visitor


def play(game: Game) -> str:
    day = day_arg()
    # A day that is asked for is refused if it has no daily, or none yet.
    dailies = (
        schedule.dailies_on(game, day) if day else schedule.dailies_if_any(game, daily.today())
    )
    game_info = todays_game_info(game) | {"finished": _finished(game, dailies)}
    return render_template("games/play.html", game_info=game_info)


def _finished(game: Game, dailies: list[Scheduled]) -> dict[str, Any]:
    """Give the player's results on these dailies by code, since a browser may not know of them."""
    user = visitor()
    return {
        each.name.code: {"outcome": result.outcome, "seconds": result.seconds}
        for each in dailies
        if user and (result := referee.earlier_result(user, game, each.identity))
    }
