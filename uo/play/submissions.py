"""Reading the JSON of a posted result, and refusing all that is malformed."""

from dataclasses import dataclass
from typing import Any

from uo.declaration import Game
from uo.engines.interface import Answer
from uo.engines.shapes import is_whole
from uo.lib.refusal import Refusal
from uo.models import Outcome
from uo.puzzles import answers
from uo.puzzles.answers import read_answer, read_moves, read_object, read_slot
from uo.puzzles.sources import PuzzleName, source_of

LONGEST_SECONDS = 1_000_000
LARGEST_COUNT = 100_000
# Released under this module's name too.
LONGEST_LOG = answers.LONGEST_LOG
LARGEST_LOG_NUMBER = answers.LARGEST_LOG_NUMBER


@dataclass(frozen=True)
class Submission:
    name: PuzzleName
    outcome: Outcome
    answer: Answer
    seconds: int
    hints: int
    mistakes: int
    moves: list[list[int]]


def read_submission(game: Game, body: object) -> Submission:
    body = read_object(body)
    outcome = read_outcome(game, body)
    return Submission(
        outcome=outcome,
        answer=read_answer(body) if outcome is Outcome.SOLVED else [],
        seconds=read_seconds(body),
        hints=read_count(body, "hints"),
        mistakes=read_count(body, "mistakes"),
        moves=read_moves(body),
        name=read_name(game, body),
    )


def read_name(game: Game, body: dict[str, Any]) -> PuzzleName:
    slot = read_slot(body)
    if not isinstance(body.get("code"), str):
        raise Refusal("code must be the puzzle's code.")
    if type(body.get("engine")) is not int:
        raise Refusal("engine must be the version of the engine, a whole number.")
    return source_of(game, slot).name(slot, body["code"], body["engine"])


def read_outcome(game: Game, body: dict[str, Any]) -> Outcome:
    try:
        outcome = Outcome(body.get("outcome", Outcome.SOLVED))
    except ValueError:
        raise Refusal(f"outcome must be one of {', '.join(Outcome)}.") from None
    if outcome is Outcome.LOST and not game.can_be_lost:
        raise Refusal(f"{game.title} cannot be lost, so outcome must be solved or gave-up.")
    return outcome


def read_seconds(body: dict[str, Any]) -> int:
    seconds = body.get("seconds", "")
    if type(seconds) not in (int, float) or not 0 <= seconds <= LONGEST_SECONDS:
        raise Refusal(f"seconds must be a number from 0 to {LONGEST_SECONDS:,}.")
    return int(seconds)


def read_count(body: dict[str, Any], key: str) -> int:
    count = body.get(key, 0)
    if not is_whole(count, 0, LARGEST_COUNT):
        raise Refusal(f"{key} must be a whole number from 0 to {LARGEST_COUNT:,}.")
    return count
