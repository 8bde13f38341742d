"""A round's standings: each puzzle's places by the server's clock, and the points for them."""

from dataclasses import dataclass, field

from sqlalchemy import select

from uo.leagues import roster, weeks
from uo.leagues.ranking import ranks
from uo.leagues.rounds import finding
from uo.models import League, Round, SealedEntry, User, db


@dataclass
class Go:
    entry: SealedEntry
    place: int | None
    """None unless it has a ranked time."""


@dataclass
class Line:
    player: User
    is_member: bool
    goes: dict[int, Go] = field(default_factory=dict)
    """By the puzzle's number."""

    rank: int = 1

    @property
    def points(self) -> int:
        return sum(weeks.points_for(go.place) for go in self.goes.values() if go.place)

    @property
    def order(self) -> tuple[int, int]:
        """Most points first, and then the least time taken to earn them."""
        return -self.points, sum(go.entry.ranked_milliseconds or 0 for go in self.goes.values())


def of_round(league: League, round_: Round) -> list[Line]:
    """Rank all who have played, even if they have left, and any member who still may."""
    puzzles, members = finding.puzzles_of(round_), roster.players(league)
    member_ids = {member.id for member in members}
    staying_out = {member.id for member in roster.members(league)} - member_ids
    entries = finding.entries_at(puzzles)
    have_played = select(User).where(
        User.id.in_({entry.user_id for entry in entries} - staying_out)
    )
    players = db.session.scalars(have_played.where(~User.is_suspended).order_by(User.id)).all()
    lines = {
        player.id: Line(player, player.id in member_ids)
        for player in (*players, *([] if round_.is_over else members))
    }
    for each in puzzles:
        theirs = {e.user_id: e for e in entries if e.puzzle_id == each.puzzle_id}
        goes = {user_id: theirs[user_id] for user_id in lines if user_id in theirs}
        times = [e.ranked_milliseconds for e in goes.values() if e.ranked_milliseconds is not None]
        place_of = ranks(times)
        for user_id, entry in goes.items():
            own = entry.ranked_milliseconds
            place = None if own is None else place_of[own]
            lines[user_id].goes[each.number] = Go(entry, place)

    rank_of = ranks(line.order for line in lines.values())
    for line in lines.values():
        line.rank = rank_of[line.order]
    return sorted(lines.values(), key=lambda line: line.rank)
