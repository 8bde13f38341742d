"""Which puzzle a set one is. Nothing else knows how one is chosen, named or opened."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import select

from uo.declaration import Game
from uo.engines.interface import Slot
from uo.games import registry
from uo.models import League, Membership, PuzzleSet, Result, SetPuzzle, Special, db
from uo.puzzles import drawing, specials
from uo.puzzles.drawing import Kind
from uo.puzzles.sources import PuzzleName, source_of


class Task(NamedTuple):
    """A set puzzle, as the rest of the site sees it."""

    number: int
    game: Game
    label: str
    """What tells it from the game's other puzzles: `7×7`."""

    identity: str
    query: dict[str, Any]
    """What opens it, on its game's page."""


def offered() -> list[Kind]:
    return drawing.kinds_of(registry.puzzle_games().values())


def choose(league: League, keys: Sequence[str]) -> list[SetPuzzle]:
    """Draw a puzzle of each kind, if possible one that no member has met: a first result stands."""
    chosen: list[SetPuzzle] = []
    for number, key in enumerate(keys, 1):
        kind = drawing.read_kind(key, offered())
        [name] = drawing.draw(kind, 1, _met_in(league, kind) | {each.identity for each in chosen})
        chosen.append(_row(number, kind.game, name))
    return chosen


def of_special(game: Game, special: Special) -> SetPuzzle:
    return _row(1, game, PuzzleName(specials.SLOT, special.code, game.engine.version))


def _row(number: int, game: Game, name: PuzzleName) -> SetPuzzle:
    where = {"game": game.slug, "slot": name.slot.key, "code": name.code, "engine": name.engine}
    return SetPuzzle(number=number, identity=source_of(game, name.slot).identity(name), **where)


def tasks_of(puzzle_set: PuzzleSet) -> list[Task]:
    """List a set's puzzles in order, but for any whose game is switched off."""
    games = registry.puzzle_games()
    return [_task(each, games[each.game]) for each in puzzle_set.puzzles if each.game in games]


def _task(puzzle: SetPuzzle, game: Game) -> Task:
    query = {"slot": puzzle.slot, "code": puzzle.code, "engine": puzzle.engine}
    return Task(puzzle.number, game, game.label(Slot.from_key(puzzle.slot)), puzzle.identity, query)


def _met_in(league: League, kind: Kind) -> set[str]:
    where = {"game": kind.game.slug, "slot": kind.slot.key}
    members = select(Membership.user_id).filter_by(league_id=league.id)
    played = select(Result.identity).filter_by(**where).where(Result.user_id.in_(members))
    set_before = select(SetPuzzle.identity).filter_by(**where).join(PuzzleSet)
    return set(db.session.scalars(played.union(set_before.filter_by(league_id=league.id))))
