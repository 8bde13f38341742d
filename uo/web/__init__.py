"""What every route shares: sessions, headers, static files, templates, errors and the log."""

from flask import Flask

from uo.web import assets, counting, errors, logs, reading, security, sessions, templating


def init_app(app: Flask) -> None:
    for part in (logs, security, sessions, reading, assets, templating, errors, counting):
        part.init_app(app)
