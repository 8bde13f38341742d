"""Keeping any accent readable: its nearest shade that meets WCAG's level AA, in each theme."""

import colorsys
from typing import NamedTuple

Colour = tuple[int, int, int]

LEAST_CONTRAST = 4.6
"""AA asks for 4.5. The rest allows for a browser's own rounding."""

WASH = 0.09
"""How much of the accent is in `--game-wash`."""

_STEPS = 200


def from_hex(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue


def to_hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


class Theme(NamedTuple):
    """As in `tokens.css`. A button's words are in `card` by day, and in `paper` by night."""

    paper: Colour
    card: Colour
    ink: Colour
    ink_soft: Colour


LIGHT = Theme(*map(from_hex, ("#f7f1e5", "#fffcf5", "#26211b", "#62584b")))
DARK = Theme(*map(from_hex, ("#191714", "#25221e", "#f1eadc", "#b9af9f")))


def readable(accent: Colour, theme: Theme) -> Colour:
    """Return the accent, darkened or lightened no more than it must be to be read as text."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in accent))
    furthest = 0 if theme is LIGHT else 1
    for step in range(_STEPS):
        moved = lightness + (furthest - lightness) * step / _STEPS
        red, green, blue = (
            round(255 * part) for part in colorsys.hls_to_rgb(hue, moved, saturation)
        )
        shade = red, green, blue
        grounds = (theme.paper, theme.card, mix(shade, theme.card, WASH))
        if all(contrast(shade, ground) >= LEAST_CONTRAST for ground in grounds):
            return shade
    return theme.ink


def mix(colour: Colour, ground: Colour, share: float) -> Colour:
    pairs = zip(colour, ground, strict=True)
    red, green, blue = (round(over * share + under * (1 - share)) for over, under in pairs)
    return red, green, blue


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (_linear(part / 255) for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(part: float) -> float:
    return part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
