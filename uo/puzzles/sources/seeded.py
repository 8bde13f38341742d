"""The usual source: the key gives a day's code, and the engine makes a puzzle of any code."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import delete, select

from uo import daily
from uo.db import sql
from uo.declaration import NORMAL, Game
from uo.engines.interface import Made, Slot
from uo.lib.refusal import Unknown
from uo.models import Daily, Retirement, db


class PuzzleName(NamedTuple):
    """All that a link or a post needs to say which of a game's puzzles it means."""

    slot: Slot
    code: str
    engine: int

    def as_json(self) -> dict[str, Any]:
        return {**self.slot._asdict(), "code": self.code, "engine": self.engine}


class Pick(NamedTuple):
    """What a day gets at one slot."""

    day: date
    slot: Slot
    code: str
    library_id: str | None = None


class Source:
    """A source that draws on a library overrides the steps in which it differs."""

    kind = "seeded"
    """Its name in a declaration."""

    has_library = False
    """Whether it draws on a stock of puzzles, which staff can retire and players can meet again."""

    has_pictures = False
    """Whether that stock is a picture library, in the game's static folder."""

    serves_puzzles = False
    """Whether a browser must ask the server for a puzzle, and for Endless codes."""

    needs_database = False
    """Whether making a puzzle reads the database."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def slots_on(self, day: date) -> Sequence[Slot]:
        match daily.era(day):
            case daily.Era.ALL_SLOTS:
                return self.game.lineup
            case daily.Era.NORMAL_SLOT:
                return [self.normal_slot(day)]
            case daily.Era.WEEK_RAMP:
                return [self.game.lineup[daily.week_level(day, len(self.game.lineup))]]

    def normal_slot(self, day: date) -> Slot:
        moves = [(since, slot) for since, slot in self.game.moved if since <= day]
        return max(moves)[1] if moves else self.game.lineup[NORMAL]

    def picks(self, days: Sequence[date]) -> list[Pick]:
        """Choose for these unstored days, given in order, and write nothing.

        Where a pick depends on earlier ones, the list also holds every unstored day before them.
        """
        return [
            Pick(day, slot, daily.code(self.game.slug, day, *slot.parts))
            for day in days
            for slot in self.slots_on(day)
        ]

    def current_code(self, stored: Daily) -> str:
        """Return the code that leads to a stored daily's puzzle now."""
        return stored.code

    def is_lost(self, stored: Daily) -> bool:
        """Tell whether a stored daily's puzzle has been deleted from its library."""
        return False

    def stand_in(self, day: date, slot: Slot) -> Pick:
        """Choose again for a day whose puzzle is lost."""
        return Pick(day, slot, daily.code(self.game.slug, day, *slot.parts))

    def code_of(self, slot: Slot, library_id: str) -> str:
        """Return a code that leads to one of the library's pictures."""
        raise Unknown(f"{self.game.title} has no such picture.")

    def read_code(self, typed: str) -> str:
        return daily.read_code(typed, self.game.code_length)

    def name(self, slot: Slot, code: str, engine: int | None = None) -> PuzzleName:
        """Refuse whatever the game does not offer, before any generator runs."""
        self.game.require_slot(slot)
        version = self.version(engine)
        return PuzzleName(slot, self.read_code(code), version)

    def version(self, engine: int | None) -> int:
        game = self.game
        version = game.engine.version if engine is None else engine
        if version not in game.engine.versions:
            listed = ", ".join(map(str, game.engine.versions))
            raise Unknown(f"{game.title} has no such engine version. It has {listed}.")
        return version

    def identity(self, name: PuzzleName) -> str:
        """Return what two names have in common just when they mean the same puzzle."""
        return f"{name.slot.key}|{name.engine}|{name.code}"

    def make(self, name: PuzzleName) -> Made:
        return self.game.engine.versions[name.engine](name.slot, name.code)

    def rating(self, name: PuzzleName) -> int:
        """Return a puzzle's own rating, in a game that is judged by accuracy."""
        return int(self.make(name).puzzle["rating"])

    def label(self, name: PuzzleName) -> str:
        """Describe a daily in a list, spoiling nothing."""
        return self.game.label(name.slot)

    def static_files(self, name: PuzzleName) -> list[str]:
        """List what a browser fetches from the game's static folder to make a puzzle."""
        return []

    def draw(self, slot: Slot) -> list[str]:
        """List some codes at random, if it `serves_puzzles`."""
        return []

    def export_pool(self, slot: Slot) -> list[str]:
        """List the codes that the static export's dailies cycle through. Empty if any will do."""
        return []

    def export_files(self) -> dict[str, object]:
        """Give the files that the static export puts in the game's folder, as bytes or JSON."""
        return {}

    def holds(self, library_id: str) -> bool:
        """Tell whether the game's library has a picture or a chess puzzle of this id."""
        return False

    def browsable(self) -> set[str]:
        """Return the library's ids, if they are few and telling enough to choose from."""
        return set()

    def retired(self) -> set[str]:
        """Return the ids that staff have retired. Days already stored keep theirs."""
        query = select(Retirement.library_id).where(Retirement.game == self.game.slug)
        return set(db.session.scalars(query))

    def retire(self, library_id: str) -> None:
        """Keep something out of new dailies and Endless. The caller commits."""
        if not self.holds(library_id):
            raise Unknown(f"{self.game.title} has nothing with that id in its library.")
        row = sql.insert(Retirement).values(game=self.game.slug, library_id=library_id)
        db.session.execute(row.on_conflict_do_nothing())

    def reinstate(self, library_id: str) -> None:
        """Undo a retirement. The caller commits."""
        db.session.execute(delete(Retirement).filter_by(game=self.game.slug, library_id=library_id))
