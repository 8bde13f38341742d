"""Reading each format, writing links, and refusing with the cause."""

import random
import shutil
import subprocess
import sys

import pytest

from tests.formats.samples import HASHI, MATE, NON, PENCIL_GAMES, TEXTS, made
from tests.support.paths import BORROWED, ROOT, json_lines
from tests.support.tools import lacking
from uo.engines.chess.bundle import bundled
from uo.engines.griddles.rules import clues_of
from uo.formats import LONGEST_TEXT, compact, puzz_link, read
from uo.formats.validating import ENGINES
from uo.formats.verdict.search import Search
from uo.lib.refusal import Refusal

LINKS = BORROWED / "links"


def refusal_of(text):
    with pytest.raises(Refusal) as refused:
        read(text)
    [line] = str(refused.value).splitlines()
    return line


def in_reading_order(puzzle):
    if "regions" not in puzzle:
        return puzzle
    order = list(dict.fromkeys(puzzle["regions"]))
    return puzzle | {"regions": [*map(order.index, puzzle["regions"])]}


def assert_survives_export(puzzle):
    assert read(puzz_link(puzzle)).puzzle == read(compact(puzzle)).puzzle == puzzle


@pytest.mark.parametrize(("text", "puzzle"), TEXTS, ids=range(len(TEXTS)))
def test_a_text_gives_its_puzzle(text, puzzle):
    assert read(text).puzzle == puzzle


def test_a_file_gives_its_title_and_author():
    assert read(NON)[1:] == ("Tom & Jo", "Ada")


@pytest.mark.parametrize("slug", PENCIL_GAMES)
def test_a_puzzle_of_ours_survives_export(slug):
    ours = in_reading_order(made(slug).puzzle)
    brought = read(puzz_link(ours)).puzzle
    assert brought.items() <= ours.items()
    assert_survives_export(brought)


def test_the_largest_boards_survive_export():
    chance = random.Random(1)
    assert_survives_export(clues_of(40, 39, chance.choices([0, 1], k=40 * 39)))
    givens = chance.choices([0, 0, 0, 1, 15, 16, 255, 256, 1560], k=39 * 40)
    assert_survives_export({"game": "fillomino", "w": 39, "h": 40, "givens": givens})


def test_a_chess_line_is_given_a_move_to_open_with():
    puzzle = read(MATE).puzzle
    assert puzzle["line"][1:] == ["a1a8"]
    assert " b " in puzzle["fen"]
    assert read(compact(puzzle)).puzzle == puzzle


def test_chess_lines_have_the_mates_that_the_bundle_knows():
    for known in random.Random(1).sample(list(bundled().values()), 15):
        puzzle = known.made().puzzle
        brought = read(compact(puzzle)).puzzle
        assert brought["line"] == puzzle["line"]
        assert brought["mates"] == [sorted(mates) for mates in puzzle["mates"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "nothing to read"),
        ("h\0a\0", "not plain text"),
        ("Dear Ada,", "not a puzzle"),
        ("puzz.link/p?hashi/3/3/1g.k2", "unknown number"),
        ("puzz.link/p?hashi/3/3/1g3", "cut short"),
        ("puzz.link/p?hashi/3/3/1g3k2g4", "goes on after"),
        ("puzz.link/p?hashi/41/3/1g3k2", "40×40"),
        ("puzz.link/p?hashi/v:x/3/3/1g3k2", "variant"),
        ("puzz.link/p?nurikabe/3/3/1g3k2", "not on this site"),
        ("puzz.link/p?hashi/3/3/1g3k2 puzz.link/p?hashi/3/3/2g3k1", "more than one"),
        ("3x3m4:1a3e2", "limit other than two"),
        ("7x7#1234", "random seed"),
        ("3x3x:" + "z" * 3 + "c", "diagonals"),
        (NON.replace("height 3\n", ""), '"height"'),
        (NON.replace("\n2\n", "\n2a\n"), "colours"),
        (NON.replace("\n2\n", "\n2,2\n"), "do not fit"),
        ("1" * 80, "80 cells"),
        (MATE.replace("Ra8", "Rb8"), "is not legal"),
        (MATE.replace("6k1", "8"), "one king"),
        ('{"puzzle": {"game": "hashi"', "cut short"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal_of(text)


def test_a_long_text_is_refused_unread():
    assert "over the limit" in refusal_of(compact(HASHI) + " " * LONGEST_TEXT)


def test_damaged_texts_are_read_or_refused_under_a_cap():
    ended = subprocess.run(
        [sys.executable, "-m", "tests.formats.fuzzing", "1", "600"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert ended.returncode == 0, ended.stderr


@pytest.mark.parametrize(
    ("name", "size", "slug"),
    [
        ("bridges", "10x7m2d2", "hashi"),
        ("filling", "7x5", "fillomino"),
        ("filling", "3x3", "fillomino"),
        ("galaxies", "7x5", "galaxies"),
        ("pattern", "10x5", "griddles"),
        ("solo", "2x2", "sudoku"),
        ("solo", "2x3", "sudoku"),
        ("solo", "3x2", "sudoku"),
        ("solo", "3x3", "sudoku"),
    ],
)
def test_ids_that_tathams_programs_make_have_one_answer(name, size, slug):
    program = f"sgt-{name}"
    path = shutil.which(program) or shutil.which(program, path="/usr/games") or lacking(program)
    for seed in range(3):
        game_id = subprocess.check_output([path, "--generate", "1", f"{size}#{seed}"], text=True)
        puzzle = read(game_id).puzzle
        search = Search(puzzle)
        search.look_for_two(until=float("inf"))
        assert (puzzle["game"], search.verdict.answers) == (slug, "one"), game_id


@pytest.mark.borrowed
def test_shared_links_give_their_published_puzzles():
    """Where a row's regions differ from its source's, the source is right: its answer fits them."""
    sources = {row["source"]: row for row in json_lines(BORROWED / "published" / "aquarium.jsonl")}
    for row in json_lines(LINKS / "good.jsonl"):
        puzzle = read(row["text"]).puzzle
        if source := sources.get(row["source"]):
            assert puzzle == in_reading_order(source["puzzle"])
            assert ENGINES["aquarium"].check(puzzle, source["answer"]) is None
        else:
            assert puzzle == row["puzzle"]
        assert_survives_export(puzzle)


@pytest.mark.borrowed
def test_shared_links_that_our_rules_cannot_hold_are_refused():
    causes = "unknown number|holes|given borders|variant|genre|cut short|close no tank|limit|not a"
    for row in json_lines(LINKS / "refuse.jsonl"):
        cause = next(cause for cause in causes.split("|") if cause in row["why"])
        assert cause in refusal_of(row["text"])


@pytest.mark.borrowed
def test_shared_non_files_give_the_clues_of_their_own_pictures():
    texts = [path.read_text(encoding="utf-8") for path in LINKS.glob("*.non")]
    assert texts
    for text in texts:
        puzzle, title, author = read(text)
        picture = [*map(int, text.split('goal "')[1].split('"')[0])]
        assert puzzle == clues_of(puzzle["w"], puzzle["h"], picture)
        assert f'title "{title}"' in text
        assert f'by "{author}"' in text
