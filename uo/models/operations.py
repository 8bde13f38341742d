from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class RateCount(Base):
    """How much of a rate limit someone has used: see `uo.web.limits`."""

    __tablename__ = "rate_counts"

    key: Mapped[str] = mapped_column(primary_key=True)
    """A keyed hash, so that the table holds no address and no name."""

    used: Mapped[int]
    ends_at: Mapped[datetime] = mapped_column(index=True)


class SiteKey(Base):
    """The one row that tells which key the site's servers should have: see `uo.ops.keys`."""

    __tablename__ = "site_key"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    fingerprint: Mapped[str]
