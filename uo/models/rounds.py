from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from uo import daily
from uo.models.base import Base
from uo.models.sealed import SealedPuzzle


class Round(Base):
    """A few sealed puzzles that a league's members may play between two moments."""

    __tablename__ = "rounds"
    # A link to a cancelled round must never come to mean another.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"), index=True)
    opens_at: Mapped[datetime]
    closes_at: Mapped[datetime]
    """The same as each of its puzzles'."""

    @property
    def has_opened(self) -> bool:
        return self.opens_at <= daily.now()

    @property
    def is_over(self) -> bool:
        return self.closes_at <= daily.now()


class RoundPuzzle(Base):
    __tablename__ = "round_puzzles"

    round_id: Mapped[int] = mapped_column(
        ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    """Its place in the round, from 1."""

    puzzle_id: Mapped[int] = mapped_column(
        ForeignKey("sealed_puzzles.id", ondelete="CASCADE"), unique=True
    )

    puzzle: Mapped[SealedPuzzle] = relationship(lazy="joined", innerjoin=True)
