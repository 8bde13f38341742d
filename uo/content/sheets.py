"""Contact sheets, on which pictures are judged. The names are kept apart, in a key."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageDraw

_SHEET_WIDTH, _SHEET_HEIGHT = 1400, 1000
_GAP = 6
_CAPTION = 15
_PAPER = "#dde3ec"


def write_sheets(folder: Path, title: str, tiles: Mapping[str, Image.Image]) -> None:
    """Lay out tiles of one size, numbered, as `<title>-1.png` and on, with `<title>-key.txt`."""
    folder.mkdir(parents=True, exist_ok=True)
    key = "".join(f"{number} {id_}\n" for number, id_ in enumerate(tiles))
    (folder / f"{title}-key.txt").write_text(key, encoding="utf-8")
    if not tiles:
        return

    images = list(tiles.values())
    width, height = images[0].width + _GAP, images[0].height + _CAPTION
    across = _SHEET_WIDTH // width
    per_sheet = across * (_SHEET_HEIGHT // height)
    for page, first in enumerate(range(0, len(images), per_sheet), start=1):
        sheet = Image.new("RGB", (_SHEET_WIDTH, _SHEET_HEIGHT), _PAPER)
        pen = ImageDraw.Draw(sheet)
        for spot, image in enumerate(images[first : first + per_sheet]):
            left, top = spot % across * width + _GAP, spot // across * height
            pen.text((left, top + 1), str(first + spot), fill="black", font_size=_CAPTION - 3)
            sheet.paste(image, (left, top + _CAPTION))
        sheet.save(folder / f"{title}-{page}.png")
