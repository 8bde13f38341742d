"""The export's pages: the site's templates as a guest sees them, with no date and no database."""

import posixpath
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Flask, render_template, request, url_for
from markupsafe import Markup

from uo import branding, site_settings
from uo.branding import files as brand_files
from uo.declaration import Game, by_shelf
from uo.engines.interface import Slot
from uo.games import registry
from uo.lib.refusal import Refusal
from uo.scoring import day_overview, stats
from uo.settings import BadSetting, sqlite_url
from uo.site import build_site
from uo.web import brand_assets
from uo.web.game_info import undated_game_info
from uo.web.help import subjects
from uo.web.link_previews import LinkPreview
from uo.web.security import PAGE_POLICY

Render = Callable[[], str]


def pages() -> dict[str, bytes]:
    """Render the pages of a site whose staff have set nothing."""
    with export_app({}, None) as app:
        return pages_of(app, with_previews=False)


def pages_of(app: Flask, with_previews: bool) -> dict[str, bytes]:
    """Render every page, and the brand's files that they refer to, by the name of its file."""
    addresses = app.url_map.bind("")
    with app.app_context():
        rendered = _brand_files(with_previews)
        listed = [*_pages(), *_hosts_pages()]
    for endpoint, render in listed:
        path = addresses.build(endpoint)
        with app.test_request_context(path):
            rendered[f"{path[1:]}index.html"] = render().encode()
    return rendered


@contextmanager
def export_app(chosen: Mapping[str, Any], url: str | None) -> Iterator[Flask]:
    """Give the site that the export is rendered from, with these site settings."""
    with TemporaryDirectory() as scratch:
        app = _bare_site(scratch, url)
        app.config["GAMES"] = None  # staff's choice then applies, among the games that it has
        site_settings.assume(app, chosen)
        yield app


def _bare_site(scratch: str, url: str | None) -> Flask:
    """Build a site that never sees the operator's key, database or data folder."""
    unused = {
        "SECRET_KEY": secrets.token_hex(),
        "GAMES": tuple(registry.puzzle_games()),  # a table game needs a server
        "PRIVATE": "false",  # nobody can sign in
        "DATABASE_URL": sqlite_url(Path(scratch, "unused")),
    }
    try:
        app = build_site(unused)
    except BadSetting as error:
        raise Refusal(str(error)) from error
    app.jinja_env.globals.update(
        is_static_export=True,
        installable=False,
        page_policy=PAGE_POLICY,
        link_preview=partial(_link_preview, url),
        url_for=lambda endpoint, **values: _relative(url_for(endpoint, **values)),
        asset=lambda name: _relative(f"/static/{name}"),
    )
    return app


def _brand_files(with_previews: bool) -> dict[str, bytes]:
    brand = branding.current()
    files = brand_files.of_pages(brand)
    if with_previews:
        previews = brand_files.of_previews(brand, list(registry.all_games().values()))
        files |= {name: draw() for name, draw in previews.items()}
    return {f"static/{brand_files.path_of(brand, name)}": file for name, file in files.items()}


def _link_preview(url: str | None, game: Game | None) -> LinkPreview:
    if not url:
        return LinkPreview(None, None)
    picture = brand_assets.path_of(brand_files.preview_name(game))
    return LinkPreview(f"{url}/static/{picture}", url + request.path)


def _hosts_pages() -> Iterator[tuple[str, Render]]:
    for page in branding.current().pages:
        yield f"hub.{page}", partial(render_template, "hosts_page.html", page=page)


def _relative(address: str) -> str:
    """Lead to an address from the page being rendered, wherever the site is mounted."""
    return posixpath.relpath("/", request.path) + address


def _pages() -> Iterator[tuple[str, Render]]:
    games = list(registry.puzzle_games().values())
    dailies = [game for game in games if game.has_daily]
    hub = {"games": games, "shelves": by_shelf(games), "dailies": dailies}
    yield "hub.index", partial(render_template, "hub.html", **hub)
    yield "hub.unfinished", partial(_unfinished_page, games)
    yield "hub.help_page", _help_page
    yield "hub.credits", partial(render_template, "credits.html")
    yield "account.index", partial(render_template, "accounts/guest.html")
    yield "dailies.index", partial(_dailies_page, dailies)
    yield "dailies.printout", partial(_print_page, dailies)
    for game in games:
        yield f"{game.slug}.play", partial(_play_page, game)
        yield f"{game.slug}.stats", partial(_stats_page, game)


def _unfinished_page(games: list[Game]) -> str:
    game_info = {game.slug: undated_game_info(game) for game in games}
    return render_template("unfinished.html", games=games, game_info=game_info)


def _help_page() -> str:
    return render_template("help.html", subjects=subjects())


def _dailies_page(games: list[Game]) -> str:
    undated = day_overview.Overview(None, [day_overview.Row(game, [], None) for game in games])
    return render_template(
        "dailies/index.html", overview=undated, state_words=day_overview.STATE_WORDS
    )


def _print_page(dailies: list[Game]) -> str:
    games = [game for game in dailies if game.suits_pencil]
    game_info = [undated_game_info(game) for game in games]
    return render_template("dailies/print.html", games=games, game_info=game_info)


def _play_page(game: Game) -> str:
    return render_template("games/play.html", game_info=undated_game_info(game))


def _stats_page(game: Game) -> str:
    """A static host ignores `?slot=`, so the page holds every panel and its script opens one."""
    panels = {slot.key: _stats_panel(game, slot) for slot in game.engine.slots}
    return render_template("games/stats.html", panels=panels)


def _stats_panel(game: Game, slot: Slot) -> Markup:
    # A guest's figures are empty on any day, and script dates the calendar.
    panel: dict[str, Any] = stats.panel(game, slot, None, date(2000, 1, 1))
    panel["known"]["today"] = None
    return Markup(render_template("games/_stats.html", **panel))
