"""The Dailies page."""

from typing import Any

from flask import Blueprint, Response, render_template

from uo import daily, overview
from uo.catalog import daily_games
from uo.refusal import Unknown
from uo.web.declared import for_script
from uo.web.keeping import kept_for_guests
from uo.web.reading import day_arg
from uo.web.sessions import player, visitor
from uo.web.templating import page_or_partial

blueprint = Blueprint("dailies", __name__, url_prefix="/dailies")


@blueprint.get("/")
@kept_for_guests
def index() -> Response:
    return page_or_partial(
        "dailies/index.html",
        "dailies/_today.html",
        overview=overview.of_day(daily.today(), visitor()),
        state_words=overview.STATE_WORDS,
    )


@blueprint.get("/print/")
def printout() -> str:
    """Lay out today's pencil puzzles, or with `?day=` an earlier day's."""
    day = day_arg() or daily.today()
    games = [game for game in daily_games(day) if game.suits_pencil]
    if day > daily.today() or not games:
        raise Unknown("There are no puzzles to print for that day.")
    declared = [for_script(game) for game in games]
    return render_template("dailies/print.html", games=games, declared=declared)


@blueprint.get("/api/log/")
def log() -> dict[str, Any]:
    user = player()
    return {"ok": True, "user": user.id, **overview.solve_log(user, daily.today())}
