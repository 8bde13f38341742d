"""Making a sealed puzzle, storing it, and opening it once it is over."""

import secrets
from datetime import datetime
from typing import Any

from uo import daily
from uo.declaration import Game
from uo.engines.interface import Made, Slot
from uo.games import registry
from uo.lib.refusal import Forbidden, Unknown
from uo.models import SealedPuzzle, User, db

SEED_BYTES = 32


def games() -> list[Game]:
    """List the site's games that can be played sealed."""
    return [game for game in registry.puzzle_games().values() if game.can_be_sealed]


def game_of(puzzle: SealedPuzzle) -> Game:
    game = registry.puzzle_games().get(puzzle.game)
    if game is None:
        raise Unknown("This puzzle’s game is switched off.")
    return game


def make(game: Game, slot: Slot) -> Made:
    """Generate from a seed that is then forgotten. It may take seconds, so hold no lock."""
    if not game.can_be_sealed:
        raise Unknown(f"{game.title} has no sealed puzzles.")
    game.require_slot(slot)
    return game.engine.versions[game.engine.version](slot, secrets.token_hex(SEED_BYTES))


def store(
    game: Game, slot: Slot, made: Made, closes_at: datetime, owner: User | None = None
) -> SealedPuzzle:
    puzzle = SealedPuzzle(
        game=game.slug,
        slot=slot.key,
        clues=made.puzzle,
        answer=made.answer,
        closes_at=closes_at,
        owner_id=owner.id if owner else None,
    )
    db.session.add(puzzle)
    db.session.flush()
    return puzzle


def opened(puzzle: SealedPuzzle) -> Made:
    """Give the clues and the answer, once it is over for everyone."""
    if not puzzle.is_over:
        raise Forbidden("This puzzle stays sealed until it is over.")
    return Made(puzzle.clues, puzzle.answer)


def for_answer(game: Game, made: Made) -> dict[str, Any]:
    """Give an opened puzzle to the page that draws it blank and solved."""
    solved = game.engine.state_of(*made) if game.engine.state_of else None
    return {"slug": game.slug, "puzzle": made.puzzle, "solved": solved}


def close(puzzle: SealedPuzzle) -> None:
    """End it early for everyone, as when the last entrant has finished."""
    puzzle.closes_at = min(puzzle.closes_at, daily.now())
