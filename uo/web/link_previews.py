"""The whole addresses that a page gives to chats, feeds and search engines."""

from typing import NamedTuple
from urllib.parse import quote

from flask import request

from uo.branding.files import preview_name
from uo.declaration import BaseGame
from uo.games import registry
from uo.web import brand_assets
from uo.web.addresses import site_url
from uo.web.assets import asset_url


class LinkPreview(NamedTuple):
    picture: str | None
    canonical: str | None


def of_page(game: BaseGame | None) -> LinkPreview:
    """A path with a part that varies may hold a secret, such as an invitation, so is not given."""
    root = site_url().removesuffix("/")
    is_on = isinstance(game, BaseGame) and game.slug in registry.all_games()
    picture = asset_url(brand_assets.path_of(preview_name(game if is_on else None)))
    is_lasting = request.method in ("GET", "HEAD") and request.view_args == {}
    return LinkPreview(
        picture=root + picture.removeprefix(quote(request.script_root)),
        canonical=root + request.path if is_lasting else None,
    )
