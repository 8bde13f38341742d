from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class ShownPuzzle(Base):
    """A puzzle that a player has been shown, other than by playing it: `uo.play.shown_puzzles`."""

    __tablename__ = "sightings"

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    game: Mapped[str] = mapped_column(primary_key=True)
    identity: Mapped[str] = mapped_column(primary_key=True)
