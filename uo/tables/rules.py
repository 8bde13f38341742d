"""What a kind of table supplies. The rest of this package knows nothing of what is played."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, TypeVar

from uo.lib.refusal import Refusal
from uo.models import Seat, Table

Options = dict[str, Any]
T = TypeVar("T")

PHRASES = {
    "hello": "Hello!",
    "luck": "Good luck!",
    "nice": "Nicely done!",
    "oops": "Oops!",
    "thanks": "Thanks!",
    "moment": "One moment, please.",
    "game": "Good game!",
}


class Match(ABC):
    """What a table's log amounts to. Each request makes its own."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def apply(self, seat: int | None, action: str) -> None:
        """Take an action, or raise a `Refusal` and change nothing. The server has no seat."""

    @abstractmethod
    def view(self, seat: int | None) -> dict[str, Any]:
        """Give what a seat may see, or with None an onlooker."""

    def server_action(self) -> str | None:
        """Give what the server must do now, such as deal. It is asked outside the lock."""
        return None

    @property
    def due_at(self) -> datetime | None:
        """When `server_action` will next have something, if it waits for a moment."""
        return None

    @property
    def turn(self) -> int | None:
        """The seat that everyone is waiting for, if play goes by turns."""
        return None

    def bot_action(self) -> str:
        """Choose for the seat whose turn it is. It is asked outside the lock."""
        raise NotImplementedError


class Rules(ABC):
    kind: str
    """Tells its tables from others'. A table game's is its slug."""

    seats: int
    fewest_people = 1
    has_bots = False
    """Whether bots take the empty seats, and stand in for whoever misses a deadline."""

    takes_turns = True
    """If not, people act at the same time, so no action is stale."""

    wait_for_host: timedelta | None = None
    """If set, anyone who is seated may start once the lobby has stood still for this long."""

    noun = "game"
    turn_time = timedelta(seconds=45)
    phrases: Mapping[str, str] = PHRASES

    @abstractmethod
    def read_options(self, fields: Mapping[str, Any]) -> Options:
        """Check a request's options, fill in the defaults, and ignore its other fields."""

    @abstractmethod
    def match(self, table: Table) -> Match:
        """Replay the log of a table that has started."""

    def rematch_options(self, table: Table) -> Options:
        return table.options

    def result(self, table: Table, match: Match, seat: Seat) -> dict[str, Any] | None:
        """Say how it ended for a person. If the match is not over, they are leaving it."""
        return None

    # These are called with the table locked, and are committed with it.

    def on_sit(self, table: Table, seat: Seat) -> None:  # noqa: B027
        """A person has come. A `Refusal` turns them away."""

    def on_start(self, table: Table) -> None:  # noqa: B027
        """Play is beginning. A `Refusal` keeps the table in its lobby."""

    def on_result(self, table: Table, match: Match, seats: Sequence[Seat]) -> None:  # noqa: B027
        """It has ended for these people: all of them, or those who are leaving. Once for each."""


def one_of(fields: Mapping[str, Any], name: str, offered: Sequence[T], default: T) -> T:
    """Read a field that has a few values. To Python 1 is True, so the types must agree too."""
    value = fields.get(name, default)
    for each in offered:
        if each == value and type(each) is type(value):
            return each
    raise Refusal(f"{name} must be one of {', '.join(str(each).lower() for each in offered)}.")
