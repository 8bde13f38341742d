"""What every route shares: sessions, headers, static files, templates, errors and the log."""

from flask import Flask

from uo.web import assets, errors, logs, security, sessions, templating


def init_app(app: Flask) -> None:
    for part in (logs, security, sessions, assets, templating, errors):
        part.init_app(app)
