"""`uo daily`."""

from datetime import date, timedelta

import click

from uo import daily
from uo.cli.common import Group, echo_json, echo_table, open_site
from uo.declaration import Game
from uo.games import registry
from uo.lib.refusal import Refusal
from uo.puzzles import schedule

FURTHEST_AHEAD = timedelta(days=3660)


@click.group("daily", cls=Group)
def daily_group() -> None:
    """Look at the schedule of dailies."""


@daily_group.command()
@click.option("--date", "start", metavar="YYYY-MM-DD", help="The first day.  [default: today]")
@click.option("--days", default=1, show_default=True, type=click.IntRange(1, FURTHEST_AHEAD.days))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def show(start: str | None, days: int, as_json: bool) -> None:
    """Show each game's dailies. Later days are shown and not stored: keep them secret."""
    open_site()
    first = daily.read_day(start) if start else daily.today()
    if first > daily.today() + FURTHEST_AHEAD:
        raise Refusal("The schedule can be shown up to ten years ahead.")
    last = first + timedelta(days=days - 1)
    listed = [
        (game, each)
        for game in registry.puzzle_games().values()
        for each in _dailies(game, first, last)
    ]
    listed.sort(key=lambda pair: pair[1].day)
    if as_json:
        echo_json(
            [
                {"game": game.slug, "date": str(each.day)}
                | each.name.as_json()
                | {"picture": each.library_id}
                for game, each in listed
            ]
        )
    else:
        echo_table(
            (each.day, game.slug, each.name.slot.key, each.name.code, each.library_id or "")
            for game, each in listed
        )


def _dailies(game: Game, first: date, last: date) -> list[schedule.Scheduled]:
    if game.since is None or not game.has_daily:
        return []
    # Days that have come are stored, just as a player's request would store them.
    oldest, newest = max(first, game.since), min(last, daily.today())
    if oldest <= newest:
        schedule.dailies_between(game, oldest, newest)
    return schedule.preview(game, first, last)
