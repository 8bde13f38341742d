"""A knight's statement is true and a knave's is false. The spy's, if there is one, may be either.

An answer is each islander's role.
"""

from uo.engines.interface import Answer, Puzzle
from uo.engines.knaves.statements import FORMS, KNIGHT, SPY, could_say, roles_on
from uo.engines.shapes import BAD_SHAPE, are_whole, is_whole, require

FEWEST_ISLANDERS = 2
MOST_ISLANDERS = 8
LOOKS = 4
"""How many names, each with its face, the board has for each place in the line."""


def validate(puzzle: Puzzle) -> None:
    islanders, statements = puzzle.get("islanders"), puzzle.get("statements")
    size = len(islanders) if isinstance(islanders, list) else 0
    require(
        FEWEST_ISLANDERS <= size <= MOST_ISLANDERS and are_whole(islanders, size, 0, LOOKS - 1),
        f"islanders must be {FEWEST_ISLANDERS} to {MOST_ISLANDERS} numbers from 0 to {LOOKS - 1}",
    )
    require(isinstance(puzzle.get("spy"), bool), "spy must be true or false")
    require(
        isinstance(statements, list) and len(statements) == size,
        "statements must list one for each islander",
    )
    last_role = roles_on(puzzle["spy"])[-1]
    for number, statement in enumerate(puzzle["statements"], 1):
        require(
            isinstance(statement, dict) and statement.get("form") in FORMS,
            f"statement {number} must have a form, one of {', '.join(FORMS)}",
        )
        claims = statement.get("claims")
        require(
            isinstance(claims, list)
            and 1 <= len(claims) <= size
            and all(_is_claim(claim, size, last_role) for claim in claims),
            f"statement {number} must have 1 to {size} claims, each an islander from 0 to "
            f"{size - 1} and a role from {KNIGHT} to {last_role}",
        )


def _is_claim(claim: object, size: int, last_role: int) -> bool:
    match claim:
        case [islander, role]:
            return is_whole(islander, 0, size - 1) and is_whole(role, KNIGHT, last_role)
    return False


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    if not are_whole(answer, len(puzzle["islanders"]), KNIGHT, roles_on(puzzle["spy"])[-1]):
        return BAD_SHAPE
    if puzzle["spy"] and answer.count(SPY) != 1:
        return "one-spy"
    for speaker, statement in enumerate(puzzle["statements"]):
        if not could_say(answer[speaker], statement, answer):
            return f"statement {speaker + 1}"
    return None
