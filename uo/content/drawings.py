"""The drawings that may become pictures: concrete things, as `subjects.toml` selects them."""

import hashlib
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from uo.content.packages import DRAWINGS, NAMES

_SUBJECTS = Path(__file__).with_name("subjects.toml")
_EMOJI_STYLE = "\N{VARIATION SELECTOR-16}"


class Drawing(NamedTuple):
    id: str
    name: str
    subject: str
    svg: str


def load_drawings(folder: Path) -> list[Drawing]:
    """List them in a fixed, scattered order, so that neighbours give nothing away."""
    rules = tomllib.loads(_SUBJECTS.read_text(encoding="utf-8"))
    denied = " ".join(rules["denied"].values()).split()
    subjects = {id_: subject for subject, ids in rules["alike"].items() for id_ in ids.split()}
    icons = DRAWINGS.read(folder, "icons.json")
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {icons["width"]} {icons["height"]}"'

    drawings = []
    for group, id_, unicode_name in _emoji(folder):
        wanted = group in rules["groups"] or id_ in rules["also"].split()
        if wanted and not any(fnmatchcase(id_, pattern) for pattern in denied):
            name = rules["names"].get(id_, unicode_name[0].upper() + unicode_name[1:])
            svg = f"<svg {frame}>{icons['icons'][id_]['body']}</svg>"
            drawings.append(Drawing(id_, name, subjects.get(id_, id_), svg))
    return sorted(drawings, key=lambda drawing: hashlib.sha256(drawing.id.encode()).digest())


def _emoji(folder: Path) -> Iterator[tuple[str, str, str]]:
    """Yield the group, id and name of each emoji that has a drawing."""
    ids = DRAWINGS.read(folder, "chars.json")
    for group in NAMES.read(folder, "data-by-group.json"):
        for emoji in group["emojis"]:
            points = "-".join(f"{ord(char):04x}" for char in emoji["emoji"] if char != _EMOJI_STYLE)
            if points in ids:
                yield group["name"], ids[points], emoji["name"]
