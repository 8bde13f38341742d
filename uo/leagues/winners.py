"""Past weeks' winners. They are written down when next needed, so no timed job is."""

from datetime import date
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import select

from uo import daily
from uo.db import sql
from uo.leagues import roster, weeks
from uo.lib.refusal import Unknown
from uo.models import League, LeagueWin, User, db

WEEKS_SHOWN = 26


class Won(NamedTuple):
    week: date
    points: int
    names: list[str]


def hold(league: League) -> None:
    """Lock a league until the transaction ends, and close its finished weeks as they stood."""
    sql.lock(f"league:{league.id}")
    if db.session.get(League, league.id, populate_existing=True) is None:
        raise Unknown("This league has just been deleted.")
    this_week = daily.monday_of(daily.today())
    while league.open_week < this_week:
        _close_week(league)


def _close_week(league: League) -> None:
    monday = league.open_week
    league.open_week += weeks.WEEK
    lines = weeks.standings(roster.players(league), monday, league.open_week - daily.ONE_DAY)
    db.session.add_all(
        LeagueWin(league_id=league.id, week=monday, user_id=line.member.id, points=line.points)
        for line in lines
        if line.rank == 1 and line.points > 0
    )


def recent(league: League) -> list[Won]:
    """List the winners of recent weeks, newest first."""
    this_week = daily.monday_of(daily.today())
    if league.open_week < this_week:
        hold(league)
        db.session.commit()
    rows = db.session.execute(
        select(LeagueWin.week, LeagueWin.points, User.name)
        .join(User)
        .where(LeagueWin.league_id == league.id, ~User.is_suspended)
        .where(LeagueWin.week >= this_week - WEEKS_SHOWN * weeks.WEEK)
        .order_by(LeagueWin.week.desc(), User.id)
    )
    return [
        Won(week, points, [row.name for row in tied])
        for (week, points), tied in groupby(rows, lambda row: (row.week, row.points))
    ]
