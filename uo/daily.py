"""The site's calendar, the secret codes and seeds of its days, and streaks."""

import hmac
import math
import re
from collections.abc import Container, Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, auto

from flask import current_app

from uo.engines.interface import ALPHABET
from uo.lib.refusal import Refusal

CODE_LENGTH = 6
ONE_DAY = timedelta(days=1)


class Era(Enum):
    """Which of a lineup's slots a day gets."""

    ALL_SLOTS = auto()
    NORMAL_SLOT = auto()
    WEEK_RAMP = auto()


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    """Return the date in the site's zone: the one definition of the day."""
    return day_of(now())


def day_of(moment: datetime) -> date:
    return moment.astimezone(current_app.config["TIME_ZONE"]).date()


def ends_in(day: date) -> int:
    """Count the seconds until `day` is over, rounding up."""
    midnight = datetime.combine(day + ONE_DAY, time.min, current_app.config["TIME_ZONE"])
    return max(0, math.ceil((midnight - now()).total_seconds()))


def days_from(first: date, last: date) -> Iterator[date]:
    """Yield every day from `first` to `last`, both included."""
    return map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def read_day(text: str) -> date:
    try:
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            raise ValueError
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal("A day is written as YYYY-MM-DD, such as 2026-12-25.") from None


def read_moment(text: str) -> datetime:
    """Read a date and a time of day on the site's clock."""
    try:
        local = datetime.strptime(text, "%Y-%m-%dT%H:%M").replace(
            tzinfo=current_app.config["TIME_ZONE"]
        )
        return local.astimezone(UTC)
    except (ValueError, OverflowError):
        raise Refusal("A time is written as YYYY-MM-DDTHH:MM, such as 2026-12-25T18:30.") from None


def era(day: date) -> Era:
    if day < current_app.config["ONE_DAILY_FROM"]:
        return Era.ALL_SLOTS
    return Era.NORMAL_SLOT if day < current_app.config["WEEK_RAMP_FROM"] else Era.WEEK_RAMP


def week_level(day: date, levels: int) -> int:
    """Climb from level 0 on Monday to the top of `levels` on Sunday."""
    # The nearest level to weekday/6 of the way up, except that only Sunday reaches the top.
    if day.isoweekday() == 7:
        return levels - 1
    return max(0, min(levels - 2, (day.weekday() * (levels - 1) + 3) // 6))


def _digest(parts: Iterable[object]) -> bytes:
    key: str = current_app.config["SECRET_KEY"]
    return hmac.digest(key.encode(), "|".join(map(str, parts)).encode(), "sha256")


def code(*parts: object, length: int = CODE_LENGTH) -> str:
    """Turn `parts` into letters that nobody can foretell without the site's key."""
    digest = _digest(parts)
    if not 0 < length <= len(digest):
        raise ValueError(f"A code has from 1 to {len(digest)} letters, not {length}")
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:length])


def seed(*parts: object) -> int:
    """Turn `parts` into a secret number. Seeds never leave the server."""
    return int.from_bytes(_digest(parts)[:8], "big")


def read_code(typed: str, length: int = CODE_LENGTH) -> str:
    """Accept a code in any case, with spaces or hyphens."""
    letters = re.sub(r"[\s-]", "", typed).upper()
    if set(letters) & set("0O1I"):
        raise Refusal("A code never has 0, O, 1 or I in it. Check those letters.")
    if len(letters) != length or not set(letters) <= set(ALPHABET):
        raise Refusal(f"A code has {length} letters and digits.")
    return letters


def next_day_due(day: date, days_off: Container[date] = ()) -> date:
    """Find the last day on which a solve keeps up a streak that was added to on `day`."""
    day += ONE_DAY
    while day in days_off:
        day += ONE_DAY
    return day


def streak(days: Iterable[date], on: date, days_off: Container[date] = ()) -> int:
    """Count the run of days that ends `on` this day, or the day before while this one is open.

    A run passes over any of `days_off` that was missed.
    """
    solved = set(days)
    day, length = on, 0
    while day in solved or day in days_off or day == on:
        length += day in solved
        day -= ONE_DAY
    return length


def best_streak(days: Iterable[date], days_off: Container[date] = ()) -> int:
    solved = set(days)
    last_days = (day for day in solved if day + ONE_DAY not in solved)
    return max((streak(solved, day, days_off) for day in last_days), default=0)
