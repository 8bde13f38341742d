"""What every route shares: sessions, headers, static files, templates and errors."""

from flask import Flask

from uo.web import assets, errors, security, sessions, templating


def init_app(app: Flask) -> None:
    for part in (security, sessions, assets, templating, errors):
        part.init_app(app)
