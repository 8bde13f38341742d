"""A rotation or mirror image is the same puzzle: as hard, with one answer."""

import json

from tests.support.puzzles import DEDUCED_GAMES, each_game, each_slot, make, some_codes
from uo.catalog import GAMES
from uo.engines.symmetry import (
    ALL_EIGHT,
    LEFT_AND_RIGHT,
    UNTRANSPOSED,
    UPRIGHT,
    Symmetry,
    turn_givens,
)

TURNING = [game for game in DEDUCED_GAMES if len(game.engine.symmetries) > 1]


def test_what_each_game_allows():
    assert {game.slug: game.engine.symmetries for game in TURNING} == {
        **dict.fromkeys(("hashi", "star-battle", "fillomino", "yin-yang", "galaxies"), ALL_EIGHT),
        "aquarium": LEFT_AND_RIGHT,
        "sudoku": UNTRANSPOSED,
    }
    puzzle = {"any": "clues"}
    assert GAMES["chess"].engine.turn(puzzle, UPRIGHT) == puzzle


def test_a_quarter_turn_of_an_oblong():
    puzzle = {"w": 3, "h": 2, "givens": [1, 2, 3, 4, 5, 6]}
    clockwise = Symmetry(upends=True, transposes=True)
    assert turn_givens(puzzle, clockwise) == {"w": 2, "h": 3, "givens": [4, 1, 5, 2, 6, 3]}


@each_slot(TURNING)
def test_every_form_is_deduced_at_the_same_tier(game, slot):
    """Deduction never guesses, so a puzzle that it finishes has one answer."""
    engine = game.engine
    symmetries = engine.symmetries if slot in game.lineup else engine.symmetries[-1:]
    made = make(game, slot, *some_codes(game, slot, 1))
    tier = engine.solve(made.puzzle).tier
    for symmetry in symmetries:
        turned = engine.turn(made.puzzle, symmetry)
        engine.validate(turned)
        deduced = engine.solve(turned)
        assert deduced.tier == tier
        assert engine.check(turned, deduced.answer) is None
        if game.slug not in ("hashi", "galaxies"):  # whose answers name clues, and not cells
            assert deduced.answer == symmetry.cells(made.answer, made.puzzle["w"], made.puzzle["h"])


@each_game(TURNING)
def test_the_forms_differ_and_the_upright_one_is_the_puzzle(game):
    puzzle = make(game, game.lineup[0], "ABCDEF").puzzle
    forms = {json.dumps(game.engine.turn(puzzle, each)) for each in game.engine.symmetries}
    assert len(forms) == len(game.engine.symmetries)
    assert game.engine.turn(puzzle, UPRIGHT) == puzzle
