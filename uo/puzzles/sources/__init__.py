"""Where a game's puzzles come from: made from a code, or drawn from a library."""

from uo.declaration import Game
from uo.puzzles.sources.chess import ChessSource
from uo.puzzles.sources.pictures import PictureSource
from uo.puzzles.sources.seeded import Pick, PuzzleName, Source

__all__ = ["Pick", "PuzzleName", "Source", "source_of"]

_KINDS: dict[str, type[Source]] = {
    "seeded": Source,
    "pictures": PictureSource,
    "positions": ChessSource,
}


def source_of(game: Game) -> Source:
    return _KINDS[game.source](game)
