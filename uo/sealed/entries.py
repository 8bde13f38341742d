"""One entrant's go at a sealed puzzle: its clock, and what may be shown of it."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select, update

from uo import daily
from uo.db import sql
from uo.declaration import Game
from uo.engines.interface import Made, Puzzle, Slot
from uo.lib.refusal import Conflict, Forbidden
from uo.models import Ending, SealedEntry, SealedPuzzle, User, db
from uo.sealed import puzzles

PARS_ALLOWED = 6
SHORTEST_LIMIT = timedelta(minutes=30)
MILLISECOND = timedelta(milliseconds=1)

Entrant = User | str
"""A player, or whatever tells one guest from another."""


def time_limit(game: Game, slot: Slot) -> timedelta:
    return max(SHORTEST_LIMIT, timedelta(seconds=PARS_ALLOWED * game.par[slot]))


def find(puzzle: SealedPuzzle, entrant: Entrant) -> SealedEntry | None:
    return db.session.scalar(select(SealedEntry).filter_by(puzzle_id=puzzle.id, **_who(entrant)))


def start(
    puzzle: SealedPuzzle, entrant: Entrant, own: Made | None = None, at: datetime | None = None
) -> SealedEntry:
    """Start an entrant's clock, now or `at` a countdown's end, or return the go that they have.

    With `own`, they play that form of the puzzle, such as its mirror image.
    """
    if not puzzle.is_over:
        started_at = at or daily.now()
        row = sql.insert(SealedEntry).values(
            puzzle_id=puzzle.id,
            own_clues=own.puzzle if own else None,
            own_answer=own.answer if own else None,
            started_at=started_at,
            expires_at=started_at + time_limit(puzzles.game_of(puzzle), Slot.from_key(puzzle.slot)),
            **_who(entrant),
        )
        db.session.execute(row.on_conflict_do_nothing())
    entry = find(puzzle, entrant)
    if entry is None:
        raise Conflict("This puzzle is over.")
    return entry


def clues_of(entry: SealedEntry) -> Puzzle:
    if daily.now() < entry.started_at:
        raise Forbidden("The clock has not started yet.")
    return entry.own_clues or entry.puzzle.clues


def for_board(entry: SealedEntry) -> dict[str, Any]:
    """Give the entrant's browser all that it needs to play: a `Go` of `kit/sealed/play.js`."""
    return {
        "entry": entry.id,
        "puzzle": clues_of(entry),
        "elapsed": (daily.now() - entry.started_at) // MILLISECOND,
        "limit": (entry.deadline - entry.started_at) // MILLISECOND,
    }


def opened(entry: SealedEntry) -> Made:
    """Give the clues and the answer, once the puzzle is over for everyone."""
    clues, answer = puzzles.opened(entry.puzzle)
    return Made(entry.own_clues or clues, entry.own_answer or answer)


def for_replay(entry: SealedEntry) -> dict[str, Any]:
    """Give a solve that has a log to the replay viewer, once the puzzle is over for everyone."""
    return {"slug": entry.puzzle.game, "made": opened(entry)._asdict(), "log": entry.moves}


def for_review(entry: SealedEntry) -> dict[str, Any]:
    """Give `sealed/_opened.html` all that it needs: a replay, or else the answer."""
    game = puzzles.game_of(entry.puzzle)
    about = {"game": game, "puzzle": entry.puzzle, "entry": entry}
    if entry.moves:
        return about | {"recording": for_replay(entry)}
    return about | {"shown": puzzles.for_answer(game, opened(entry))}


def ending_of(entry: SealedEntry) -> Ending | None:
    """Tell how it ended, whether or not its expiry has been marked. None while it runs."""
    return entry.ending or (None if entry.is_running else Ending.EXPIRED)


def as_reply(entry: SealedEntry) -> dict[str, Any]:
    """Answer a finish or a giving up."""
    outcome = ending_of(entry)
    return {"ok": True, "seconds": entry.seconds, "outcome": outcome, "timing": entry.timing}


def give_up(entry: SealedEntry) -> bool:
    """End it unsolved, and tell whether it had yet to end."""
    return end(entry, Ending.GAVE_UP if entry.is_running else Ending.EXPIRED)


def end(entry: SealedEntry, ending: Ending, **solve: object) -> bool:
    """Write the ending, unless there is one. Of two requests at once, only one gets True."""
    unended = update(SealedEntry).filter_by(id=entry.id, ending=None)
    ended = db.session.scalar(unended.values(ending=ending, **solve).returning(SealedEntry.id))
    db.session.refresh(entry)
    return ended is not None


def _who(entrant: Entrant) -> dict[str, object]:
    return {"guest": entrant} if isinstance(entrant, str) else {"user_id": entrant.id}
