import re

from tests.support.tools import in_node
from uo.engines.chess.bundle import bundled


def test_hints_finish_puzzles_in_words_that_fit_the_box():
    made = [chess_puzzle.made() for chess_puzzle in list(bundled().values())[::100]]
    for texts in in_node("tests/games/chess/probes.js", "follow", made):
        for text in texts:
            assert re.fullmatch(r"[A-Z].{20,190}\.", text)
            assert "undefined" not in text
