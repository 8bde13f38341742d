"""The picture that a link to the site shows in a chat or a feed. It imports Pillow.

It is drawn from the brand and the games' thumbnails alone, so it can give away no puzzle.
"""

import io
import tempfile
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import resvg_py
from PIL import Image, ImageColor, ImageDraw, ImageFont

from uo.branding import colours
from uo.branding.brand import PREVIEW_SIZE, USUAL_HEADLINE, Brand
from uo.branding.colours import LIGHT, Colour
from uo.branding.logo import centred, fitted, written
from uo.declaration import BaseGame

_SERIF = Path(__file__).parents[1] / "static/vendor/young-serif/young-serif-latin-400-normal.woff2"

WIDTH, HEIGHT = PREVIEW_SIZE
MARGIN = 72
ROOM = WIDTH - 2 * MARGIN
MASTHEAD_MIDDLE = 88
RULE_TOP = 152
BAND = 24
LOGO = (264, 88)
SMALL_TILE, TILE_GAP, MOST_TILES = 120, 36, 7
LARGE_TILE = 340
LINE_HEIGHT = 1.2
SMALLEST_TYPE = 16

Box = tuple[int, int, int, int]
"""Left, top, width and height."""


def of_site(brand: Brand, games: Sequence[BaseGame]) -> bytes:
    page = _page(brand)
    headline = _lettered(brand.headline) or USUAL_HEADLINE
    _write(page, headline, (MARGIN, 184, ROOM, 232), 84, LIGHT.ink)
    for place, game in enumerate(games[:MOST_TILES]):
        left = MARGIN + place * (SMALL_TILE + TILE_GAP)
        page.alpha_composite(_tile(game, SMALL_TILE), (left, 440))
    return _png(page)


def of_game(brand: Brand, game: BaseGame) -> bytes:
    page = _page(brand)
    page.alpha_composite(_tile(game, LARGE_TILE), (MARGIN, 214))
    left = MARGIN + LARGE_TILE + 56
    room = WIDTH - MARGIN - left
    _write(page, _lettered(game.title), (left, 240, room, 124), 96, _colour_of(game))
    _write(page, _lettered(game.tagline), (left, 368, room, 160), 42, LIGHT.ink_soft)
    return _png(page)


def _page(brand: Brand) -> Image.Image:
    """Draw what every preview has: the masthead, its double rule, and a band of the accent."""
    page = Image.new("RGBA", PREVIEW_SIZE, LIGHT.paper)
    pen, left = ImageDraw.Draw(page), MARGIN
    if brand.logo:
        logo = fitted(Image.open(io.BytesIO(brand.logo.files["logo.webp"])).convert("RGBA"), *LOGO)
        top = MASTHEAD_MIDDLE - logo.height // 2
        if brand.logo.tone == "light":
            plate = (left - 10, top - 10, left + logo.width + 10, top + logo.height + 10)
            pen.rounded_rectangle(plate, 14, LIGHT.ink)
        page.alpha_composite(logo, (left, top))
        left += logo.width + 32
    accent = colours.from_hex(brand.accent)
    box = (left, MASTHEAD_MIDDLE - 48, WIDTH - MARGIN - left, 96)
    _write(page, _lettered(brand.name), box, 56, colours.readable(accent, LIGHT))
    for top in (RULE_TOP, RULE_TOP + 7):
        pen.rectangle((MARGIN, top, WIDTH - MARGIN, top + 2), LIGHT.ink)
    pen.rectangle((0, HEIGHT - BAND, WIDTH, HEIGHT), accent)
    return page


def _lettered(text: str) -> str:
    """Return text without its emoji, or nothing if the typeface lacks one of its letters."""
    font = ImageFont.truetype(_SERIF, SMALLEST_TYPE, layout_engine=ImageFont.Layout.BASIC)
    missing = bytes(font.getmask("\uffff"))
    lacked = {sign for sign in text if not sign.isspace() and bytes(font.getmask(sign)) == missing}
    if any(unicodedata.category(sign).startswith("L") for sign in lacked):
        return ""
    return "".join(sign for sign in text if sign not in lacked).strip()


def _write(page: Image.Image, text: str, box: Box, largest: int, colour: Colour) -> None:
    """Set text half way down a box, in the largest type that fits."""
    left, top, width, height = box
    for size in range(largest, SMALLEST_TYPE - 1, -2):
        font = ImageFont.truetype(_SERIF, size)
        lines, step = _wrapped(text, font, width), size * LINE_HEIGHT
        if len(lines) * step <= height and all(font.getlength(line) <= width for line in lines):
            break
    first = top + (height - (len(lines) - 1) * step) / 2
    for number, line in enumerate(lines):
        ImageDraw.Draw(page).text((left, first + number * step), line, colour, font, anchor="lm")


def _wrapped(text: str, font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and font.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _colour_of(game: BaseGame) -> Colour:
    return colours.readable(ImageColor.getrgb(game.colour)[:3], LIGHT)


def _tile(game: BaseGame, side: int) -> Image.Image:
    """Draw a game's thumbnail as the front page does."""
    colour = _colour_of(game)
    wash, tint = (colours.mix(colour, LIGHT.card, share) for share in (colours.WASH, 0.22))
    frame = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">'
        '<rect x=".3" y=".3" width="47.4" height="47.4" rx="10" stroke-width=".6" '
        f'fill="{colours.to_hex(wash)}" stroke="{colours.to_hex(tint)}"/></svg>'
    )
    art = (game.folder / "thumb.svg").read_text(encoding="utf-8")
    tokens = {"currentColor": colour, "var(--card)": LIGHT.card, "var(--ink)": LIGHT.ink}
    for token, value in tokens.items():
        art = art.replace(token, colours.to_hex(value))
    return centred(_rendered(art, side * 7 // 8), _rendered(frame, side))


def _rendered(svg: str, side: int) -> Image.Image:
    # A server may have no fonts, and resvg reads no WOFF2, so digits are set in Pillow's own.
    font = ImageFont.load_default(side)
    assert isinstance(font, ImageFont.FreeTypeFont)
    with tempfile.NamedTemporaryFile() as file:
        file.write(font.font_bytes)
        file.flush()
        png = resvg_py.svg_to_bytes(
            svg,
            width=side,
            skip_system_fonts=True,
            font_files=[file.name],
            sans_serif_family=font.getname()[0],
        )
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _png(page: Image.Image) -> bytes:
    return written(page.convert("RGB"), "PNG")
