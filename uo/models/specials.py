from datetime import date
from typing import Any

from sqlalchemy import JSON, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class Special(Base):
    """A puzzle of the host's own, in the staff's library."""

    __tablename__ = "specials"
    __table_args__ = (UniqueConstraint("game", "day"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    game: Mapped[str]
    code: Mapped[str] = mapped_column(unique=True)
    """Drawn at random, so it tells nothing of the puzzle."""

    title: Mapped[str]
    author: Mapped[str]
    puzzle: Mapped[dict[str, Any]] = mapped_column(JSON)
    answer: Mapped[list[Any]] = mapped_column(JSON)
    digest: Mapped[str] = mapped_column(unique=True)
    """Of the clues, so that a puzzle is kept only once."""

    tier: Mapped[str | None]
    """The deductions that finish it, if any were seen to."""

    day: Mapped[date | None]
    """When it takes the place of its game's daily."""

    was_set: Mapped[bool] = mapped_column(default=False)
    """Whether it has ever been set for a league."""
