"""A puzzle on a contact sheet: as the player fills it in, and as it then turns to colour."""

from PIL import Image, ImageColor

from uo.engines.interface import Made

_SIDE = 80


def tile(made: Made) -> Image.Image:
    puzzle, answer = made
    width, height = puzzle["w"], puzzle["h"]
    both = Image.new("RGB", (2 * width, height))
    for cell, (filled, colour) in enumerate(zip(answer, puzzle["colours"], strict=True)):
        y, x = divmod(cell, width)
        both.putpixel((x, y), ImageColor.getrgb("black" if filled else "white"))
        both.putpixel((width + x, y), ImageColor.getrgb(puzzle["palette"][int(colour)]))
    return both.resize((2 * _SIDE, _SIDE), Image.Resampling.NEAREST)
