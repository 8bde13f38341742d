"""What is particular to the picture games: Endless, the reward, and their boards' gestures."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.games.low_poly.play import dots
from tests.support.board import Board
from tests.support.pages import store, stored
from tests.support.puzzles import make
from uo.catalog import GAMES
from uo.engines.library import library_of
from uo.models import db
from uo.puzzles.sources import source_of

GRIDDLES, LOW_POLY = GAMES["griddles"], GAMES["low-poly"]
SOLVED = "uo:griddles:pictures:10/easy"


def next_endless(page):
    """Ask for another small Griddles, and return its board and its puzzle."""
    board = Board.open(page, "griddles", "?mode=endless&slot=10/easy")
    [code] = parse_qs(urlsplit(page.url).query)["code"]
    return board, make(GRIDDLES, GRIDDLES.lineup[0], code).puzzle, code


def test_endless_passes_over_solved_and_retired_pictures_until_none_is_new(app, page):
    *solved, retired, new = library_of("griddles").shelf(10).places
    with app.app_context():
        source_of(GRIDDLES).retire(retired)
        db.session.commit()
    page.goto("/")
    store(page, SOLVED, solved)
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))

    board, puzzle, code = next_endless(page)

    assert puzzle["picture"] == new
    assert len({url for url in fetched if "/library/" in url}) == 2  # the index and one shard
    sheet = board.solve(
        app, "griddles", {"size": 10, "difficulty": "easy", "code": code, "engine": 1}
    )
    expect(sheet).to_contain_text(puzzle["name"])
    expect(sheet.locator(".picture rect")).to_have_count(100)
    assert stored(page, SOLVED) == [*solved, new]
    assert next_endless(page)[1]["picture"] == solved[0]


def test_griddles_by_keys_and_by_a_drag_that_strays(page):
    board = Board.open(page, "griddles", "?slot=10/easy&code=AAA222")
    board.svg.focus()
    board.keys("x", "ArrowRight", "Shift+ArrowRight")
    expect(board.heard).to_contain_text("2 cells now filled")
    board.drag((0.5, 5.5), (3.5, 6.5))
    marks = {cell: mark for cell, mark in enumerate(board.save()["state"]) if mark}
    assert marks == {0: 2, 1: 1, 2: 1, 50: 1, 51: 1, 52: 1, 53: 1}


def test_zoomed_griddles_keeps_its_clues_in_sight_and_they_take_no_marks(phone):
    board = Board.open(phone, "griddles", "?slot=20/hard&code=AAA222")
    middle = board.on_screen((14, 14))[0]
    for phase, reach in (("Start", 20), ("Move", 45)):
        board.touch(phase, *(middle | {"x": middle["x"] + side * reach} for side in (-1, 1)))
    board.touch("End")

    frame = board.svg.bounding_box()
    for margin, axis in zip(board.svg.locator(".margin").all(), "xy", strict=True):
        clue = margin.locator(":scope > g").nth(14).locator(".run").first.bounding_box()
        assert frame[axis] <= clue[axis] < frame[axis] + 0.4 * frame["width"]
        phone.touchscreen.tap(clue["x"] + clue["width"] / 2, clue["y"] + clue["height"] / 2)
    board.tap((14.5, 14.5))
    assert [cell for cell, mark in enumerate(board.save()["state"]) if mark] == [14 * 20 + 14]


def test_low_poly_by_keys_and_a_wrong_line_takes_colour_too(page):
    puzzle, answer = make(LOW_POLY, LOW_POLY.lineup[0], "AAA222")
    board = Board.open(page, "low-poly", "?slot=40/easy&code=AAA222")
    board.svg.focus()
    board.keys("x")
    expect(board.heard).to_contain_text("Ruled out dot")
    board.keys("x", "ArrowDown", "Shift+ArrowRight", "Enter")
    expect(board.heard).to_contain_text("Drew dot")
    assert [mark for mark in board.save()["state"] if mark] == [1]
    board.keys("Enter")

    closed = board.svg.locator("[data-closed]")
    before = closed.count()
    wrong = next(ends for guide, ends in enumerate(puzzle["guides"]) if guide not in answer)
    board.drag(*(dots(board, puzzle)[dot] for dot in wrong))
    assert closed.count() > before
    board.press("hint")
    expect(board.message).to_contain_text("is not part of the picture")
