"""Worksheets. A sheet's address names each of its puzzles, so it is the same sheet for ever."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from uo.declaration import Game
from uo.games import registry
from uo.lib.refusal import Refusal
from uo.puzzles import drawing
from uo.puzzles.drawing import Kind
from uo.puzzles.sources import PuzzleName, source_of

MOST_PUZZLES = 48
"""Their names must fit in an address, which gunicorn holds to 4 kB."""

LONGEST_TITLE = 60


class Item(NamedTuple):
    game: Game
    name: PuzzleName

    @property
    def key(self) -> str:
        return f"{Kind(self.game, self.name.slot).key}:{self.name.engine}:{self.name.code}"


def offered() -> list[Kind]:
    return drawing.kinds_of(game for game in registry.puzzle_games().values() if game.suits_pencil)


def draw(wanted: Iterable[tuple[str, str]]) -> list[Item]:
    """Draw a sheet, given the key of each kind and how many of it, as they were typed."""
    counts: Counter[Kind] = Counter()
    for key, count in wanted:
        if not (count.isdecimal() and len(count) <= 3):
            raise Refusal("Say how many of each puzzle, as a whole number.")
        counts[drawing.read_kind(key, offered())] += int(count)
    _check_size(counts.total())
    return [Item(kind.game, name) for kind in counts for name in drawing.draw(kind, counts[kind])]


def read(keys: Sequence[str]) -> list[Item]:
    _check_size(len(keys))
    return [_read_item(key) for key in keys]


def _read_item(key: str) -> Item:
    parts = key.rsplit(":", 2)
    if len(parts) < 3 or not (parts[1].isdecimal() and len(parts[1]) <= 3):
        raise Refusal("This worksheet’s address is damaged. It may have been cut short.")
    game, slot = drawing.read_kind(parts[0], offered())
    return Item(game, source_of(game).name(slot, parts[2], int(parts[1])))


def _check_size(count: int) -> None:
    if not 1 <= count <= MOST_PUZZLES:
        raise Refusal(f"A worksheet has 1 to {MOST_PUZZLES} puzzles, not {count}.")
