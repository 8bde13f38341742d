"""A trip to the sign-in provider and back, which the session remembers meanwhile."""

from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from flask import session

from uo import daily
from uo.lib import tokens
from uo.lib.refusal import Forbidden

LIFETIME = timedelta(minutes=20)

_KEY = "trip"


@dataclass
class Trip:
    purpose: Literal["sign in", "link", "confirm"]
    onward: str
    """The page to end at."""

    invitation: str = ""
    subject: str | None = None
    """Known once a newcomer is back, and has only to choose a name."""

    state: str = field(default_factory=tokens.new)
    began_at: datetime = field(default_factory=daily.now)


def keep(trip: Trip) -> Trip:
    """A browser makes one at a time."""
    session[_KEY] = asdict(trip)
    return trip


def current() -> Trip:
    trip = Trip(**session[_KEY]) if _KEY in session else None
    if trip is None or trip.began_at + LIFETIME <= daily.now():
        raise lost()
    return trip


def finish(state: str | None) -> Trip:
    """End the trip that has this state. Another state, which anyone can send, leaves it alone."""
    trip = current()
    if state != trip.state or trip.subject:
        raise lost()
    del session[_KEY]
    return trip


def lost() -> Forbidden:
    reason = (
        "This sign-in took too long, is already finished, or was not begun in this browser. "
        "Please start again, with cookies allowed."
    )
    return Forbidden(reason, heading="That did not work")
