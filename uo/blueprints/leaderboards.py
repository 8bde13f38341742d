"""Every game's leaderboards at a glance."""

from datetime import date
from typing import NamedTuple

from flask import Blueprint, render_template

from uo import daily
from uo.declaration import Game
from uo.games import days_off, registry
from uo.puzzles import schedule
from uo.scoring import leaderboards
from uo.scoring.summaries import standings
from uo.web.sessions import visitor

blueprint = Blueprint("leaderboards", __name__)


class Podium(NamedTuple):
    game: Game
    about: str
    page: leaderboards.Page | None
    """None for a void daily."""


@blueprint.get("/leaderboards/")
def index() -> str:
    today = daily.today()
    podiums = [_podium(game, today) for game in registry.puzzle_games().values()]
    return render_template("leaderboards.html", podiums=podiums)


def _podium(game: Game, today: date) -> Podium:
    """Show what a game's own leaderboards open on: today's daily, or else its best times."""
    if dailies := schedule.dailies_if_any(game, today):
        shown = schedule.featured(dailies)
        assert shown.id is not None
        about, board = f"Today · {shown.label}", standings.days_leaderboard(shown.id)
    else:
        slot = schedule.opening_slot(game)
        about = f"Best times · {game.label(slot)}"
        board = standings.leaderboard(game, standings.Kind.TIMES, slot.key)
    is_void = days_off.calendar().is_void(game.slug, today)
    return Podium(game, about, None if is_void else leaderboards.page_of(board, 1, visitor()))
