"""All that the export takes from the operator's database: the brand and the choice of games."""

import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sqlalchemy import inspect, make_url

from uo import settings, site_settings
from uo.branding.brand import PARTS, setting_of
from uo.games import registry
from uo.models import SiteSetting, db
from uo.site import build_site


def chosen_by_staff() -> Mapping[str, Any]:
    """Read those site settings, if there is a database. It makes no database, folder or key."""
    url = _database_url()
    parts = make_url(url)
    if parts.drivername == "sqlite" and not Path(parts.database or "").is_file():
        return {}
    with build_site({"SECRET_KEY": secrets.token_hex(), "DATABASE_URL": url}).app_context():
        try:
            if inspect(db.session.connection()).has_table(SiteSetting.__tablename__):
                site_settings.read()
            names = [*map(setting_of, PARTS), registry.DAILIES_ON]
            if not registry.is_fixed():
                names.append(registry.GAMES_OFF)
            return {name: value for name in names if (value := site_settings.get(name))}
        finally:
            db.session.close()
            db.engine.dispose()


def _database_url() -> str:
    if url := os.environ.get("UO_DATABASE_URL"):
        return str(settings.read("DATABASE_URL", url))
    folder = os.environ.get("UO_DATA_DIR") or str(settings.SETTINGS["DATA_DIR"].default)
    return settings.sqlite_url(settings.read("DATA_DIR", folder) / settings.SQLITE_FILE)
