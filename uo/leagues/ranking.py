"""Places in a league's standings, and those standings a page at a time."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

LINES_A_PAGE = 50

Key = TypeVar("Key", int, tuple[int, int])
Line = TypeVar("Line")


class Page(NamedTuple):
    rows: Sequence[Any]
    number: int
    has_more: bool


def ranks(keys: Iterable[Key]) -> dict[Key, int]:
    """Give each key its place, the lowest first. Ties share one."""
    found: dict[Key, int] = {}
    for place, key in enumerate(sorted(keys), 1):
        found.setdefault(key, place)
    return found


def page_of(lines: Sequence[Line], number: int, is_own: Callable[[Line], bool]) -> Page:
    """The reader's own line is on every page."""
    wanted = range((number - 1) * LINES_A_PAGE, number * LINES_A_PAGE)
    rows = [line for index, line in enumerate(lines) if index in wanted or is_own(line)]
    return Page(rows, number, has_more=len(lines) > wanted.stop)
