from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from uo.models.base import Base
from uo.models.sealed import SealedEntry, SealedPuzzle


class Racer(Base):
    """A seat's go in a race."""

    __tablename__ = "racers"

    entry_id: Mapped[int] = mapped_column(
        ForeignKey("sealed_entries.id", ondelete="CASCADE"), primary_key=True
    )
    race_id: Mapped[int] = mapped_column(ForeignKey("races.id", ondelete="CASCADE"), index=True)
    seat: Mapped[int]
    filled: Mapped[int] = mapped_column(default=0)
    """How full their board is, as a percentage. It is the browser's word, and decides nothing."""

    heard_at: Mapped[datetime]

    entry: Mapped[SealedEntry] = relationship(lazy="joined", innerjoin=True)


class Race(Base):
    """A table's sealed puzzle, whose id it has. It exists from the start of the countdown."""

    __tablename__ = "races"

    id: Mapped[int] = mapped_column(
        ForeignKey("sealed_puzzles.id", ondelete="CASCADE"), primary_key=True
    )
    table_id: Mapped[str | None] = mapped_column(
        ForeignKey("tables.id", ondelete="SET NULL"), unique=True
    )
    """None once the table has been cleared away, until the puzzle is too."""

    starts_at: Mapped[datetime]
    is_last_call: Mapped[bool] = mapped_column(default=False)

    puzzle: Mapped[SealedPuzzle] = relationship(lazy="joined", innerjoin=True)
    racers: Mapped[list[Racer]] = relationship(lazy="joined", order_by=Racer.seat, viewonly=True)

    def racer_at(self, seat: int | None) -> Racer | None:
        return next((racer for racer in self.racers if racer.seat == seat), None)
