import secrets
from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from uo import daily
from uo.models.base import Base


def new_session_token() -> str:
    return secrets.token_urlsafe(12)


class User(Base):
    __tablename__ = "users"
    # Browsers hold unsent solves under a user's id, so an id is never given out twice.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)
    """The name with case and Unicode form folded away."""

    password_hash: Mapped[str]
    session_token: Mapped[str] = mapped_column(default=new_session_token)
    """Every session has a copy, so that replacing it signs the user out everywhere."""

    is_staff: Mapped[bool] = mapped_column(default=False)
    is_suspended: Mapped[bool] = mapped_column(default=False)
    is_hidden: Mapped[bool] = mapped_column(default=False)
    """Kept off public leaderboards, by the user's own choice."""

    joined_at: Mapped[datetime] = mapped_column(default=daily.now)

    # The rest is what Flask-Login asks of a user.
    is_authenticated = True
    is_anonymous = False

    @property
    def is_active(self) -> bool:
        return not self.is_suspended

    def get_id(self) -> str:
        return f"{self.id}:{self.session_token}"
