"""How many answers a puzzle has, and what our hints make of it, within a cap on time and memory."""

from uo.formats.verdict.capped import SECONDS, judge
from uo.formats.verdict.findings import Answers, Verdict, in_words

__all__ = ["SECONDS", "Answers", "Verdict", "in_words", "judge"]
