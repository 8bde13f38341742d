"""What puzz.link calls our games, and the habits that its addresses and files share."""

from collections.abc import Iterable

from uo.engines.yin_yang.layout import opposite
from uo.formats.boards import Numbers, variant_rule
from uo.formats.brought import quoted
from uo.lib.refusal import Refusal

GENRES = {
    "aquarium": ("aquarium",),
    "fillomino": ("fillomino", "fillomino01"),
    "galaxies": ("tentaisho", "galaxies", "spiralgalaxies"),
    "griddles": ("nonogram",),
    "hashi": ("hashi", "hashikake", "hashiwokakero", "bridges"),
    "star-battle": ("starbattle",),
    "sudoku": ("sudoku",),
    "yin-yang": ("yinyang",),
}
"""Each game's names there. Addresses are written with the first."""

LEVEL_TANKS = "r"
"""The flag of an Aquarium whose tanks each have one level, as ours do."""


def game_of(genre: str) -> str:
    for game, names in GENRES.items():
        if genre.lower() in names:
            return game
    known = ", ".join(names[0] for names in GENRES.values())
    raise Refusal(f"The genre {quoted(genre)} is not on this site. It plays {known}.")


def refuse_other_rules(game: str, flags: str) -> None:
    if flags and (game, flags) != ("aquarium", LEVEL_TANKS):
        raise variant_rule(f"the flag {quoted(flags)}")


def swap_colours(stones: Iterable[int | None]) -> list[int]:
    """There 1 is white and 2 is black, and here the other way about."""
    return [opposite(stone) if stone else 0 for stone in stones]


def most_runs(length: int) -> int:
    """Count the places that a nonogram keeps for the clue of a line of this length."""
    return (length + 1) // 2


def runs_in(places: Numbers) -> list[int]:
    return [run for run in places if run]
