"""The Flask app: the site, with its commands."""

from collections.abc import Mapping
from typing import Any

from flask import Flask

from uo import cli, settings
from uo.site import build_site


def build_app(overrides: Mapping[str, Any]) -> Flask:
    app = build_site(overrides)
    cli.init_app(app)
    return app


def create_app_or_exit(status: int = 1) -> Flask:
    """Build the app for a server or a command, where a bad setting is one line and no trace."""
    with settings.exit_if_bad(status):
        return build_app({})
