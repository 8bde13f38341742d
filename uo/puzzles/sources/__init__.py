"""Where a game's puzzles come from: made from a code, or drawn from a library."""

from uo.declaration import Game
from uo.engines.interface import Slot
from uo.puzzles import specials
from uo.puzzles.sources.chess import ChessSource
from uo.puzzles.sources.pictures import PictureSource
from uo.puzzles.sources.seeded import Pick, PuzzleName, Source
from uo.puzzles.sources.special import SpecialSource
from uo.settings import BadSetting

__all__ = ["Pick", "PuzzleName", "Source", "source_of"]

_KINDS = {each.kind: each for each in (Source, PictureSource, ChessSource)}


def source_of(game: Game, slot: Slot | None = None) -> Source:
    """Give the `slot` of any puzzle that may be a special, since those have their own source."""
    if slot == specials.SLOT:
        return SpecialSource(game)
    kind = _KINDS.get(game.source) if isinstance(game.source, str) else game.source
    if kind is None or not issubclass(kind, Source):
        raise BadSetting(
            f"The source of {game.slug} must be a Source, or one of {', '.join(_KINDS)}."
        )
    return kind(game)
