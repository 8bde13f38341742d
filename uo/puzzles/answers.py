"""A posted answer and its move log: reading them, and checking them against a puzzle."""

from typing import Any

from uo.engines.interface import Answer, Engine, Puzzle, Slot, State
from uo.engines.shapes import is_whole
from uo.lib.refusal import Refusal, TooLarge, WrongAnswer

LONGEST_LOG = 20_000
LARGEST_LOG_NUMBER = 2**31 - 1

QUICKEST_GESTURE_SECONDS = 0.15
"""Between six and seven a second, kept up over a whole puzzle with no time to think."""


def read_object(body: object) -> dict[str, Any]:
    if not isinstance(body, dict):
        raise Refusal("Send a JSON object.")
    return body


def read_slot(body: dict[str, Any]) -> Slot:
    size, difficulty = body.get("size"), body.get("difficulty")
    if size is not None and type(size) is not int:
        raise Refusal("size must be a whole number, or null.")
    if difficulty is not None and not isinstance(difficulty, str):
        raise Refusal("difficulty must be text, or null.")
    return Slot(size, difficulty)


def read_answer(body: dict[str, Any]) -> Answer:
    answer = body.get("answer")
    if not isinstance(answer, list):
        raise Refusal("answer must be a list.")
    return answer


def read_moves(body: dict[str, Any]) -> list[list[int]]:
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


def require_right(engine: Engine, puzzle: Puzzle, answer: Answer) -> None:
    if broken := engine.check(puzzle, answer):
        raise WrongAnswer(f"The answer breaks a rule: {broken}.")


def least_seconds(engine: Engine, puzzle: Puzzle, answer: Answer) -> float:
    """Give the time below which no hand could have entered an answer."""
    return engine.gestures(puzzle, answer) * QUICKEST_GESTURE_SECONDS


def log_leads_to(engine: Engine, puzzle: Puzzle, moves: list[list[int]], answer: Answer) -> bool:
    state = _replay(engine, puzzle, moves)
    return state is not None and engine.answer_of(puzzle, state) == answer


def answer_on_board(engine: Engine, puzzle: Puzzle, state: State) -> Answer:
    """Read the answer off a finished board, and refuse it unless it is right."""
    board = _replay(engine, puzzle, [[0, index, value] for index, value in enumerate(state)])
    if board is None:
        raise WrongAnswer("The board is not of this puzzle.")
    answer = engine.answer_of(puzzle, board)
    require_right(engine, puzzle, answer)
    return answer


def _replay(engine: Engine, puzzle: Puzzle, moves: list[list[int]]) -> State | None:
    """Return the state that a log ends in, or None if no board could have written it."""
    state, clock = engine.blank(puzzle), 0
    for milliseconds, index, value in moves:
        if engine.state_grows and index == len(state):
            state.append(0)
        if milliseconds < clock or index >= len(state):
            return None
        clock = milliseconds
        state[index] = value
    return state
