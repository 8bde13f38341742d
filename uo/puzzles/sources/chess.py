"""Chess puzzles. A code is a Lichess id, and dailies follow an order that only the key gives."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache

from sqlalchemy import select

from uo import daily
from uo.engines.chess.bundle import bundled, bundled_in
from uo.engines.chess.puzzle import ID_PATTERN, ChessPuzzle
from uo.engines.interface import Made, Slot
from uo.lib.refusal import Refusal, Unknown
from uo.models import Daily, db
from uo.puzzles import chess_puzzles, specials
from uo.puzzles.sources.seeded import Pick, PuzzleName, Source

REST = timedelta(days=1095)
"""How far apart two dailies of one puzzle must be."""

BAND_WEIGHTS = {"beginner": 10, "easy": 25, "medium": 35, "hard": 20, "expert": 10}
"""In a hundred days between the two switches, how many each band gets."""

DRAW_LENGTH = 40
"""How many puzzles a browser is offered at once, so that it can take one that it has not met."""

SHARD_LENGTH = 40
"""How many puzzles go in one file of the static export."""

Shown = dict[str, list[date]]


class ChessSource(Source):
    kind = "positions"
    has_library = serves_puzzles = needs_database = True

    def normal_slot(self, day: date) -> Slot:
        bands = [band for band, weight in BAND_WEIGHTS.items() for _ in range(weight)]
        return Slot(None, bands[daily.seed(self.game.slug, "band", day) % len(bands)])

    def picks(self, days: Sequence[date]) -> list[Pick]:
        since = self.game.since
        if not days or since is None:
            return []
        shown, retired = self._shown(), self.retired()
        stored = {day for dates in shown.values() for day in dates}
        special_days = specials.codes_by_day(self.game)
        wanted = [
            (day, slot)
            for day in daily.days_from(since, days[-1])
            if day not in stored and day not in special_days
            for slot in self.slots_on(day)
        ]
        # A day starts at its own number, and passes over only what is shown or retired.
        reach = (days[-1] - since).days + len(shown) + len(wanted) + len(retired) + 1
        pool_of = cache(lambda band: chess_puzzles.daily_pool(band, reach))
        picks = []
        for day, slot in wanted:
            pool = pool_of(slot.difficulty)
            start = (day - since).days % len(pool)
            code = _choose(pool[start:] + pool[:start], day, shown, retired)
            shown[code].append(day)
            picks.append(Pick(day, slot, code, code))
        return picks

    def read_code(self, typed: str) -> str:
        code = typed.strip()
        if not re.fullmatch(ID_PATTERN, code):
            raise Refusal("A chess puzzle’s code is its Lichess id, such as 0cvna.")
        return code

    def name(self, slot: Slot, code: str, engine: int | None = None) -> PuzzleName:
        """An id tells its own band, so the slot may be left empty. A wrong one is refused."""
        own = Slot(None, self._chess_puzzle(self.read_code(code)).band)
        name = super().name(slot if slot.parts else own, code, engine)
        if name.slot != own:
            raise Unknown(f"The puzzle {name.code} is {own.key}, not {slot.key}.")
        return name

    def identity(self, name: PuzzleName) -> str:
        return name.code

    def make(self, name: PuzzleName) -> Made:
        return self._chess_puzzle(name.code).made()

    def label(self, name: PuzzleName) -> str:
        return f"{super().label(name)} · {self.rating(name)}"

    def export_pool(self, slot: Slot) -> list[str]:
        return [
            chess_puzzle.id for chess_puzzle in bundled_in(slot.key) if chess_puzzle.suits_a_daily
        ]

    def export_files(self) -> dict[str, object]:
        """Cut the bundle into shards by id, and swap in the shelf that reads them."""
        ids = sorted(bundled())
        shards = [ids[start : start + SHARD_LENGTH] for start in range(0, len(ids), SHARD_LENGTH)]
        files: dict[str, object] = {
            "shelf.js": b'export * from "./export-shelf.js";\n',
            "library/index.json": [shard[0] for shard in shards],
        }
        for number, shard in enumerate(shards):
            files[f"library/{number}.json"] = {
                chess_puzzle.id: {"difficulty": chess_puzzle.band, **chess_puzzle.made()._asdict()}
                for chess_puzzle in map(self._chess_puzzle, shard)
            }
        for slot in self.game.engine.slots:
            files[f"library/{slot.key}.json"] = [
                chess_puzzle.id for chess_puzzle in bundled_in(slot.key)
            ]
        return files

    def holds(self, library_id: str) -> bool:
        return bool(re.fullmatch(ID_PATTERN, library_id) and chess_puzzles.find(library_id))

    def draw(self, slot: Slot) -> list[str]:
        """Offer some of a band's puzzles for Endless, at random."""
        retired = self.retired()
        codes = chess_puzzles.sample(slot.key, DRAW_LENGTH + len(retired))
        return [code for code in codes if code not in retired][:DRAW_LENGTH]

    def _chess_puzzle(self, code: str) -> ChessPuzzle:
        chess_puzzle = chess_puzzles.find(code)
        if chess_puzzle is None:
            raise Unknown(f"This site has no chess puzzle {code}. Capitals matter in an id.")
        return chess_puzzle

    def _shown(self) -> Shown:
        """Give the days on which each puzzle has been a daily."""
        shown = defaultdict(list)
        query = select(Daily.code, Daily.day).where(Daily.game == self.game.slug)
        for code, day in db.session.execute(query):
            shown[code].append(day)
        return shown


def _choose(order: list[str], day: date, shown: Shown, retired: set[str]) -> str:
    """Take the first that is not retired and has rested, or else the one used longest ago."""
    for code in order:
        if code not in retired and all(abs(day - other) > REST for other in shown.get(code, ())):
            return code
    return min(order, key=lambda code: (code in retired, max(shown.get(code, [date.min]))))
