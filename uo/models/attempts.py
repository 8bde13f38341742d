from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class Stage(StrEnum):
    OPENED = "opened"
    """The clock has run, but there is no move, hint or mistake."""

    BEGUN = "begun"
    OVER = "over"
    """Finished or discarded."""


class Attempt(Base):
    """A player's board of one puzzle, which follows them between devices."""

    __tablename__ = "attempts"

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    game: Mapped[str] = mapped_column(primary_key=True)
    slot: Mapped[str] = mapped_column(primary_key=True)
    engine: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(primary_key=True)
    day: Mapped[str] = mapped_column(primary_key=True)
    """The date whose daily it is. In Endless it is empty, since a key cannot be null."""

    identity: Mapped[str]
    revision: Mapped[int]
    opened_at: Mapped[datetime] = mapped_column(index=True)
    saved_at: Mapped[datetime]
    saves_that_minute: Mapped[int]
    """Counted here, so that a save's rate limit costs no statement of its own."""

    # These two are read out of the save, so that a list never has to.
    stage: Mapped[Stage]
    seconds: Mapped[int]
    save: Mapped[str]
    """A JSON object, as text."""


class Preference(Base):
    """A play switch, or whether a game's lesson is done. The play kit chooses the names."""

    __tablename__ = "preferences"

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    name: Mapped[str] = mapped_column(primary_key=True)
    is_on: Mapped[bool]
