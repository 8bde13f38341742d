"""A game's ready-made pictures, read from the same files that the browser fetches."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from uo.engines.interface import ALPHABET, Made, Slot

PLACE_LETTERS = 3
SHARD_LENGTH = 8

_GAMES_FOLDER = Path(__file__).parents[1] / "static" / "games"


class Picture(NamedTuple):
    """A line of a library's index."""

    id: str
    subject: str
    """Shared by near-duplicates, such as a cat and a cat's face."""

    retired: bool = False
    """It keeps its place and its codes, but is no longer handed out."""


@dataclass(frozen=True)
class Shelf:
    """A library's pictures of one size."""

    folder: Path

    @property
    def index_path(self) -> Path:
        return self.folder / "index.json"

    def shard_path(self, place: int) -> Path:
        return self.folder / f"{place // SHARD_LENGTH}.json"

    @cached_property
    def pictures(self) -> list[Picture]:
        return [Picture(**line) for line in _read(self.index_path)]

    @cached_property
    def places(self) -> dict[str, int]:
        """Each picture's place, by its id."""
        return {picture.id: place for place, picture in enumerate(self.pictures)}

    def made_at(self, place: int) -> Made:
        return Made(**_read(self.shard_path(place))[place % SHARD_LENGTH])

    def place_of(self, code: str) -> int:
        """Read a code's last letters as a place. They wrap round, so every code has a picture."""
        number = 0
        for letter in code[-PLACE_LETTERS:]:
            number = number * len(ALPHABET) + ALPHABET.index(letter)
        return number % len(self.pictures)


_shelf_in = cache(Shelf)


@dataclass
class Library:
    folder: Path

    def shelf(self, size: int | None) -> Shelf:
        return _shelf_in(self.folder / str(size))

    def make(self, slot: Slot, code: str) -> Made:
        """Serve as a version of an engine."""
        shelf = self.shelf(slot.size)
        return shelf.made_at(shelf.place_of(code))


@cache
def library_in(static_folder: Path) -> Library:
    return Library(static_folder / "library")


def library_of(slug: str) -> Library:
    """Find the library of a game that comes with UO."""
    return library_in(_GAMES_FOLDER / slug)


def place_letters(place: int) -> str:
    """Write a place as the last letters of a code."""
    base = len(ALPHABET)
    return "".join(ALPHABET[place // base**power % base] for power in range(PLACE_LETTERS))[::-1]


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())
