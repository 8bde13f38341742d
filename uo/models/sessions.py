from datetime import date, datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class StoredSession(Base):
    """One browser's sign-in. Its cookie is good only while this row is."""

    __tablename__ = "sessions"

    id: Mapped[str] = mapped_column(primary_key=True)
    """It opens nothing by itself, since a cookie must be signed with the site's key."""

    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    user_token: Mapped[str | None]
    """The session is live while this is the user's `session_token`. So one that was begun with a
    password, just as the password changed, is dead too."""

    device: Mapped[str]
    began_at: Mapped[datetime | None]
    """Unknown if it was adopted from a cookie that had no row."""

    used_on: Mapped[date] = mapped_column(index=True)
