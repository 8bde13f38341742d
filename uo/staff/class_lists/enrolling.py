"""Making a class's accounts: a plan that can be looked at, and then all of it or none."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from sqlalchemy import select

from uo.accounts import slips, users
from uo.db import sql
from uo.leagues import changes, roster
from uo.lib.refusal import Conflict, Refusal
from uo.models import League, User, db
from uo.staff import log
from uo.staff.class_lists import naming, reading


class IfTaken(StrEnum):
    """What to do with a name that a player has already, or that comes twice."""

    REFUSE = "refuse"
    NUMBER = "number"
    REUSE = "reuse"


@dataclass(frozen=True, kw_only=True)
class Order:
    text: str
    columns: str = ""
    if_taken: IfTaken = IfTaken.REFUSE
    league: str = ""
    owner: str = ""
    is_public: bool = False
    """Whether the new players show on the public leaderboards."""


class Line(NamedTuple):
    row: int
    written: str
    name: str = ""
    problem: str | None = None
    is_new: bool = True


class Plan(NamedTuple):
    order: Order
    lines: list[Line]
    how_read: str
    league: League | None
    """None if there is to be no league, or a new one."""

    owner: User | None

    @property
    def problems(self) -> list[Line]:
        return [line for line in self.lines if line.problem]

    @property
    def new_names(self) -> list[str]:
        return [line.name for line in self.lines if line.is_new]


class Enrolled(NamedTuple):
    new_players: list[User]
    league: League | None


def plan(order: Order) -> Plan:
    """Work out each row's player name, or its problem, and change nothing."""
    listed = reading.read(order.text, order.columns)
    namer = _Namer(order.if_taken)
    lines = [namer.line_for(entry) for entry in listed.entries]
    return Plan(order, lines, listed.how_read, *_league_and_owner(order))


def require_sound(plan: Plan) -> None:
    if plan.problems:
        first, *others = plan.problems
        rows = ", ".join(str(line.row) for line in others[:10])
        also = f" Other rows to mend: {rows}{'…' if others[10:] else '.'}" if others else ""
        written = " ".join(first.written[:40].split())
        raise Refusal(f"Nobody was added. Row {first.row}, “{written}”: {first.problem}{also}")


def carry_out(by: User | None, plan: Plan) -> Enrolled:
    """Make the accounts, their slips and their memberships, and commit."""
    require_sound(plan)
    sql.lock("class lists")  # so that one list's ids are a run, by which its slips are found
    new_players = _add_players(plan)
    slips.issue(new_players)
    league = _fill_league(plan) if plan.order.league.strip() else None
    into = f", for the league “{league.name}”" if league else ""
    log.commit(by, f"Added {len(new_players)} to the players from a list{into}")
    return Enrolled(new_players, league)


class _Namer:
    """Gives rows their names in order, minding those that are gone."""

    def __init__(self, if_taken: IfTaken) -> None:
        self.if_taken = if_taken
        self.rows_by_key: dict[str, int] = {}

    def line_for(self, entry: reading.Entry) -> Line:
        if entry.problem:
            return Line(entry.row, entry.written, problem=entry.problem)
        try:
            name, is_new = self._choose(entry.written)
        except Refusal as refusal:
            return Line(entry.row, entry.written, problem=str(refusal))
        self.rows_by_key.setdefault(users.name_key(name), entry.row)
        return Line(entry.row, entry.written, name, is_new=is_new)

    def _choose(self, written: str) -> tuple[str, bool]:
        name = naming.player_name(written)
        if self.if_taken is IfTaken.NUMBER:
            numbered = (naming.player_name(written, number) for number in count(1))
            return next(filter(self._is_free, numbered)), True
        if row := self.rows_by_key.get(users.name_key(name)):
            raise Refusal(f"Row {row} is “{name}” too. Change one, or have them numbered.")
        player = users.find_user(name)
        if player and self.if_taken is IfTaken.REFUSE:
            raise Refusal(f"“{name}” is taken. Change it, have it numbered, or reuse that account.")
        if player and player.is_suspended:
            raise Refusal(f"“{name}” is suspended.")
        return (player.name, False) if player else (name, True)

    def _is_free(self, name: str) -> bool:
        return users.name_key(name) not in self.rows_by_key and not users.find_user(name)


def _league_and_owner(order: Order) -> tuple[League | None, User | None]:
    """Anyone can give a league any name, so only its owner's or staff's is taken to be meant."""
    if not order.league.strip():
        return None, None
    name = users.read_name(order.league, changes.LONGEST_NAME)
    owners = [_owner_named(order.owner)] if order.owner.strip() else _staff()
    found = [
        (league, owner)
        for owner in owners
        for league in roster.leagues_of(owner)
        if users.name_key(league.name) == users.name_key(name) and roster.is_owner(owner, league)
    ]
    if len(found) > 1:
        raise Refusal(f"{len(found)} leagues are named “{name}”. Rename one, or name its owner.")
    return found[0] if found else (None, next(iter(owners), None))


def _owner_named(typed: str) -> User:
    owner = users.find_user(typed)
    if owner is None or owner.is_suspended:
        raise Refusal(f"There is no player named “{typed[:40]}” who can own the league.")
    return owner


def _staff() -> list[User]:
    return list(db.session.scalars(select(User).where(User.is_staff).order_by(User.id)))


def _add_players(plan: Plan) -> list[User]:
    alike = {"password_hash": slips.NO_PASSWORD, "is_hidden": not plan.order.is_public}
    rows = [{"name": name, "name_key": users.name_key(name), **alike} for name in plan.new_names]
    adding = sql.insert(User).on_conflict_do_nothing().returning(User)
    added = list(db.session.scalars(adding, rows)) if rows else []
    if len(added) < len(rows):
        raise Conflict("Nobody was added, since one of the names has just been taken. Try again.")
    return sorted(added, key=lambda player: player.id)


def _fill_league(plan: Plan) -> League:
    league = plan.league or changes.add_league(plan.order.league)
    if plan.owner and not plan.league:
        changes.admit(league, [plan.owner], stay_out=True)
    keys = [users.name_key(line.name) for line in plan.lines]
    listed = db.session.scalars(select(User).where(User.name_key.in_(keys)).order_by(User.id))
    changes.admit(league, list(listed))
    return league
