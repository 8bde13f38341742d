import re

from tests.support.tools import in_node
from uo.engines.chess.bundle import bundled


def test_hints_finish_puzzles_in_words_that_fit_the_box():
    made = [chess_puzzle.made() for chess_puzzle in list(bundled().values())[::100]]
    followed = in_node("tests/games/chess/probes.js", "follow", made)
    assert len(followed) == len(made) > 10
    for texts in followed:
        assert texts
        for text in texts:
            assert re.fullmatch(r"[A-Z].{20,190}\.", text)
            assert "undefined" not in text
