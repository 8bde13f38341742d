"""Which puzzles a day has. The first request stores them, and from then on they never change."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from flask import current_app
from sqlalchemy import bindparam, select

from uo import daily
from uo.db import sql
from uo.declaration import NORMAL, Game
from uo.engines.interface import Puzzle, Slot
from uo.games import days_off, registry
from uo.lib.refusal import Unknown
from uo.models import Daily, db
from uo.puzzles import specials
from uo.puzzles.sources import Pick, PuzzleName, Source, source_of

_STORED_PUZZLE = (
    select(Daily.id, Daily.puzzle)
    .where(Daily.game == bindparam("game"), Daily.identity == bindparam("identity"))
    .limit(1)
)


@dataclass(frozen=True)
class Scheduled:
    """A daily as plain values, which a worker can keep between requests."""

    id: int | None
    """None for a preview, which is not stored."""

    day: date
    name: PuzzleName
    identity: str
    library_id: str | None
    label: str


def games_on(day: date) -> list[Game]:
    """List the site's games that have a daily on `day`."""
    calendar = days_off.calendar()
    return [game for game in registry.puzzle_games().values() if calendar.has_daily(game, day)]


def days_with_daily(game: Game, first: date, last: date) -> list[date]:
    """List the days from `first` to `last` that have one. A day when it was off has not."""
    calendar = days_off.calendar()
    return [day for day in daily.days_from(first, last) if calendar.has_daily(game, day)]


def dailies_on(game: Game, day: date) -> list[Scheduled]:
    """Return a day's dailies, gentlest first. A later day is refused."""
    # Nearly every request is about the newest day, and a stored day never changes.
    newest: dict[Game, list[Scheduled]] = current_app.extensions.setdefault("uo.schedule", {})
    kept = newest.get(game)
    if kept and kept[0].day == day:
        return kept
    dailies = dailies_between(game, day, day).get(day)
    if dailies is None and days_with_daily(game, day, day):
        raise Unknown(f"That day’s {game.title} puzzle has been removed from the site.")
    if dailies is None:
        raise Unknown(f"{game.title} was switched off that day, so it has no daily.")
    if day == daily.today():
        newest[game] = dailies
    return dailies


def dailies_if_any(game: Game, day: date) -> list[Scheduled]:
    """Do the same for a game that may have no daily, or none until a later day."""
    return dailies_on(game, day) if days_with_daily(game, day, day) else []


def featured(dailies: list[Scheduled]) -> Scheduled:
    """Choose the one that stands for its day."""
    return dailies[NORMAL] if len(dailies) > NORMAL else dailies[0]


def opening_slot(game: Game) -> Slot:
    """Choose the slot that a game's pages open on: today's, or with no daily its first."""
    dailies = dailies_if_any(game, daily.today())
    slot = featured(dailies).name.slot if dailies else game.engine.slots[0]
    return game.lineup[NORMAL] if slot == specials.SLOT else slot


def dailies_between(game: Game, first: date, last: date) -> dict[date, list[Scheduled]]:
    """Return the dailies from `first` to `last` by day, storing any that are new.

    An earlier day is left out if its puzzle has been deleted from its library.
    """
    if last > daily.today() or not game.exists_on(first):
        raise Unknown(f"{game.title} has no daily on that day.")
    days, rows = days_with_daily(game, first, last), _stored(game, first, last)
    if not all(_is_ready(game, rows[day]) for day in days):
        lock(game)
        _complete(game, first, last)
        db.session.commit()
        rows = _stored(game, first, last)
    return {day: dailies for day in days if (dailies := _in_play(game, rows[day]))}


def lock(game: Game) -> None:
    """Keep any other transaction from storing one of the game's days."""
    sql.lock(f"schedule:{game.slug}")


def preview(game: Game, first: date, last: date) -> list[Scheduled]:
    """Foretell the dailies from `first` to `last`, and store nothing. Not for players' routes."""
    rows = _stored(game, first, last)
    days = days_with_daily(game, first, last)
    for pick in _picks(game, [day for day in days if not rows[day]]) + _stand_ins(game, rows):
        rows[pick.day].append(_new_row(game, pick))
    return [scheduled for day in days for scheduled in _in_play(game, rows[day])]


