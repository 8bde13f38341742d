"""Verdicts, against trying every answer on small boards, and their caps."""

import json
import random
from itertools import product

import pytest

from tests.formats.samples import HASHI, HASHI_OF_TWO_ANSWERS, MATE, NON, PENCIL_GAMES, made
from tests.support.commands import failure_of, run, success_of
from tests.support.paths import BORROWED, json_lines
from uo.engines.galaxies.state import edges_of
from uo.engines.grid import grid_of
from uo.engines.griddles.rules import clues_of
from uo.engines.hashi.network import network_of
from uo.formats import boards, read
from uo.formats.validating import ENGINES
from uo.formats.verdict import Verdict, capped, in_words, judge
from uo.formats.verdict.search import Search
from uo.lib.refusal import Refusal, TooMany

FOR_EVER = float("inf")


@pytest.fixture
def database_kind():
    return "sqlite"


def searched(puzzle):
    search = Search(puzzle)
    search.find_open_cells(until=FOR_EVER)
    return search.verdict


def every_division(grid):
    for walls in product((0, 1), repeat=len(edges_of(grid))):
        regions = boards.regions_within(grid, walls)
        if boards.walls_between(grid, regions) == list(walls):
            yield regions


GRID = grid_of(3, 3)
DIVISIONS = list(every_division(GRID))
SHADINGS = [*map(list, product((0, 1), repeat=GRID.size))]


def small_aquarium(chance):
    totals = chance.choices([None, None, 1, 2], k=6)
    return {"regions": chance.choice(DIVISIONS), "rows": totals[:3], "cols": totals[3:]}, SHADINGS


def small_fillomino(chance):
    numberings = {tuple(map(regions.count, regions)) for regions in DIVISIONS}
    givens = chance.choices([0] * 14 + [1, 2, 2, 3, 3, 4, 5, 7, 8], k=9)
    return {"givens": givens}, [*map(list, numberings)]


