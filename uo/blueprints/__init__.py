"""The routes. Views stay thin: they read the request, call a job and render."""

from flask import Flask

from uo.blueprints import (
    account_settings,
    admin,
    dailies,
    health,
    hub,
    leagues,
    offline,
    signing_in,
)
from uo.blueprints.games import game_blueprint
from uo.catalog import GAMES


def init_app(app: Flask) -> None:
    for module in (hub, health, dailies, signing_in, account_settings, admin, leagues, offline):
        app.register_blueprint(module.blueprint)
    for game in GAMES.values():
        app.register_blueprint(game_blueprint(game))
