"""The Dailies page."""

from typing import Any

from flask import Blueprint, Response, render_template

from uo import daily
from uo.lib.refusal import Unknown
from uo.puzzles import schedule
from uo.scoring import day_overview
from uo.web.game_info import todays_game_info
from uo.web.page_cache import cached_for_guests
from uo.web.reading import day_arg
from uo.web.sessions import player, visitor
from uo.web.templating import page_or_partial

blueprint = Blueprint("dailies", __name__, url_prefix="/dailies")


@blueprint.get("/")
@cached_for_guests
def index() -> Response:
    return page_or_partial(
        "dailies/index.html",
        "dailies/_today.html",
        overview=day_overview.of_day(daily.today(), visitor()),
        state_words=day_overview.STATE_WORDS,
    )


@blueprint.get("/print/")
def printout() -> str:
    """Lay out today's pencil puzzles, or with `?day=` an earlier day's."""
    day = day_arg() or daily.today()
    games = [game for game in schedule.games_on(day) if game.suits_pencil]
    if day > daily.today() or not games:
        raise Unknown("There are no puzzles to print for that day.")
    game_info = [todays_game_info(game) for game in games]
    return render_template("dailies/print.html", games=games, game_info=game_info)


@blueprint.get("/api/log/")
def log() -> dict[str, Any]:
    user = player()
    return {"ok": True, "user": user.id, **day_overview.solve_log(user, daily.today())}
