"""The routes. Views stay thin: they read the request, call a job and render."""

from flask import Flask

from uo.blueprints import (
    account_settings,
    admin,
    dailies,
    devices,
    email_address,
    embed,
    health,
    hub,
    leaderboards,
    leagues,
    linking,
    make,
    offline,
    own_puzzles,
    progress,
    rounds,
    sets,
    signing_in,
    worksheets,
)
from uo.blueprints.games import game_blueprint
from uo.games import registry
from uo.settings import BadSetting


def init_app(app: Flask) -> None:
    for module in (
        hub,
        health,
        dailies,
        signing_in,
        account_settings,
        devices,
        email_address,
        linking,
        admin,
        leaderboards,
        leagues,
        rounds,
        sets,
        worksheets,
        own_puzzles,
        make,
        offline,
        embed,
        progress,
    ):
        app.register_blueprint(module.blueprint)
    with app.app_context():
        games = registry.offered().all_games
    for slug, game in games.items():
        if slug in app.blueprints:
            raise BadSetting(f"The game {slug} cannot be added: a part of the site has that name.")
        app.register_blueprint(game_blueprint(game))
        for view in (tab.view for tab in game.tabs):
            if f"{slug}.{view}" not in app.view_functions:
                raise BadSetting(f"The game {slug} cannot be added: it has no view named {view}.")
