"""The pipeline, on a drawing of our own: a red house with a small dark window."""

from importlib.util import find_spec
from itertools import combinations
from math import dist

import pytest

from tests.support.tools import lacking
from uo.engines.low_poly import ENGINE

HOUSE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<path d="M16 2L30 14H2z" fill="#d02020"/><path d="M6 14h20v16H6z" fill="#f0c040"/>
<circle cx="16" cy="22" r="1.1" fill="#101010"/></svg>"""


@pytest.fixture(scope="module")
def builder():
    if not find_spec("numba"):
        lacking("the `content` extra")
    from uo.content.low_poly import BUILDER

    return BUILDER


def make_house(builder):
    from uo.content.drawings import Drawing

    return builder.make(Drawing("house", "House", "house", HOUSE), 55)


@pytest.fixture(scope="module")
def house(builder):
    return make_house(builder)


@pytest.mark.thorough
def test_it_makes_a_roomy_puzzle_of_the_size_and_tier(house):
    ENGINE.validate(house.puzzle)
    assert ENGINE.solve(house.puzzle) == ("medium", house.answer)
    places = [point[:2] for point in house.puzzle["points"]]
    assert len(places) == 55
    assert min(dist(a, b) for a, b in combinations(places, 2)) >= 5


@pytest.mark.thorough
def test_the_finished_picture_shows_roof_wall_and_window(builder, house):
    tile = builder.tile(house)

    def colour_at(x, y):
        return tile.getpixel((int(x * tile.width), int(y * tile.height)))

    assert dist(colour_at(0.5, 0.3), (208, 32, 32)) < 90
    assert dist(colour_at(0.3, 0.7), (240, 192, 64)) < 90
    assert dist(colour_at(0.5, 0.69), (16, 16, 16)) < 10


def test_a_second_run_makes_the_same_puzzle(builder, house):
    assert make_house(builder) == house
