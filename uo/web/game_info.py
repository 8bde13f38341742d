"""A game's declaration, as a page hands it to its script."""

from datetime import date
from typing import Any

from uo import daily
from uo.declaration import Game
from uo.games import registry
from uo.puzzles.sources import source_of


def todays_game_info(game: Game) -> dict[str, Any]:
    """Give as much of a declaration as a browser needs to choose a puzzle."""
    source = source_of(game)
    retired = sorted(source.retired()) if source.has_library else []
    return undated_game_info(game) | {"hasDaily": game.exists_on(daily.today()), "retired": retired}


def undated_game_info(game: Game) -> dict[str, Any]:
    """Give the same from the declaration alone, with no regard to the day or the database."""
    return {
        "slug": game.slug,
        "title": game.title,
        "emoji": game.emoji,
        "hasDaily": game.has_daily,
        "dayFrom": None if game.has_daily else _oldest_daily().slug,
        "source": source_of(game).kind,
        "hasPictures": source_of(game).has_pictures,
        "judgedBy": game.judged_by,
        "retired": [],
        "codeLength": game.code_length,
        "versions": sorted(game.engine.versions),
        "slots": [{**slot._asdict(), "label": game.label(slot)} for slot in game.engine.slots],
    }


def _oldest_daily() -> Game:
    dailies = (game for game in registry.puzzle_games().values() if game.has_daily)
    return min(dailies, key=lambda game: game.since or date.max)
