"""The one thing that the export takes from the operator's database: the brand."""

import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sqlalchemy import inspect, make_url

from uo import branding, settings, site_settings
from uo.models import SiteSetting, db
from uo.site import build_site


def chosen_by_staff() -> Mapping[str, Any]:
    """Read what staff have set, if there is a database. It makes no database, folder or key."""
    url = _database_url()
    parts = make_url(url)
    if parts.drivername == "sqlite" and not Path(parts.database or "").is_file():
        return {}
    with build_site({"SECRET_KEY": secrets.token_hex(), "DATABASE_URL": url}).app_context():
        try:
            if inspect(db.session.connection()).has_table(SiteSetting.__tablename__):
                site_settings.read()
            return branding.current().chosen
        finally:
            db.session.close()
            db.engine.dispose()


def _database_url() -> str:
    if url := os.environ.get("UO_DATABASE_URL"):
        return str(settings.read("DATABASE_URL", url))
    folder = os.environ.get("UO_DATA_DIR") or str(settings.SETTINGS["DATA_DIR"].default)
    return settings.sqlite_url(settings.read("DATA_DIR", folder) / settings.SQLITE_FILE)
