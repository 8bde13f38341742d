"""Putting the site together. `uo.app` adds the commands, some of which build sites of their own."""

import os
from collections.abc import Mapping
from typing import Any

from flask import Flask

from uo import blueprints, settings, site_settings, web
from uo.db import connections, migrating
from uo.games import registry


def build_site(overrides: Mapping[str, Any]) -> Flask:
    app = Flask("uo", static_folder=None)
    app.config.update(settings.load(os.environ, overrides))
    site_settings.init_app(app)
    registry.init_app(app)
    connections.init_app(app)
    migrating.init_app(app)
    web.init_app(app)
    blueprints.init_app(app)
    return app
