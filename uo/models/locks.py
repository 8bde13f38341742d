from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class Lock(Base):
    """A row that transactions queue on: see `database.lock`."""

    __tablename__ = "locks"

    name: Mapped[str] = mapped_column(primary_key=True)
