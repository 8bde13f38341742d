"""Writing a library. Pictures are only ever appended or retired, so a stored day keeps its own."""

import json
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from uo.engines.interface import Made
from uo.engines.library import SHARD_LENGTH, Picture, Shelf

Stock = list[tuple[Picture, Made]]


def read_stock(folder: Path) -> Stock:
    shelf = Shelf(folder)
    if not shelf.index_path.exists():
        return []
    return [(picture, shelf.made_at(place)) for place, picture in enumerate(shelf.pictures)]


def restock(folder: Path, offered: Stock, wanted: Collection[str]) -> list[Picture]:
    """Append what is offered, wanted and new; retire what is not wanted; return the index."""
    stock = read_stock(folder)
    shelved = {picture.id for picture, _ in stock}
    stock += [item for item in offered if item[0].id in wanted and item[0].id not in shelved]
    stock = [(picture._replace(retired=picture.id not in wanted), made) for picture, made in stock]
    write_stock(folder, stock)
    return [picture for picture, _ in stock]


def write_stock(folder: Path, stock: Sequence[tuple[Picture, Made]]) -> None:
    shelf = Shelf(folder)
    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, len(stock), SHARD_LENGTH):
        shard = stock[first : first + SHARD_LENGTH]
        _write_list(shelf.shard_path(first), (made._asdict() for _, made in shard))
    # The index goes last, so that it never lists a picture that is not there yet.
    _write_list(shelf.index_path, (picture._asdict() for picture, _ in stock))


def _write_list(path: Path, items: Iterable[object]) -> None:
    """Write an item a line, for the sake of diffs, and replace the file in one step."""
    lines = ",\n".join(json.dumps(item, separators=(",", ":")) for item in items)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(f"[\n{lines}\n]\n".encode())
    unfinished.replace(path)