def puzzle_named(game: Game, name: PuzzleName) -> Puzzle:
    """Return a puzzle's clues. A daily's are made once, outside any lock, and kept."""
    source = source_of(game, name.slot)
    identity = source.identity(name)
    # Nearly every post is of the same daily as the last one was.
    latest: dict[Game, tuple[str, Puzzle]] = current_app.extensions.setdefault("uo.clues", {})
    if (kept := latest.get(game)) and kept[0] == identity:
        return kept[1]
    same_puzzle = {"game": game.slug, "identity": identity}
    stored = db.session.connection().execute(_STORED_PUZZLE, same_puzzle).first()
    puzzle: Puzzle | None = stored.puzzle if stored else None
    if puzzle is None:
        puzzle = source.make(name).puzzle
        if stored:
            db.session.get_one(Daily, stored.id).puzzle = puzzle
            db.session.commit()
    if stored:
        latest[game] = (identity, puzzle)
    return puzzle


def _stored(game: Game, first: date, last: date) -> dict[date, list[Daily]]:
    query = select(Daily).where(Daily.game == game.slug, Daily.day.between(first, last))
    rows = defaultdict(list)
    for row in db.session.scalars(query.order_by(Daily.id)):
        rows[row.day].append(row)
    return rows


def _newest_by_slot(rows: Iterable[Daily]) -> dict[str, Daily]:
    return {row.slot: row for row in rows}


def _playable(game: Game, rows: list[Daily]) -> dict[str, Daily]:
    return _newest_by_slot(row for row in rows if row.engine in game.engine.versions)


def _is_ready(game: Game, rows: list[Daily]) -> bool:
    playable = _playable(game, rows)
    return (
        bool(rows)
        and all(row.slot in playable for row in rows)
        and all(row.code == _source(game, row).current_code(row) for row in playable.values())
        and not _needs_stand_in(game, rows)
    )


def _source(game: Game, row: Daily) -> Source:
    return source_of(game, Slot.from_key(row.slot))


def _picks(game: Game, days: list[date]) -> list[Pick]:
    """A day that staff have given a special has that alone."""
    if not days:
        return []
    codes = specials.codes_by_day(game)
    usual = [pick for pick in source_of(game).picks(days) if pick.day not in codes]
    return usual + [Pick(day, specials.SLOT, codes[day]) for day in days if day in codes]


def _needs_stand_in(game: Game, rows: list[Daily]) -> bool:
    """Only today must have a puzzle, since streaks hang on it."""
    is_today = bool(rows) and rows[0].day == daily.today()
    return is_today and all(_source(game, row).is_lost(row) for row in rows)


def _stand_ins(game: Game, rows: dict[date, list[Daily]]) -> list[Pick]:
    """One takes another slot, so that the lost puzzle keeps its solves and its leaderboard."""
    todays = rows.get(daily.today(), [])
    if not _needs_stand_in(game, todays):
        return []
    free = [slot for slot in game.engine.slots if slot.key not in _newest_by_slot(todays)]
    return [source_of(game).stand_in(todays[0].day, slot) for slot in free[:1]]


def _complete(game: Game, first: date, last: date) -> None:
    """Add the missing days, replace dropped engine versions, and follow moved pictures."""
    rows = _stored(game, first, last)
    missing = [day for day in days_with_daily(game, first, last) if not rows[day]]
    calendar = days_off.calendar()
    picks = [pick for pick in _picks(game, missing) if calendar.has_daily(game, pick.day)]
    picks += _stand_ins(game, rows)
    for day_rows in rows.values():
        playable = _playable(game, day_rows)
        for slot, row in (_newest_by_slot(day_rows) | playable).items():
            row.code = _source(game, row).current_code(row)
            if slot not in playable:
                picks.append(Pick(row.day, Slot.from_key(slot), row.code, row.library_id))
    db.session.add_all(_new_row(game, pick) for pick in picks)


def _new_row(game: Game, pick: Pick) -> Daily:
    name = PuzzleName(pick.slot, pick.code, game.engine.version)
    return Daily(
        game=game.slug,
        day=pick.day,
        slot=pick.slot.key,
        code=pick.code,
        engine=name.engine,
        library_id=pick.library_id,
        identity=source_of(game, name.slot).identity(name),
    )


def _in_play(game: Game, rows: list[Daily]) -> list[Scheduled]:
    in_play = []
    for row in (_newest_by_slot(rows) | _playable(game, rows)).values():
        source = _source(game, row)
        if source.is_lost(row):
            continue
        name = PuzzleName(Slot.from_key(row.slot), row.code, row.engine)
        label = source.label(name)
        in_play.append(Scheduled(row.id, row.day, name, row.identity, row.library_id, label))
    return in_play
