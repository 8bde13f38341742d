"""A league's week: its members' places in each daily, and the points that those earn."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import select

from uo.games import days_off, registry
from uo.leagues.ranking import ranks
from uo.models import Daily, User, db
from uo.scoring import leaderboards

POINTS = (10, 7, 5, 4, 3, 2, 1)
"""For first place, second, and so on. Any later solve earns the last."""

WEEK = timedelta(days=7)


def points_for(place: int) -> int:
    return POINTS[min(place, len(POINTS)) - 1]


class Finish(NamedTuple):
    """One member's solve of one daily, among the league's."""

    rank: int
    field: int
    place: leaderboards.Place

    @property
    def points(self) -> int:
        return points_for(self.rank)


@dataclass
class Line:
    """A member's line in the standings."""

    member: User
    finishes: dict[tuple[date, str], Finish] = field(default_factory=dict)
    """By day and slug."""

    rank: int = 1

    @property
    def points(self) -> int:
        return sum(finish.points for finish in self.finishes.values())

    @property
    def firsts(self) -> int:
        return sum(finish.rank == 1 for finish in self.finishes.values())


def standings(members: Sequence[User], first: date, last: date) -> list[Line]:
    """Rank members by their points from `first` to `last`. Ties share a rank."""
    lines = {member.id: Line(member) for member in members if not member.is_suspended}
    in_span = select(Daily.id, Daily.day, Daily.game).where(
        Daily.game.in_(list(registry.puzzle_games())), Daily.day.between(first, last)
    )
    dailies = {
        daily_id: (day, slug)
        for daily_id, day, slug in db.session.execute(in_span)
        if not days_off.calendar().is_void(slug, day)
    }
    fields: dict[int, dict[int, leaderboards.Place]] = defaultdict(dict)
    for (daily_id, user_id), place in leaderboards.places(dailies, lines).items():
        fields[daily_id][user_id] = place

    for daily_id, places in fields.items():
        rank_of = ranks(place.order for place in places.values())
        for user_id, place in places.items():
            finish, finishes = (
                Finish(rank_of[place.order], len(places), place),
                lines[user_id].finishes,
            )
            # A game that has several dailies on one day counts once, at its best.
            finishes[dailies[daily_id]] = min(finish, finishes.get(dailies[daily_id], finish))

    rank_of = ranks(-line.points for line in lines.values())
    for line in lines.values():
        line.rank = rank_of[-line.points]
    return sorted(lines.values(), key=lambda line: line.rank)
