"""Reading what a browser says that it finished as a guest. `uo.play.carrying` decides on it."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from uo import daily
from uo.declaration import Game
from uo.engines.interface import Slot
from uo.engines.shapes import is_whole
from uo.lib.refusal import Refusal, TooLarge
from uo.models import Outcome
from uo.play import submissions
from uo.puzzles import answers, schedule, specials
from uo.puzzles.schedule import Scheduled
from uo.puzzles.sources import PuzzleName, source_of

CLAIMS_AT_ONCE = 500
BOARDS_AT_ONCE = 5
"""Checking a board may run a generator."""

OLDEST = timedelta(days=20 * 365)


@dataclass(frozen=True)
class Claim:
    slot: Slot
    name: PuzzleName | None
    """None for a best time, of whose puzzle the browser knows only the slot."""

    daily_id: int | None
    """Set if it was finished on that daily's own day."""

    day: date
    outcome: Outcome
    seconds: int
    """0 if the browser has no time for it."""

    hints: int
    mistakes: int
    state: list[int] | None
    """The finished board, if the browser still has it."""

    moves: list[list[int]]


def read_claims(game: Game, body: object) -> tuple[list[Claim], list[str]]:
    """Return the sound claims, and why each other is refused: it costs only itself."""
    entries = answers.read_object(body).get("results")
    if not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
        raise Refusal("results must be a list of objects.")
    if len(entries) > CLAIMS_AT_ONCE or sum("state" in each for each in entries) > BOARDS_AT_ONCE:
        raise TooLarge(f"Send {CLAIMS_AT_ONCE} results at most, {BOARDS_AT_ONCE} with a state.")
    dailies = _dailies_among(game, entries)
    claims, refusals = [], []
    for number, entry in enumerate(entries, 1):
        try:
            claims.append(_claim(game, entry, dailies))
        except Refusal as refusal:
            refusals.append(f"Result {number}: {refusal}")
    return claims, refusals


def _dailies_among(game: Game, entries: list[dict[str, Any]]) -> dict[str, list[Scheduled]]:
    """Fetch in one go the dailies of every day that is named, by that day as it is written."""
    today = daily.today()
    named = [each.get("daily") for each in entries]
    written = {text for text in named if isinstance(text, str)}
    if not written or game.since is None or not game.has_daily:
        return {}
    days = [day for day in daily.days_from(game.since, today) if str(day) in written]
    found = schedule.dailies_between(game, days[0], days[-1]) if days else {}
    return {str(day): dailies for day, dailies in found.items()}


def _claim(game: Game, entry: dict[str, Any], dailies: dict[str, list[Scheduled]]) -> Claim:
    day, scheduled = _day(entry), None
    if (whose := _text(entry, "daily")) is None:
        slot, name = _named(game, entry)
    elif whose in dailies:
        at_slot = (each for each in dailies[whose] if each.name.slot.key == entry.get("slot"))
        scheduled = next(at_slot, schedule.featured(dailies[whose]))
        slot, name = scheduled.name.slot, scheduled.name
    else:
        raise Refusal(f"{game.title} had no daily on that day.")
    # A board from an engine version that has been dropped is of a puzzle that cannot be made.
    can_check = name is not None and entry.get("engine", name.engine) == name.engine
    return Claim(
        slot=slot,
        name=name,
        daily_id=scheduled.id if scheduled and entry.get("day") == whose else None,
        day=day,
        outcome=submissions.read_outcome(game, entry),
        seconds=0 if entry.get("seconds") is None else submissions.read_seconds(entry),
        hints=_hints(game, entry),
        mistakes=submissions.read_count(entry, "mistakes"),
        state=_state(entry) if can_check else None,
        moves=answers.read_moves(entry),
    )


def _named(game: Game, entry: dict[str, Any]) -> tuple[Slot, PuzzleName | None]:
    key = _text(entry, "slot") or ""
    slot = specials.SLOT if key == specials.SLOT.key else game.slot(key)
    if slot is None:
        raise Refusal(f"slot must be one of {', '.join(each.key for each in game.engine.slots)}.")
    engine = entry.get("engine")
    if engine is not None and type(engine) is not int:
        raise Refusal("engine must be the version of the engine, a whole number.")
    source = source_of(game, slot)
    code = _text(entry, "code")
    if code is None and (picture := _text(entry, "picture")):
        code = source.code_of(slot, picture)
    return slot, None if code is None else source.name(slot, code, engine)


def _day(entry: dict[str, Any]) -> date:
    """Find the day on which it was finished. With no word of that, it is the day of arrival."""
    today = daily.today()
    if (written := _text(entry, "day")) is not None:
        day = daily.read_day(written)
        if not today - OLDEST <= day <= today:
            raise Refusal(f"day must be from {today - OLDEST} to {today}.")
        return day
    ago = entry.get("ago", 0)
    if not is_whole(ago, 0, int(OLDEST.total_seconds())):
        raise Refusal("ago must be the whole seconds since it was finished.")
    return daily.day_of(daily.now() - timedelta(seconds=ago))


def _hints(game: Game, entry: dict[str, Any]) -> int:
    """Null is for a solve that does not say. Only one that does can be called clean."""
    if entry.get("hints", 0) is None:
        return int(game.judged_by == "accuracy")
    return submissions.read_count(entry, "hints")


def _text(entry: dict[str, Any], key: str) -> str | None:
    text = entry.get(key)
    if text is not None and not isinstance(text, str):
        raise Refusal(f"{key} must be text, or null.")
    return text


def _state(entry: dict[str, Any]) -> list[int] | None:
    state = entry.get("state")
    if state is not None and not (
        isinstance(state, list)
        and len(state) <= answers.LONGEST_LOG
        and all(is_whole(value, 0, answers.LARGEST_LOG_NUMBER) for value in state)
    ):
        raise Refusal("state must be a board's list of whole numbers.")
    return state
