import pytest
from playwright.sync_api import expect

from tests.games.hashi import play
from tests.support.board import Board
from tests.support.players import made_of, todays_name

LESSON = "?mode=lesson"
# In the lesson: the 4 in the corner, the 4 to its right, and the water between them.
CORNER, NEIGHBOUR, BETWEEN = (0.5, 0.5), (2.5, 0.5), (1.5, 0.5)


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def made(app, guest):
    return made_of(app, "hashi", todays_name(guest))


def arrow_between(puzzle, start, end):
    (x, y), (to_x, to_y) = play.middle(puzzle, start), play.middle(puzzle, end)
    if y == to_y:
        return "ArrowRight" if to_x > x else "ArrowLeft"
    return "ArrowDown" if to_y > y else "ArrowUp"


def keys_that_solve(puzzle, answer):
    """Walk the solution depth first, building each bridge before crossing it."""
    unbuilt = list(answer)

    def visit(island):
        while bridge := next((each for each in unbuilt if island in each[:2]), None):
            unbuilt.remove(bridge)
            first, second, count = bridge
            other = second if island == first else first
            arrow = arrow_between(puzzle, island, other)
            yield from ("Space", arrow)
            if count == 2:
                yield f"Shift+{arrow}"
            yield arrow
            yield from visit(other)
            yield arrow_between(puzzle, other, island)

    return list(visit(0))


@pytest.mark.parametrize("device", ["page", "phone"])
@pytest.mark.thorough(but=1)
def test_a_guest_reloads_half_way_and_loses_nothing(request, device, made):
    page = request.getfixturevalue(device)
    puzzle, answer, half = made["puzzle"], made["answer"], len(made["answer"]) // 2
    board = Board.open(page)
    board.think(60)
    play.solve(board, puzzle, answer[:half])

    page.reload()
    board = Board(page)
    board.press("undo")
    board.press("redo")
    play.solve(board, puzzle, answer[half:])

    expect(board.result().locator("#result-time")).to_contain_text("1:")
    expect(board.result()).to_contain_text("1day streak")


def test_a_guest_solves_by_keyboard(page, made):
    board = Board.open(page)
    expect(board.svg).to_be_focused()
    for key in keys_that_solve(**made):
        if not board.is_finished():
            board.keys(key)
    expect(board.result()).to_contain_text("Solved")


def test_taps_cycle_a_gap_and_a_screen_reader_hears_it(page):
    board = Board.open(page, query=LESSON)
    where = "between the 4 at row 1, column 1 and the 4 on its right."

    for holding in ("One bridge", "Two bridges", "No bridge"):
        board.tap(BETWEEN)
        expect(board.heard).to_have_text(f"{holding} {where}")
    board.tap(CORNER, NEIGHBOUR)
    expect(board.heard).to_have_text(f"One bridge {where}")
    board.keys("ArrowLeft")
    expect(board.heard).to_contain_text("column 1 has 1 bridge. It sees the 4 on its right, one")
    board.keys("x", "ArrowDown")
    expect(board.heard).to_contain_text("Marked “no bridge”")


def test_a_long_press_marks_a_gap(phone):
    board = Board.open(phone, query=LESSON)

    board.touch("Start", *board.on_screen(BETWEEN))
    expect(board.svg.locator(".no-bridge")).to_have_count(1)
    board.touch("End")

    expect(board.heard).to_contain_text("Marked “no bridge”")