def small_galaxies(chance):
    centres = chance.sample([[x, y] for x in (1, 3, 5) for y in (1, 3, 5)], 5)
    cores = [(y - 1) // 2 * 3 + (x - 1) // 2 for x, y in centres]
    owners = ([regions[core] for core in cores] for regions in DIVISIONS)
    return {"centers": centres}, [
        [*map(held.index, regions)]
        for held, regions in zip(owners, DIVISIONS, strict=True)
        if sorted(held) == sorted(set(regions))
    ]


def small_griddle(chance):
    clues = clues_of(3, 3, chance.choice(SHADINGS))
    return clues | {"rows": chance.sample(clues["rows"], 3)}, SHADINGS


def small_hashi(chance):
    places = [[0, 0], [2, 0], [0, 2], [2, 2]] + [[1, 0]] * chance.randrange(2)
    islands = [[*place, chance.randint(2, 3)] for place in sorted(places, key=lambda at: at[::-1])]
    clues = {"islands": islands}
    states = product(range(3), repeat=len(network_of(clues).gaps))
    return clues, [ENGINES["hashi"].answer_of(clues, state) for state in states]


def small_star_battle(chance):
    regions = [
        row if chance.random() < 0.6 else chance.randrange(4) for row in sorted([*range(4)] * 4)
    ]
    stars = ([int(x == at) for at in row for x in range(4)] for row in product(range(4), repeat=4))
    return {"w": 4, "h": 4, "stars": 1, "regions": regions}, list(stars)


def small_yin_yang(chance):
    stones = [[shade + 1 for shade in shading] for shading in SHADINGS]
    return {"givens": chance.choices([0, 0, 1, 2], k=9)}, stones


SMALL = {
    "aquarium": small_aquarium,
    "fillomino": small_fillomino,
    "galaxies": small_galaxies,
    "griddles": small_griddle,
    "hashi": small_hashi,
    "star-battle": small_star_battle,
    "yin-yang": small_yin_yang,
}


@pytest.mark.parametrize("slug", SMALL)
def test_the_search_agrees_with_trying_every_answer(slug):
    chance, met = random.Random(1), set()
    for _ in range(25):
        clues, tries = SMALL[slug](chance)
        puzzle = {"game": slug, "w": 3, "h": 3} | clues
        right = [answer for answer in tries if ENGINES[slug].check(puzzle, answer) is None]
        verdict = searched(puzzle)
        assert verdict.answers == ("none", "one", "several")[min(len(right), 2)], puzzle
        assert verdict.answer in (right or [None])
        if slug != "hashi":
            cells = enumerate(zip(*right, strict=True))
            assert [*verdict.open_cells] == [cell for cell, seen in cells if len({*seen}) > 1]
        met.add(verdict.answers)
    assert len(met) > 1


@pytest.mark.parametrize("slug", PENCIL_GAMES)
def test_the_search_finds_the_one_answer_of_a_puzzle_of_ours(slug):
    puzzle, answer = made(slug)
    assert searched(puzzle) == Verdict("one", answer)


@pytest.mark.borrowed
def test_a_large_patch_with_no_given_may_lie_where_a_larger_given_could_reach():
    rows = json_lines(BORROWED / "published" / "fillomino.jsonl")
    [row] = [row for row in rows if row["source"].endswith("#30_10x16")]
    assert searched(row["puzzle"]) == Verdict("one", row["answer"])


@pytest.mark.borrowed
@pytest.mark.parametrize("slug", SMALL)
def test_the_search_finds_the_one_answer_of_published_puzzles(slug):
    for row in json_lines(BORROWED / "published" / f"{slug}.jsonl")[:12:3]:
        assert searched(row["puzzle"]) == Verdict("one", row["answer"])


def test_a_verdict_names_the_tier():
    assert judge(HASHI) == Verdict("one", [[0, 1, 1], [1, 2, 2]], "easy")


def test_several_answers_show_what_is_open():
    verdict = judge(HASHI_OF_TWO_ANSWERS)
    assert (verdict.answers, verdict.open_cells) == ("several", (0, 2, 6, 8))
    assert verdict.all_open_found


def test_a_hard_puzzle_is_left_undecided():
    chance = random.Random(1)
    specks = clues_of(40, 40, [int(chance.random() < 0.33) for _ in range(1600)])
    verdict = judge(specks, seconds=0.2)
    assert verdict == Verdict("undecided")
    assert "could not decide" in in_words(specks, verdict)


def test_a_judge_that_hangs_is_stopped_and_its_last_word_stands(monkeypatch):
    script = """echo '["undecided", [1]]'; printf '["one"'; exec sleep 600"""
    monkeypatch.setattr(capped, "_PROGRAM", ("sh", "-c", script))
    monkeypatch.setattr(capped, "_SLOWDOWN", 1)
    assert judge(HASHI, seconds=0.5) == Verdict("undecided", [1])


def test_a_third_puzzle_at_once_is_refused(monkeypatch):
    monkeypatch.setattr(capped, "_WAIT_FOR_A_TURN", 0)
    with capped._AT_ONCE, capped._AT_ONCE, pytest.raises(TooMany):
        judge(HASHI, seconds=3)


def test_a_malformed_puzzle_is_refused():
    with pytest.raises(Refusal, match="malformed"):
        judge(HASHI | {"w": 41})


def test_chess_is_not_judged():
    assert judge(read(MATE).puzzle) == Verdict("undecided", ["a1a8"])


def test_the_commands_import_and_export(app):
    link = "https://puzz.link/p?hashi/3/3/1g3k2\n"
    imported = success_of(run(app, "puzzle", "import", "-", stdin=link))
    assert json.loads(imported.stdout) == {"puzzle": HASHI}
    assert "one answer" in imported.stderr
    assert success_of(run(app, "puzzle", "export", "-", stdin=imported.stdout)).stdout == link
    assert "cut short" in failure_of(run(app, "puzzle", "import", "-", stdin=link[:-2]))

    fuller = json.loads(
        success_of(run(app, "puzzle", "import", "--verdict", "-", stdin=NON)).stdout
    )
    assert (fuller["author"], fuller["verdict"]["answers"]) == ("Ada", "one")
