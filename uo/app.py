"""Putting the Flask app together."""

import os
import sys
from collections.abc import Mapping
from typing import Any

from flask import Flask

from uo import blueprints, cli, connections, migrating, settings, web


def build_app(overrides: Mapping[str, Any]) -> Flask:
    app = Flask("uo", static_folder=None)
    app.config.update(settings.load(os.environ, overrides))
    connections.init_app(app)
    migrating.init_app(app)
    web.init_app(app)
    blueprints.init_app(app)
    cli.init_app(app)
    return app


def create_app_or_exit(status: int = 1) -> Flask:
    """Build the site for a server or a command, where a bad setting is one line and no trace."""
    try:
        return build_app({})
    except settings.BadSetting as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(status)
