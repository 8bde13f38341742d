"""What is found out about a puzzle, and how it is said."""

from typing import Literal, NamedTuple

from uo.engines.interface import Answer, Puzzle

Answers = Literal["one", "several", "none", "undecided"]


class Verdict(NamedTuple):
    answers: Answers = "undecided"

    answer: Answer | None = None
    """One that keeps the rules. An undecided puzzle may have one too, and perhaps others."""

    tier: str | None = None
    """The gentlest tier of deductions that finishes it, if any was seen to."""

    beyond_hints: bool = False
    """Whether its one answer is out of our deductions' reach. False if they ran out of time."""

    open_cells: tuple[int, ...] = ()
    """Where its answers differ, in reading order. In Hashi they are the cells of islands."""

    all_open_found: bool = False
    """Whether every other cell is known to be the same in all of several answers."""


def in_words(puzzle: Puzzle, verdict: Verdict) -> str:
    if puzzle["game"] == "chess":
        return "Its moves are legal. We cannot tell whether they are the best."
    match verdict.answers:
        case "none":
            return "It has no answer."
        case "several":
            return "It has more than one answer."
        case "undecided" if verdict.answer is None:
            return "We could not decide in time whether it has an answer."
        case "undecided":
            return "It has an answer. We could not decide in time whether it has others."
        case "one" if verdict.tier:
            return f"It has one answer, and our hints finish it with {verdict.tier} deductions."
        case "one" if verdict.beyond_hints:
            return "It has one answer, but our hints cannot finish it."
        case "one":
            return "It has one answer. We could not tell in time whether our hints finish it."
