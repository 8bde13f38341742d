from datetime import date
from typing import Any

from sqlalchemy import JSON, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class Daily(Base):
    """One day's puzzle, kept from the first time that anyone asked for it."""

    __tablename__ = "dailies"
    __table_args__ = (
        UniqueConstraint("game", "day", "slot", "engine"),
        Index(None, "game", "identity"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    game: Mapped[str]
    day: Mapped[date]
    slot: Mapped[str]
    code: Mapped[str]
    engine: Mapped[int]
    library_id: Mapped[str | None] = mapped_column("picture")
    """The id of the picture or the chess puzzle, for a daily drawn from a library."""

    identity: Mapped[str]
    """What this puzzle has in common with every result on it: see `Source.identity`."""

    puzzle: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True), deferred=True)
    """The clues, once a first solve has needed them."""
