"""The steps that every picture game's pipeline shares."""

import json
import shutil
import tomllib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from uo.content.drawings import Drawing
from uo.content.sheets import write_sheets
from uo.content.shelving import Stock, read_stock, restock
from uo.engines.interface import Made
from uo.engines.library import Picture

_CREDITS = Path(__file__).with_name("CREDITS.txt")


@dataclass(frozen=True, kw_only=True)
class Builder:
    """What `uo.content.<game>.BUILDER` is."""

    make: Callable[[Drawing, int], Made | None]
    """A drawing as a puzzle of one size, the same every time. None if it makes no good one."""

    tile: Callable[[Made], Image.Image]
    """How a puzzle looks on a contact sheet. All of one size have the same dimensions."""

    verdicts: Path
    """A TOML file whose table `recognised` gives, by size, the ids that are fit to ship."""

    def recognised(self, size: int) -> set[str]:
        verdicts = tomllib.loads(self.verdicts.read_text(encoding="utf-8"))
        return set(verdicts["recognised"].get(str(size), "").split())


@dataclass(frozen=True)
class Build:
    """One run of a builder."""

    builder: Builder
    library: Path
    sheets: Path | None = None
    """Where to show every drawing that makes a puzzle, recognised or not."""

    drafts: Path | None = None
    """Where to keep what is made, for a later run to take up."""

    def shelve(self, size: int, drawings: Iterable[Drawing]) -> list[Picture]:
        """Bring one size into line with the verdicts, and return its index."""
        folder = self.library / str(size)
        recognised = self.builder.recognised(size)
        shelved = {picture.id: made for picture, made in read_stock(folder)}
        offered: Stock = []
        for drawing in drawings:
            if self.sheets or drawing.id in recognised:
                made = shelved.get(drawing.id) or self._draft(drawing, size)
                if made:
                    offered.append((Picture(drawing.id, drawing.subject), made))
        if self.sheets:
            tiles = {picture.id: self.builder.tile(made) for picture, made in offered}
            write_sheets(self.sheets, str(size), tiles)
        index = restock(folder, offered, recognised)
        shutil.copyfile(_CREDITS, self.library / _CREDITS.name)
        return index

    def _draft(self, drawing: Drawing, size: int) -> Made | None:
        path = self.drafts / f"{size}-{drawing.id}.json" if self.drafts else None
        if path and path.exists():
            parts = json.loads(path.read_bytes())
        else:
            parts = self.builder.make(drawing, size)
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(json.dumps(parts), encoding="utf-8")
        if parts is None:
            return None
        puzzle, answer = parts
        return Made(puzzle | {"picture": drawing.id, "name": drawing.name}, answer)
