"""A game's leaderboards."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from flask import Response, request

from uo import daily
from uo.declaration import Game
from uo.engines.interface import Slot
from uo.games import days_off
from uo.lib.refusal import Unknown
from uo.puzzles import archive, schedule
from uo.scoring import leaderboards as reading
from uo.scoring import summaries
from uo.scoring.ratings.scoring import explanation
from uo.scoring.summaries import standings
from uo.scoring.summaries.standings import Kind
from uo.web.reading import day_arg, page_arg, slot_arg
from uo.web.sessions import visitor
from uo.web.templating import page_or_partial


@dataclass(frozen=True)
class Choice:
    """Which leaderboard a request means, and what else could be chosen beside it."""

    board: str
    day: date | None = None
    slot: Slot | None = None
    slots: tuple[Slot, ...] = ()
    label: str = ""


def boards(game: Game) -> Response:
    return _leaderboard(game, _kind(game))


def settle(game: Game) -> Response:
    """Rate days that are over. The ratings leaderboard posts this, so that reading never writes."""
    if user := visitor():
        summaries.totals_of(user, game)
    summaries.settle_absent(game)
    return _leaderboard(game, Kind.RATINGS)


def _leaderboard(game: Game, kind: Kind) -> Response:
    number, user = page_arg(), visitor()
    choice = _choice(game, kind)
    extras: dict[str, Any] = {}
    if kind is Kind.RATINGS:
        extras["should_settle"] = request.method == "GET" and bool(summaries.absent(game))
        extras["explanation"] = explanation(game)
        extras["totals"] = summaries.stored_totals_of(user, game) if user else None
    if choice.day:
        extras["day_before"], extras["day_after"] = _days_beside(game, choice.day)
    is_void = bool(choice.day and days_off.calendar().is_void(game.slug, choice.day))
    return page_or_partial(
        "games/leaderboards.html",
        "games/_leaderboard.html",
        kind=kind,
        choice=choice,
        page=reading.Page(1, [], 0, None)
        if is_void
        else reading.page_of(choice.board, number, user),
        is_void=is_void,
        is_archived=choice.day and archive.lists(game, choice.day),
        **extras,
    )


def _days_beside(game: Game, day: date) -> tuple[date | None, date | None]:
    """Find the dailies before and after a day's, past any days on which the game was off."""
    calendar = days_off.calendar()

    def nearest(step: timedelta) -> date | None:
        other = day + step
        while game.exists_on(other) and other <= daily.today():
            if calendar.has_daily(game, other):
                return other
            other += step
        return None

    return nearest(-daily.ONE_DAY), nearest(daily.ONE_DAY)


def _kind(game: Game) -> Kind:
    has_days = game.exists_on(daily.today()) or "day" in request.args
    try:
        return Kind(request.args.get("board") or (Kind.DAY if has_days else Kind.TIMES))
    except ValueError:
        raise Unknown(
            f"There is no such leaderboard. The leaderboards are {', '.join(Kind)}."
        ) from None


def _choice(game: Game, kind: Kind) -> Choice:
    match kind:
        case Kind.DAY:
            return _days_choice(game, day_arg() or daily.today())
        case Kind.TIMES:
            slot = slot_arg(game, schedule.opening_slot(game))
            slots = game.engine.slots if game.ranks_any_time else game.lineup
            return Choice(
                standings.leaderboard(game, kind, slot.key), None, slot, slots, game.label(slot)
            )
        case Kind.STREAKS:
            return Choice(standings.streaks_leaderboard(game, daily.today()))
        case _:
            return Choice(standings.leaderboard(game, kind))


def _days_choice(game: Game, day: date) -> Choice:
    dailies = schedule.dailies_on(game, day)
    by_slot = {each.name.slot.key: each for each in dailies}
    shown = by_slot.get(request.args.get("slot", "")) or schedule.featured(dailies)
    assert shown.id is not None
    slots = tuple(each.name.slot for each in dailies)
    return Choice(standings.days_leaderboard(shown.id), day, shown.name.slot, slots, shown.label)
