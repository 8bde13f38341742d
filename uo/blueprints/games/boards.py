"""A game's boards."""

from flask import Response, request

from uo import daily, schedule
from uo.boards import PAGE_SIZE, days_board
from uo.declaration import Game
from uo.web.reading import day_arg, number_arg
from uo.web.sessions import visitor
from uo.web.templating import page_or_partial


def boards(game: Game) -> Response:
    day = day_arg() or daily.today()
    dailies = schedule.dailies_on(game, day)
    by_slot = {each.name.slot.key: each for each in dailies}
    shown = by_slot.get(request.args.get("slot", "")) or schedule.featured(dailies)
    page = number_arg("page") or 1
    board = days_board(shown.id, visitor(), page)
    return page_or_partial(
        "games/boards.html",
        "games/_board.html",
        dailies=dailies,
        shown=shown,
        board=board,
        page=page,
        has_more=page * PAGE_SIZE < board.size,
        one_day=daily.ONE_DAY,
    )
