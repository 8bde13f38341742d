import itertools
import random

import pytest

from tests.support.paths import ROOT
from uo.branding import colours
from uo.branding.brand import USUAL_ACCENT
from uo.branding.colours import DARK, LIGHT, contrast, from_hex, mix, readable, to_hex


def test_contrast_agrees_with_known_ratios():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast(from_hex("#767676"), (255, 255, 255)) == pytest.approx(4.54, abs=0.005)
    assert contrast((255, 255, 255), (0, 0, 255)) == pytest.approx(8.59, abs=0.005)


def test_the_themes_are_those_of_the_style_sheet():
    tokens = (ROOT / "uo/static/css/tokens.css").read_text(encoding="utf-8")
    for name, light, dark in zip(LIGHT._fields, LIGHT, DARK, strict=True):
        assert f"--{name.replace('_', '-')}: light-dark({to_hex(light)}, {to_hex(dark)})" in tokens
    assert f"--on-game: light-dark({to_hex(LIGHT.card)}, {to_hex(DARK.paper)})" in tokens
    assert f"--game-wash: color-mix(in srgb, var(--game) {colours.WASH:.0%}," in tokens
    assert f"--colour: {USUAL_ACCENT}" in tokens


@pytest.mark.parametrize(("theme", "on_button"), [(LIGHT, LIGHT.card), (DARK, DARK.paper)])
def test_any_accent_meets_aa_as_text_and_as_a_button(theme, on_button):
    dice = random.Random(1)
    drawn = (tuple(dice.randbytes(3)) for _ in range(500))
    for accent in (*itertools.product(range(0, 256, 51), repeat=3), *drawn):
        shade = readable(accent, theme)
        for ground in (theme.paper, theme.card, mix(shade, theme.card, colours.WASH)):
            assert contrast(shade, ground) >= 4.5, accent
        for button in (shade, mix(shade, theme.ink, 0.85)):
            assert contrast(on_button, button) >= 4.5, accent


def test_a_readable_accent_is_kept_and_another_keeps_its_hue():
    assert readable(from_hex("#003399"), LIGHT) == from_hex("#003399")
    assert readable(from_hex("#ffdd00"), DARK) == from_hex("#ffdd00")
    red, green, blue = readable((255, 255, 0), LIGHT)
    assert red == green > 90 > blue
