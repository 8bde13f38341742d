from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from uo import daily
from uo.engines.interface import Answer, Puzzle
from uo.models.base import Base
from uo.models.results import IS_HELD, Timing

_JSON_OR_NULL = JSON(none_as_null=True)


class Ending(StrEnum):
    SOLVED = "solved"
    GAVE_UP = "gave-up"
    EXPIRED = "expired"


class SealedPuzzle(Base):
    """A puzzle that no code leads to. The seed that it was made from is not kept."""

    __tablename__ = "sealed_puzzles"

    id: Mapped[int] = mapped_column(primary_key=True)
    game: Mapped[str]
    slot: Mapped[str]
    clues: Mapped[Puzzle] = mapped_column(JSON, deferred=True)
    answer: Mapped[Answer] = mapped_column(JSON, deferred=True)
    closes_at: Mapped[datetime]
    """When it is over for everyone: no clock runs past it, and the answer may be shown."""

    owner_id: Mapped[int | None] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), index=True
    )
    """Set if it was made for one player alone, so that it goes when their account does."""

    @property
    def is_over(self) -> bool:
        return self.closes_at <= daily.now()


class SealedEntry(Base):
    """One entrant's go at a sealed puzzle. It exists from the moment that their clock starts."""

    __tablename__ = "sealed_entries"
    __table_args__ = (
        UniqueConstraint("puzzle_id", "user_id"),
        UniqueConstraint("puzzle_id", "guest"),
        Index("ix_sealed_entries_held", "id", sqlite_where=IS_HELD, postgresql_where=IS_HELD),
        # Browsers keep an unfinished board under this id, so it is never given out twice.
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    puzzle_id: Mapped[int] = mapped_column(ForeignKey("sealed_puzzles.id", ondelete="CASCADE"))
    user_id: Mapped[int | None] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), index=True
    )
    guest: Mapped[str | None]
    """What tells an entrant who has no account from the others."""

    own_clues: Mapped[Puzzle | None] = mapped_column(_JSON_OR_NULL, deferred=True)
    """With `own_answer`, the entrant's own form of the puzzle, such as its mirror image."""

    own_answer: Mapped[Answer | None] = mapped_column(_JSON_OR_NULL, deferred=True)
    started_at: Mapped[datetime]
    expires_at: Mapped[datetime]
    ending: Mapped[Ending | None]
    """None until it ends. One that has run out of time may not have been marked yet."""

    milliseconds: Mapped[int | None]
    """How long a solve took, by the server's clock."""

    timing: Mapped[Timing | None]
    """For a solve: verified, unranked if no log bears it out, held, or struck."""

    struck_from: Mapped[Timing | None]
    moves: Mapped[list[list[int]] | None] = mapped_column(_JSON_OR_NULL, deferred=True)

    puzzle: Mapped[SealedPuzzle] = relationship(lazy="joined", innerjoin=True)

    @property
    def deadline(self) -> datetime:
        return min(self.expires_at, self.puzzle.closes_at)

    @property
    def is_running(self) -> bool:
        return self.ending is None and daily.now() < self.deadline

    @property
    def seconds(self) -> float | None:
        """A solve's time, to the hundredth below."""
        return None if self.milliseconds is None else self.milliseconds // 10 / 100

    @property
    def ranked_milliseconds(self) -> int | None:
        return self.milliseconds if self.timing is Timing.VERIFIED else None
