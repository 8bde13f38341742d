"""A game's Stats page. For a guest, its script fills in the browser's results."""

from flask import Response

from uo import daily
from uo.declaration import Game
from uo.puzzles import schedule
from uo.scoring.stats import last_slot, panel
from uo.web.reading import slot_arg
from uo.web.sessions import visitor
from uo.web.templating import page_or_partial


def stats(game: Game) -> Response:
    user, opening = visitor(), schedule.opening_slot(game)
    slot = slot_arg(game, (last_slot(user, game) if user else None) or opening)
    return page_or_partial(
        "games/stats.html",
        "games/_stats.html",
        is_todays=game.has_daily and slot == opening,
        **panel(game, slot, user, daily.today()),
    )
