from datetime import date

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from uo.models.base import Base


class SetPuzzle(Base):
    """It is played like any other, so results and attempts are matched by `game` and `identity`."""

    __tablename__ = "set_puzzles"

    set_id: Mapped[int] = mapped_column(
        ForeignKey("puzzle_sets.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    """Its place in the set, from 1."""

    game: Mapped[str]
    slot: Mapped[str]
    code: Mapped[str]
    engine: Mapped[int]
    identity: Mapped[str]


class PuzzleSet(Base):
    """A few puzzles that a league's owner has set, to be done by the end of a day."""

    __tablename__ = "puzzle_sets"
    # A link to a deleted set must never come to mean another.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"), index=True)
    title: Mapped[str]
    set_on: Mapped[date]
    due: Mapped[date]

    puzzles: Mapped[list[SetPuzzle]] = relationship(
        order_by=SetPuzzle.number, lazy="selectin", cascade="all, delete", passive_deletes=True
    )
