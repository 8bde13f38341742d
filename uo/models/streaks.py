import secrets
from collections.abc import Container
from datetime import date
from typing import Self

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from uo.daily import next_day_due
from uo.models.base import Base


class Streak(Base):
    """A tally of days, drawn from a player's results so that no page reads a whole history."""

    __tablename__ = "streaks"

    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
    )
    subject: Mapped[str] = mapped_column(primary_key=True)
    """Which days count: a field of `streaks.Streaks`."""

    last_day: Mapped[date]
    length: Mapped[int]
    """The run of days that ends on `last_day`."""

    best: Mapped[int]
    total: Mapped[int]
    recount_id: Mapped[str] = mapped_column("edition", default=lambda: secrets.token_hex(4))
    """New with each recount, which tells a browser that its copy of the past is stale."""

    @classmethod
    def unbegun(cls, user_id: int, subject: str) -> Self:
        return cls(user_id=user_id, subject=subject, last_day=date.min, length=0, best=0, total=0)

    def running(self, today: date, days_off: Container[date] = ()) -> int:
        """Return the streak as it stands. It lives for as long as today can add to it."""
        return self.length if today <= next_day_due(self.last_day, days_off) else 0

    def add(self, day: date, days_off: Container[date] = ()) -> None:
        """Count a day that is no earlier than the last."""
        if day == self.last_day:
            return
        self.length = self.running(day, days_off) + 1
        self.last_day = day
        self.best = max(self.best, self.length)
        self.total += 1
