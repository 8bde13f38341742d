from sqlalchemy import BigInteger, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class ImportedChessPuzzle(Base):
    """A chess puzzle that an operator added. The bundled ones are read from their own file."""

    __tablename__ = "imported_tactics"
    __table_args__ = (UniqueConstraint("band", "place"), Index(None, "band", "daily_order"))

    # The first six are a `ChessPuzzle`'s fields.
    id: Mapped[str] = mapped_column(primary_key=True)
    fen: Mapped[str]
    line: Mapped[str]
    rating: Mapped[int]
    themes: Mapped[str]
    mates: Mapped[str]

    position: Mapped[int] = mapped_column(BigInteger, unique=True)
    """A hash of the position that the player first faces."""

    band: Mapped[str]
    place: Mapped[int]
    """Counts from 0 in each band with no gaps, so that drawing one at random is a look-up."""

    daily_order: Mapped[int | None] = mapped_column(BigInteger)
    """Where the site's key sorts it. None for a puzzle too short to be a daily."""
