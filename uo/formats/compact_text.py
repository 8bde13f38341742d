"""A puzzle as one word that needs no escaping anywhere in an address, for the site's own links.

It is a puzz.link path, or `chess/` and a FEN with its line, with three characters swapped.
People keep these links, so whatever has been written must always be read.
"""

import hashlib
import re

from uo.engines.interface import Puzzle
from uo.formats import chess_text, pzpr_links
from uo.formats.pzpr_genres import GENRES
from uo.formats.validating import validate

_CHESS = "chess/"
_PLAIN, _SAFE = "/+ ", "_~."
_NAMES = "|".join(names[0] for names in GENRES.values())

WORD = re.compile(rf"(?<![^/=#?])(?:chess_|(?:{_NAMES})_(?:r_)?(?=[0-9]))[\w.~-]+")
"""The word alone, or in an address."""


def compact(puzzle: Puzzle) -> str:
    """Write the clues as a short word that `read` takes back."""
    if validate(puzzle) == "chess":
        plain = _CHESS + chess_text.write_text(puzzle)
    else:
        plain = pzpr_links.write_path(puzzle)
    return plain.translate(str.maketrans(_PLAIN, _SAFE))


def digest(puzzle: Puzzle) -> str:
    """Name a puzzle by its clues, whatever format it came in."""
    return hashlib.sha256(compact(puzzle).encode()).hexdigest()


def read_word(word: str) -> Puzzle:
    plain = word.translate(str.maketrans(_SAFE, _PLAIN))
    if plain.startswith(_CHESS):
        return chess_text.read_text(plain.removeprefix(_CHESS))
    return pzpr_links.read_path(plain)
