from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from uo.models.base import Base


class SiteSetting(Base):
    """Something that staff have set for the whole site: see `uo.site_settings`."""

    __tablename__ = "site_settings"

    name: Mapped[str] = mapped_column(primary_key=True)
    digest: Mapped[str]
    """Of the value, so that a worker can look for a change without fetching it."""

    value: Mapped[Any] = mapped_column(JSON)
