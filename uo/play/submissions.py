"""Reading the JSON of a posted result, and refusing all that is malformed."""

from dataclasses import dataclass
from typing import Any

from uo.declaration import Game
from uo.engines.interface import Answer, Slot
from uo.engines.shapes import is_whole
from uo.lib.refusal import Refusal, TooLarge
from uo.models import Outcome
from uo.puzzles.sources import PuzzleName, source_of

LONGEST_SECONDS = 1_000_000
LONGEST_LOG = 20_000
LARGEST_COUNT = 100_000
LARGEST_LOG_NUMBER = 2**31 - 1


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
    if not isinstance(body, dict):
        raise Refusal("Send a JSON object.")
    outcome = _outcome(body)
    return Submission(
        outcome=outcome,
        answer=_answer(body) if outcome is Outcome.SOLVED else [],
        seconds=_seconds(body),
        hints=_count(body, "hints"),
        mistakes=_count(body, "mistakes"),
        moves=_moves(body),
        name=_name(game, body),
    )


def _name(game: Game, body: dict[str, Any]) -> PuzzleName:
    size, difficulty = body.get("size"), body.get("difficulty")
    if size is not None and type(size) is not int:
        raise Refusal("size must be a whole number, or null.")
    if difficulty is not None and not isinstance(difficulty, str):
        raise Refusal("difficulty must be text, or null.")
    if not isinstance(body.get("code"), str):
        raise Refusal("code must be the puzzle's code.")
    if type(body.get("engine")) is not int:
        raise Refusal("engine must be the version of the engine, a whole number.")
    return source_of(game).name(Slot(size, difficulty), body["code"], body["engine"])


def _outcome(body: dict[str, Any]) -> Outcome:
    try:
        return Outcome(body.get("outcome", Outcome.SOLVED))
    except ValueError:
        raise Refusal(f"outcome must be one of {', '.join(Outcome)}.") from None


def _answer(body: dict[str, Any]) -> Answer:
    answer = body.get("answer")
    if not isinstance(answer, list):
        raise Refusal("answer must be a list.")
    return answer


def _seconds(body: dict[str, Any]) -> int:
    seconds = body.get("seconds", "")
    if type(seconds) not in (int, float) or not 0 <= seconds <= LONGEST_SECONDS:
        raise Refusal(f"seconds must be a number from 0 to {LONGEST_SECONDS:,}.")
    return int(seconds)


def _count(body: dict[str, Any], key: str) -> int:
    count = body.get(key, 0)
    if not is_whole(count, 0, LARGEST_COUNT):
        raise Refusal(f"{key} must be a whole number from 0 to {LARGEST_COUNT:,}.")
    return count


def _moves(body: dict[str, Any]) -> list[list[int]]:
    moves = body.get("moves")
    if moves is None:
        return []
    if not isinstance(moves, list):
        raise Refusal("moves must be a list.")
    if len(moves) > LONGEST_LOG:
        raise TooLarge(f"moves may hold {LONGEST_LOG:,} changes at most.")
    for number, move in enumerate(moves, 1):
        is_triple = isinstance(move, list) and len(move) == 3
        if not is_triple or not all(is_whole(part, 0, LARGEST_LOG_NUMBER) for part in move):
            raise Refusal(f"Move {number} must be [milliseconds, index, value], in whole numbers.")
    return moves
