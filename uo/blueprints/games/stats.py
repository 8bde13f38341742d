"""A game's Stats page. Its script joins in what only the browser's log knows."""

from flask import Response

from uo import daily, schedule
from uo.declaration import Game
from uo.stats import panel
from uo.web.reading import slot_arg
from uo.web.sessions import visitor
from uo.web.templating import page_or_partial


def stats(game: Game) -> Response:
    opening = schedule.opening_slot(game)
    slot = slot_arg(game, opening)
    return page_or_partial(
        "games/stats.html",
        "games/_stats.html",
        is_todays=game.has_daily and slot == opening,
        **panel(game, slot, visitor(), daily.today()),
    )
