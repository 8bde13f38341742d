import random
from itertools import combinations

import pytest

from tests.support.paths import game_fixture
from tests.support.search import fillings, first_two_solutions
from tests.support.tools import in_node
from uo.engines.interface import Deduced, MalformedPuzzle
from uo.engines.low_poly import ENGINE, LIBRARY
from uo.engines.low_poly.geometry import crosses
from uo.engines.low_poly.layout import Layout

TWO_SQUARES = game_fixture("low-poly", "broken.jsonl")[0]["puzzle"]


def pictures(size, every=1):
    shelf = LIBRARY.shelf(size)
    return [shelf.made_at(place) for place in range(0, len(shelf.pictures), every)]


def search(puzzle):
    """Try guides in and out, knowing nothing of panes: one is left out only if crossed."""
    points, guides = puzzle["points"], puzzle["guides"]
    rivals = [[] for _ in guides]
    for (i, first), (j, second) in combinations(enumerate(guides), 2):
        if crosses(*(points[dot] for dot in first + second)):
            rivals[i].append(j)
            rivals[j].append(i)
    touching = [[g for g, ends in enumerate(guides) if dot in ends] for dot in range(len(points))]

    def may_stand(drawn):
        last = len(drawn) - 1
        for guide in (last, *rivals[last]):
            settled = max(guide, *rivals[guide]) <= last
            if settled and drawn[guide] == any(drawn[rival] for rival in rivals[guide]):
                return False
        return all(
            points[dot][2] in (None, sum(drawn[guide] for guide in touching[dot]))
            for dot in guides[last]
            if touching[dot][-1] == last
        )

    ways = fillings([(False, True)] * len(guides), may_stand)
    answers = ([guide for guide, drawn in enumerate(way) if drawn] for way in ways)
    return first_two_solutions(ENGINE, puzzle, answers)


def test_search_finds_one_solution_too():
    for puzzle, answer in pictures(40, every=10):
        assert search(puzzle) == [answer], puzzle["picture"]


def test_both_solvers_are_sound_when_numbers_are_lost_or_changed():
    draws = random.Random(4)
    puzzles = []
    for puzzle, _ in pictures(40, every=6):
        draws.choice(puzzle["points"])[2] = draws.choice([None, 0, 1, 2])
        puzzles.append(puzzle)
    results = [ENGINE.solve(puzzle) for puzzle in puzzles]
    assert Deduced() in results
    assert any(result.answer for result in results)
    for puzzle, result in zip(puzzles, results, strict=True):
        assert result.answer is None or search(puzzle) == [result.answer]
    twins = in_node("uo/static/games/low-poly/engine.js", "solve", [[each] for each in puzzles])
    assert twins == [result._asdict() for result in results]


@pytest.mark.parametrize(("size", "fewest"), [(40, 150), (55, 300), (90, 120)])
def test_the_library_is_large_enough(size, fewest):
    assert sum(not picture.retired for picture in LIBRARY.shelf(size).pictures) >= fewest


@pytest.mark.parametrize("slot", ENGINE.slots, ids=lambda slot: slot.key)
@pytest.mark.thorough(but=1)
def test_every_picture_has_its_dots_its_tier_and_a_colour_for_each_triangle(slot):
    for puzzle, answer in pictures(slot.size):
        assert len(puzzle["points"]) == slot.size
        assert ENGINE.solve(puzzle) == (slot.difficulty, answer), puzzle["picture"]
        assert len(puzzle["colours"]) == len(Layout(puzzle).triangles())


def test_both_languages_give_colours_to_the_same_triangles():
    puzzles = [puzzle for puzzle, _ in pictures(90, every=20)]
    twins = in_node("tests/games/low_poly/probes.js", "triangles", [[each] for each in puzzles])
    assert twins == [[list(each) for each in Layout(puzzle).triangles()] for puzzle in puzzles]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"lines": TWO_SQUARES["lines"][1:]}, "round the frame"),
        ({"points": [*TWO_SQUARES["points"], [1, 2, None]]}, "join every point"),
        ({"points": [*TWO_SQUARES["points"], [0, 0, None]]}, "one place"),
        ({"guides": [[0, 5]]}, "cross a solid line"),
        ({"guides": [[0, 2]]}, "pass through a point"),
        ({"guides": [[1, 0]]}, "repeated"),
        (
            {
                "points": [*TWO_SQUARES["points"], [1, 2, None]],
                "lines": [*TWO_SQUARES["lines"], [0, 6]],
                "guides": [],
            },
            "plain polygon",
        ),
    ],
)
def test_a_drawing_that_is_not_panes_in_a_frame_is_refused(change, cause):
    with pytest.raises(MalformedPuzzle, match=cause):
        ENGINE.validate(TWO_SQUARES | change)


def test_lines_that_touch_may_be_one_gesture():
    assert ENGINE.gestures(TWO_SQUARES, [1, 2]) == 1
    assert ENGINE.gestures(TWO_SQUARES, [0, 2]) == 2
