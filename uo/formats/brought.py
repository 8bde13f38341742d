"""What every reader returns, and the small readings that they share."""

import re
from typing import NamedTuple

from uo.engines.interface import Puzzle
from uo.engines.shapes import LARGEST_SIDE
from uo.lib.refusal import Refusal

LONGEST_CREDIT = 100
_LONGEST_QUOTE = 24


class Brought(NamedTuple):
    """A puzzle from elsewhere. The title and the author are empty unless its text names them."""

    puzzle: Puzzle
    title: str = ""
    author: str = ""


def credited(puzzle: Puzzle, title: object, author: object) -> Brought:
    return Brought(puzzle, _one_line(title), _one_line(author))


def _one_line(value: object) -> str:
    words = value.split() if isinstance(value, str) else []
    return "".join(filter(str.isprintable, " ".join(words)))[:LONGEST_CREDIT].strip()


def quoted(text: str) -> str:
    """Show a piece of the input in a message, which stays one short line."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def whole_number(text: str, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise Refusal(f"{what} should be a whole number, but it is {quoted(text)}.")
    return int(text)


def board_size(width: str, height: str) -> tuple[int, int]:
    """Read the size. Readers do this first, so that no later work is out of proportion."""
    size = whole_number(width, "The width"), whole_number(height, "The height")
    if min(size) < 1 or max(size) > LARGEST_SIDE:
        raise Refusal(
            f"This board's size is {size[0]}×{size[1]}. "
            f"The limit is from 1×1 to {LARGEST_SIDE}×{LARGEST_SIDE}."
        )
    return size


def one_at_a_time() -> Refusal:
    return Refusal("This holds more than one puzzle. Bring them one at a time.")
