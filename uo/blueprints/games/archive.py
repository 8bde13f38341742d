"""A game's archive, as a calendar and as JSON."""

from typing import Any

from flask import Response

from uo import daily
from uo.declaration import Game
from uo.lib.months import Month
from uo.lib.refusal import Unknown
from uo.puzzles import archive
from uo.web.reading import month_arg
from uo.web.sessions import visitor
from uo.web.templating import page_or_partial


def archive_page(game: Game) -> Response:
    newest = _newest_month()
    oldest = min(Month.of(archive.oldest_day(game)), newest)
    month = month_arg() or newest
    if not oldest <= month <= Month.of(daily.today()):
        raise Unknown(f"The {game.title} archive has no such month.")
    return page_or_partial(
        "games/archive.html",
        "games/_archive.html",
        month=month,
        days=archive.days_in(game, month, visitor()),
        has_earlier=month > oldest,
        has_later=month < newest,
    )


def archive_days(game: Game) -> dict[str, Any]:
    """List a month's dailies. A month that the archive does not reach is empty."""
    month = month_arg() or _newest_month()
    days = [
        {"date": day.isoformat(), **listed.daily.name.as_json(), "solved": listed.is_solved}
        for day, listed in archive.days_in(game, month, visitor()).items()
    ]
    return {"month": str(month), "days": days}


def _newest_month() -> Month:
    return Month.of(daily.today() - daily.ONE_DAY)
