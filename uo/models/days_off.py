from datetime import date
from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base

WHOLE_SITE = ""


class Reason(StrEnum):
    OFF = "off"
    """The game was off all day, and so had no daily."""

    SWITCHED = "switched"
    """It was on for only a part of the day."""

    NOT_ADDED = "not-added"
    """Its package had yet to be installed. The span begins on its first daily, and may be empty."""

    NO_DAILY = "no-daily"
    """Its optional daily was off. The first span begins on its `since`, and any may be empty."""

    FORGIVEN = "forgiven"
    """Staff forgave the whole site one day, as after an outage."""

    VOID = "void"
    """Staff voided one day's daily, which is then neither ranked nor rated."""


class DaysOff(Base):
    """A span of days that do not count against a player: see `uo.games.days_off`."""

    __tablename__ = "days_off"

    game: Mapped[str] = mapped_column(primary_key=True)
    """A slug, or `WHOLE_SITE`."""

    reason: Mapped[str] = mapped_column(primary_key=True)
    first_day: Mapped[date] = mapped_column(primary_key=True)
    last_day: Mapped[date | None]
    """None while the span goes on."""


class Mending(Base):
    """A player whose summaries were made before a day was forgiven or voided."""

    __tablename__ = "mendings"

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
