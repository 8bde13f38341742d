from datetime import date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from uo.models.base import Base
from uo.models.users import User


class TableStatus(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Seat(Base):
    """A person at a table. A bot's seat has no row."""

    __tablename__ = "seats"
    __table_args__ = (UniqueConstraint("user_id", "table_id"),)

    table_id: Mapped[str] = mapped_column(
        ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    )
    token_hash: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int]
    user_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    arrival: Mapped[int]
    """The table's version when they sat down. The first to have come is the host."""

    is_away: Mapped[bool] = mapped_column(default=False)
    """They missed a deadline, so a bot is standing in."""

    has_acted: Mapped[bool] = mapped_column(default=False)
    is_hinted: Mapped[bool] = mapped_column(default=False)

    user: Mapped[User | None] = relationship(lazy="joined")

    @property
    def name(self) -> str:
        return self.user.name if self.user else f"Guest {self.number + 1}"


class Table(Base):
    """Live play. All that has happened in it follows from its options and its log."""

    __tablename__ = "tables"

    id: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    status: Mapped[TableStatus]
    version: Mapped[int]
    logged_version: Mapped[int]
    """The version that the log last grew at. An action that answers an earlier one is stale."""

    due_at: Mapped[datetime | None]
    """When the server next has something to do. Until then, a poll need not look further."""

    deadline: Mapped[datetime | None]
    """When a bot stands in for the person whose turn it is."""

    expires_at: Mapped[datetime] = mapped_column(index=True)
    ended_at: Mapped[datetime | None]
    rematch_id: Mapped[str | None]
    options: Mapped[dict[str, Any]] = mapped_column(JSON)
    said: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    log: Mapped[list[Any]] = mapped_column(JSON)
    """Each `[seat, action]`, with no seat for the server's own. It holds hidden cards."""

    seats: Mapped[list[Seat]] = relationship(
        lazy="joined", cascade="all, delete-orphan", passive_deletes=True, order_by=Seat.arrival
    )

    @property
    def host(self) -> Seat | None:
        return self.seats[0] if self.seats else None

    def seat_at(self, number: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.number == number), None)


class TableResult(Base):
    """How one game at a table ended for an account. It outlives the table."""

    __tablename__ = "table_results"
    __table_args__ = (Index(None, "user_id", "game", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    game: Mapped[str]
    day: Mapped[date]
    place: Mapped[int]
    seats: Mapped[int]
    is_won: Mapped[bool]
    figures: Mapped[dict[str, Any]] = mapped_column(JSON)
    """The game's own."""

    rating: Mapped[float]
    """After this game, as is the deviation."""

    deviation: Mapped[float]
