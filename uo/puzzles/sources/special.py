"""The source of any game's specials. A code is looked up in the staff's library."""

from uo import daily
from uo.engines.interface import Made, Slot
from uo.puzzles import specials
from uo.puzzles.sources.seeded import PuzzleName, Source

RATING = 1500
"""A chess special has no rating of its own, so it is taken for an average one."""


class SpecialSource(Source):
    kind = "specials"
    serves_puzzles = needs_database = True

    def read_code(self, typed: str) -> str:
        return daily.read_code(typed, specials.CODE_LENGTH)

    def name(self, slot: Slot, code: str, engine: int | None = None) -> PuzzleName:
        special = specials.for_players(self.game, self.read_code(code))
        return PuzzleName(slot, special.code, self.version(engine))

    def identity(self, name: PuzzleName) -> str:
        return f"{name.slot.key}|{name.code}"

    def make(self, name: PuzzleName) -> Made:
        special = specials.with_code(self.game, name.code)
        return Made(special.puzzle, special.answer)

    def rating(self, name: PuzzleName) -> int:
        return RATING

    def label(self, name: PuzzleName) -> str:
        size = specials.size_of(specials.with_code(self.game, name.code))
        return f"{size} {super().label(name)}".strip()
