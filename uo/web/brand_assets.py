"""The brand's files among the static ones. The paths given here are for `asset_url`."""

from collections.abc import Callable
from functools import cache

from uo import branding, site_settings
from uo.branding import files
from uo.games import registry


def path_of(name: str) -> str:
    return files.path_of(branding.current(), name)


def style_sheet() -> str | None:
    return _own(files.STYLE_SHEET)


def favicon() -> str:
    return _own("favicon.png") or "images/icon.svg"


def icon(side: int) -> str:
    return _own(f"icon-{side}.png") or f"images/icon-{side}.png"


def needed_offline() -> list[str]:
    return [
        path for name in (files.STYLE_SHEET, "logo.webp", "favicon.png") if (path := _own(name))
    ]


def contents(name: str) -> bytes | None:
    draw = site_settings.derived(_previews).get(name)
    return draw() if draw else site_settings.derived(_of_pages).get(name)


def _own(name: str) -> str | None:
    return path_of(name) if name in site_settings.derived(_of_pages) else None


def _of_pages() -> dict[str, bytes]:
    return files.of_pages(branding.current())


def _previews() -> dict[str, Callable[[], bytes]]:
    """Each is drawn when it is first asked for, and kept until a setting changes."""
    games = list(registry.all_games().values())
    return {
        name: cache(draw) for name, draw in files.of_previews(branding.current(), games).items()
    }
