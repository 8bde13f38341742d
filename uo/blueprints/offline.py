"""What makes the site an app: its manifest, its service worker, and a page for when all fails."""

import json
from datetime import date
from typing import Any

from flask import Blueprint, Response, current_app, jsonify, render_template, url_for

from uo import branding, daily, site_settings
from uo.declaration import Game
from uo.games import registry
from uo.puzzles import schedule, specials
from uo.puzzles.sources import PuzzleName, source_of
from uo.web import assets, brand_assets, members_only, sub_path, templating
from uo.web.assets import asset_url

PAPER = "#f7f1e5"
ICON_WIDTHS = (192, 512)

blueprint = Blueprint("offline", __name__)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {"src": asset_url(brand_assets.icon(width)), "sizes": f"{width}x{width}"}
        for width in ICON_WIDTHS
    ]
    response = jsonify(
        name=branding.site_name(),
        description="Daily logic puzzles, the same for everyone.",
        id=url_for("hub.index"),
        scope=url_for("hub.index"),
        start_url=url_for("dailies.index"),
        display="standalone",
        background_color=PAPER,
        theme_color=PAPER,
        icons=[icon | {"type": "image/png", "purpose": "any maskable"} for icon in icons],
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/service-worker.js")
def worker() -> Response:
    """Its text changes with each deploy, day and site setting, so a browser installs it afresh."""
    listed = _offline_list(daily.today())
    wanted = [listed["apology"], *listed["pages"], *listed["lists"], *listed["puzzles"]]
    offline_list = json.dumps(listed | {"passes": members_only.passes_to(wanted)})
    program = json.dumps(asset_url("kit/offline/service-worker.js"))
    script = f"self.offlineList = {offline_list};\nimportScripts({program});\n"
    return Response(script, mimetype="text/javascript")


@blueprint.get("/offline/")
def apology() -> str:
    return render_template("offline.html")


def _offline_list(day: date) -> dict[str, Any]:
    """List what the worker is to cache. It is the same for every visitor."""
    pages = ["hub.index", "hub.unfinished", "hub.help_page", "dailies.index", "dailies.printout"]
    pages += [f"hub.{page}" for page in branding.current().pages]
    pages += [f"{slug}.play" for slug in registry.puzzle_games()]
    games = registry.daily_games(day)
    return {
        "day": str(day),
        "version": assets.version(),
        "settings": site_settings.revision(),
        "templates": templating.digest(),
        "sections": sorted(sub_path.sections(current_app)),
        "folder": asset_url(""),
        "index": asset_url(assets.PROGRAM_INDEX),
        "brand": [asset_url(path) for path in brand_assets.needed_offline()],
        "apology": url_for(".apology"),
        "pages": [url_for(page) for page in pages],
        "lists": [url_for(f"{game.slug}.todays_dailies") for game in games],
        "puzzles": [
            address
            for game in games
            for each in schedule.dailies_on(game, day)
            for address in _addresses_of(game, each.name)
        ],
    }


def _addresses_of(game: Game, name: PuzzleName) -> list[str]:
    """List what a browser fetches for a puzzle that it cannot make from the code alone."""
    if name.slot == specials.SLOT:
        return [url_for(f"{game.slug}.special", code=name.code)]
    source = source_of(game)
    if source.serves_puzzles:
        return [url_for(f"{game.slug}.puzzle", code=name.code)]
    return [asset_url(f"games/{game.slug}/{file}") for file in source.static_files(name)]
