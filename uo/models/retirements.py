from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class Retirement(Base):
    """A picture or a chess puzzle that this site's staff no longer want handed out."""

    __tablename__ = "retirements"

    game: Mapped[str] = mapped_column(primary_key=True)
    library_id: Mapped[str] = mapped_column("picture", key="library_id", primary_key=True)
    """Its id, as in `Daily.library_id`."""
