from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class Receipt(Base):
    """A form that is being carried out or lately was (`uo.web.receipts`), or a draft of one."""

    __tablename__ = "receipts"

    key: Mapped[str] = mapped_column(primary_key=True)
    """A keyed hash of all that was sent, so that the table holds none of it."""

    user_id: Mapped[int | None] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), index=True
    )
    """Whom the form left signed in."""

    answer: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """None while the form is being carried out."""

    expires_at: Mapped[datetime] = mapped_column(index=True)
