"""The brand's own static files: its style sheet, its logo and icons, and the link previews."""

from collections.abc import Callable, Sequence
from functools import partial

from uo.branding import colours
from uo.branding.brand import Brand
from uo.branding.colours import DARK, LIGHT
from uo.declaration import BaseGame

FOLDER = "brand/"
STYLE_SHEET = "brand.css"
PREVIEWS = "previews/"

_LOGO_GROUNDS = {
    "dark": f"light-dark(transparent,{colours.to_hex(LIGHT.paper)})",
    "light": f"light-dark({colours.to_hex(LIGHT.ink)},transparent)",
    "mixed": "transparent",
}


def path_of(brand: Brand, name: str) -> str:
    """Place a file among the static ones, in a folder that changes whenever it might."""
    return f"{FOLDER}{brand.digest}/{name}"


def preview_name(game: BaseGame | None) -> str:
    return f"{PREVIEWS}games/{game.slug}.png" if game else f"{PREVIEWS}site.png"


def of_pages(brand: Brand) -> dict[str, bytes]:
    """Return the files that pages load. With no colour and no logo of its own, there are none."""
    sheet = _style_sheet(brand)
    return {
        **({STYLE_SHEET: sheet.encode()} if sheet else {}),
        **(brand.logo.files if brand.logo else {}),
    }


def of_previews(brand: Brand, games: Sequence[BaseGame]) -> dict[str, Callable[[], bytes]]:
    """Return what draws each link preview."""
    return {preview_name(game): partial(_preview, brand, games, game) for game in (None, *games)}


def _preview(brand: Brand, games: Sequence[BaseGame], game: BaseGame | None) -> bytes:
    from uo.branding import previews  # only now does the worker need Pillow

    return previews.of_game(brand, game) if game else previews.of_site(brand, games)


def _style_sheet(brand: Brand) -> str:
    """The CSP forbids inline styles. A game's pages keep that game's colour."""
    rules = []
    if "accent" in brand.chosen:
        accent = colours.from_hex(brand.accent)
        light, dark = (colours.to_hex(colours.readable(accent, theme)) for theme in (LIGHT, DARK))
        rules.append(f":root{{--game:light-dark({light},{dark})}}")
        rules.append(f".masthead{{border-color:light-dark({light},{dark})}}")
    if brand.logo:
        ground = _LOGO_GROUNDS[brand.logo.tone]
        rules.append(
            ".logo{margin:0 .6em .2em 2px;border-radius:3px;vertical-align:middle;"
            f"background:{ground};box-shadow:0 0 0 2px {ground};print-color-adjust:exact}}"
        )
    return "\n".join(rules)
