"""Dailies drawn from a picture library, in an order that only the site's key gives."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta

from flask import current_app
from sqlalchemy import select

from uo import daily
from uo.declaration import Game
from uo.engines.interface import ALPHABET, Slot
from uo.engines.library import PLACE_LETTERS, Shelf, library_in, place_letters
from uo.lib.refusal import Refusal
from uo.models import Daily, db
from uo.puzzles import specials
from uo.puzzles.sources.seeded import Pick, PuzzleName, Source

PICTURE_REST = timedelta(days=365)
"""How long a picture stays away at its size."""

SUBJECT_REST = timedelta(days=120)
"""How long its subject stays away at every size."""

NEVER = date.min


class PictureSource(Source):
    kind = "pictures"
    has_library = has_pictures = True

    def picks(self, days: Sequence[date]) -> list[Pick]:
        if not days or self.game.since is None:
            return []
        stored, special_days = self._stored_up_to(days[-1]), specials.codes_by_day(self.game)
        rota = _Rota(self.game, self.retired())
        picks = []
        for day in daily.days_from(self.game.since, days[-1]):
            if day in stored or day in special_days:
                for slot, picture in stored[day]:
                    rota.note(day, slot, picture)
                continue
            for slot in self.slots_on(day):
                picture = rota.choose(day, slot)
                rota.note(day, slot, picture)
                picks.append(Pick(day, slot, self._code(day, slot, picture), picture))
        return picks

    def current_code(self, stored: Daily) -> str:
        shelf = _shelf(self.game, Slot.from_key(stored.slot))
        place = shelf.places.get(stored.library_id or "")
        if place is None:
            gone = "The picture %s, the %s daily of %s, is no longer in its library."
            current_app.logger.warning(gone, stored.library_id, self.game.title, stored.day)
            return stored.code
        return stored.code[:-PLACE_LETTERS] + place_letters(place)

    def is_lost(self, stored: Daily) -> bool:
        return stored.library_id not in _shelf(self.game, Slot.from_key(stored.slot)).places

    def stand_in(self, day: date, slot: Slot) -> Pick:
        rota = _Rota(self.game, self.retired())
        for earlier, shown in sorted(self._stored_up_to(day).items()):
            for its_slot, picture in shown:
                rota.note(earlier, its_slot, picture)
        picture = rota.choose(day, slot)
        return Pick(day, slot, self._code(day, slot, picture), picture)

    def identity(self, name: PuzzleName) -> str:
        shelf = _shelf(self.game, name.slot)
        return f"{name.slot.key}|{name.engine}|{shelf.pictures[shelf.place_of(name.code)].id}"

    def static_files(self, name: PuzzleName) -> list[str]:
        shelf = _shelf(self.game, name.slot)
        paths = (shelf.index_path, shelf.shard_path(shelf.place_of(name.code)))
        return [path.relative_to(self.game.folder).as_posix() for path in paths]

    def export_pool(self, slot: Slot) -> list[str]:
        shelf = _shelf(self.game, slot)
        return [self.code_of(slot, id_) for id_ in _in_service(shelf, set())]

    def code_of(self, slot: Slot, library_id: str) -> str:
        place = _shelf(self.game, slot).places.get(library_id)
        if place is None:
            return super().code_of(slot, library_id)
        return ALPHABET[0] * (self.game.code_length - PLACE_LETTERS) + place_letters(place)

    def holds(self, library_id: str) -> bool:
        return library_id in self.browsable()

    def browsable(self) -> set[str]:
        return {id_ for slot in self.game.engine.slots for id_ in _shelf(self.game, slot).places}

    def retire(self, library_id: str) -> None:
        retired = self.retired() | {library_id}
        for slot in self.game.engine.slots:
            if not _in_service(_shelf(self.game, slot), retired):
                raise Refusal(f"That is the last picture at {self.game.label(slot)}, so it stays.")
        super().retire(library_id)

    def _code(self, day: date, slot: Slot, picture: str) -> str:
        salt = daily.code(self.game.slug, day, "salt", length=self.game.code_length - PLACE_LETTERS)
        return salt + place_letters(_shelf(self.game, slot).places[picture])

    def _stored_up_to(self, last: date) -> dict[date, list[tuple[Slot, str]]]:
        query = select(Daily.day, Daily.slot, Daily.library_id)
        query = query.where(Daily.game == self.game.slug, Daily.day <= last)
        stored = defaultdict(list)
        for day, slot, picture in db.session.execute(query):
            stored[day].append((Slot.from_key(slot), picture or ""))
        return stored


def picture_in(identity: str) -> str:
    return identity.rpartition("|")[2]


class _Rota:
    """What has been shown when, and so what may come next. Tell it of days oldest first."""

    def __init__(self, game: Game, retired: set[str]) -> None:
        self.slug = game.slug
        self.subjects: dict[str, str] = {}
        self.orders: dict[int | None, list[str]] = {}
        for slot in game.engine.slots:
            shelf = _shelf(game, slot)
            self.subjects |= {picture.id: picture.subject for picture in shelf.pictures}
            self.orders[slot.size] = self._secret_order(slot.size, _in_service(shelf, retired))
        self.picture_shown: dict[int | None, dict[str, date]] = defaultdict(dict)
        self.subject_shown: dict[str, date] = {}

    def _secret_order(self, size: int | None, ids: list[str]) -> list[str]:
        return sorted(ids, key=lambda id_: daily.seed(self.slug, "order", size, id_))

    def note(self, day: date, slot: Slot, picture: str) -> None:
        self.picture_shown[slot.size][picture] = day
        self.subject_shown[self.subjects.get(picture, picture)] = day

    def choose(self, day: date, slot: Slot) -> str:
        order, shown = self.orders[slot.size], self.picture_shown[slot.size]
        picture_cutoff, subject_cutoff = day - PICTURE_REST, day - SUBJECT_REST
        rested = [
            picture
            for picture in order
            if shown.get(picture, NEVER) < picture_cutoff
            and self.subject_shown.get(self.subjects[picture], NEVER) < subject_cutoff
        ]
        if not rested:
            return min(order, key=lambda picture: shown.get(picture, NEVER))
        # Taking the oldest of these would let the archive foretell tomorrow.
        drawn = rested[daily.seed(self.slug, "pick", day) % len(rested)]
        return next((picture for picture in rested if picture not in shown), drawn)


def _in_service(shelf: Shelf, retired: set[str]) -> list[str]:
    """List the ids that neither the library nor the site's staff have retired."""
    return [each.id for each in shelf.pictures if not each.retired and each.id not in retired]


def _shelf(game: Game, slot: Slot) -> Shelf:
    return library_in(game.folder).shelf(slot.size)
