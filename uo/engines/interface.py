"""What every game's engine gives the rest of the site."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from uo.engines.stream import Stream
from uo.engines.symmetry import UPRIGHT, Symmetry, Turn

ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
"""The letters of a code. It has no 0, 1, I or O, which are easily mistaken."""

Puzzle = dict[str, Any]
Answer = list[Any]
State = list[int]


class Slot(NamedTuple):
    """A size and a difficulty. A game that has only one of the two leaves the other None."""

    size: int | None
    difficulty: str | None = None

    @property
    def parts(self) -> list[str]:
        """What this slot adds to a seed."""
        return [str(part) for part in self if part is not None]

    @property
    def key(self) -> str:
        """The slot as it is stored and linked to: `10`, `8/medium` or `easy`."""
        return "/".join(self.parts)

    @classmethod
    def from_key(cls, key: str) -> "Slot":
        size, _, difficulty = key.partition("/")
        return cls(int(size), difficulty or None) if size.isdecimal() else cls(None, key)


class Made(NamedTuple):
    puzzle: Puzzle
    answer: Answer


class Deduced(NamedTuple):
    """The gentlest tier that finishes a puzzle, and its answer. Both are None if none does."""

    tier: str | None = None
    answer: Answer | None = None


class MalformedPuzzle(ValueError):
    """Clues from outside that do not describe a board of this game."""


Maker = Callable[[Slot, str], Made]


@dataclass(frozen=True, kw_only=True)
class Engine:
    slots: tuple[Slot, ...]
    """Everything that Endless offers."""

    versions: Mapping[int, Maker]
    """How each version turns a slot and a code into a puzzle. A released one never changes."""

    validate: Callable[[Puzzle], None]
    """Raise MalformedPuzzle unless `check` and `solve` can read these clues."""

    check: Callable[[Puzzle, Answer], str | None]
    """Name the first rule that an answer breaks. The list's items may be any JSON at all."""

    solve: Callable[[Puzzle], Deduced] | None
    """Solve by deduction alone. None for a game that is not one of deduction."""

    blank: Callable[[Puzzle], State]
    """The board's state before the first move."""

    answer_of: Callable[[Puzzle, State], Answer]
    """Read a state as an answer, pencil marks aside. Its values may be any whole numbers."""

    state_of: Callable[[Puzzle, Answer], State] | None = None
    """Enter a right answer on a blank board. Without it, `uo demo` makes up no move logs."""

    gestures: Callable[[Puzzle, Answer], int]
    """The fewest taps and drags that could enter a right answer, erring low."""

    state_grows: bool = False
    """Whether a move may add to the state's end, for a game of any number of moves."""

    knows_answer: bool = True
    """False if a puzzle is made with an empty answer, since it may have many or none."""

    symmetries: tuple[Symmetry, ...] = (UPRIGHT,)
    """The rotations and mirror images under which the rules stay the same. They need `solve`."""

    turn: Turn = lambda puzzle, _symmetry: puzzle
    """Give a puzzle's clues under one of `symmetries`."""

    @property
    def version(self) -> int:
        return max(self.versions)


def seeded(slug: str, generators: Mapping[int, Callable[[Slot, Stream], Made]]) -> dict[int, Maker]:
    """Give each version's generator the stream that belongs to a slot and a code."""

    def maker(version: int) -> Maker:
        def make(slot: Slot, code: str) -> Made:
            seed = "|".join([slug, str(version), *slot.parts, code])
            return generators[version](slot, Stream(seed))

        return make

    return {version: maker(version) for version in generators}
