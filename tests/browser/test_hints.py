"""A hint lasts until it is carried out, counts once, and can be seen on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.newcomer import Newcomer

GRIDDLES = "?slot=20/hard&code=WNN29V"

# List the elements that stick out of the board, or whose middles lie under something not of it.
UNSEEN = """(board, selector) => {
    const room = board.getBoundingClientRect();
    return [...board.querySelectorAll(selector)].filter((element) => {
        const { left, top, right, bottom, width } = element.getBoundingClientRect();
        const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const out = Math.max(
            room.left - left, room.top - top, right - room.right, bottom - room.bottom,
        );
        return width > 0 && (out > width / 4 || !board.contains(over));
    }).map((element) => element.outerHTML);
}"""


@pytest.fixture
def database_kind():
    return "sqlite"


def zoom_in(board, spot, times):
    board.svg.focus()
    board.keys(*spot)
    for _ in range(times):
        board.press("zoom")


def test_a_hint_outlasts_part_of_its_move_a_reload_and_a_change_of_tab(page):
    link = "?slot=7/easy&code=9UK4KC&engine=1"
    board = Board.open(page, "galaxies", link)
    board.press("hint")
    words, edges = board.message.inner_text(), Newcomer(board).places(".is-target")
    assert len(edges) > 2

    board.tap(edges[0])
    page.reload()
    other = Board.open(page.context.new_page(), "galaxies", link)
    for each in (Board(page), other):
        expect(each.message).to_have_text(words)
        expect(each.svg.locator(".is-target")).to_have_count(len(edges) - 1)

    other.press("hint")
    expect(board.svg.locator(".is-target")).to_have_count(0)
    other.press("undo")
    other.press("undo")
    other.press("hint")
    expect(other.message).to_have_text(words)
    assert other.save()["hints"] == 1


def test_the_longest_hints_are_wholly_in_view(phone):
    phone.set_viewport_size({"width": 320, "height": 553})
    board = Board.open(phone, "star-battle", "?slot=8/medium&code=9UK4TM")
    heights = phone.evaluate(
        """() => {
            const line = document.querySelector("#message");
            const hint = document.querySelector("[data-action=hint]");
            const heights = [];
            while (!hint.disabled) {
                hint.click();
                const { bottom } = line.getBoundingClientRect();
                heights.push([line.scrollHeight, line.clientHeight, bottom]);
                hint.click();
            }
            return heights;
        }"""
    )

    assert board.is_finished()
    assert heights[-1][1] > heights[0][1], "No hint was long enough to need more room"
    assert all(needed <= room and bottom < 553 for needed, room, bottom in heights)


@pytest.mark.parametrize(
    ("slug", "link"),
    [("griddles", GRIDDLES), ("fillomino", "?slot=10/easy&code=9UK4TM")],
)
def test_a_zoomed_board_goes_to_the_hint(phone, slug, link):
    board = Board.open(phone, slug, link)
    zoom_in(board, ["ArrowDown", "ArrowRight"] * 19, 3)

    for _ in range(4):
        board.press("hint")
        assert board.svg.evaluate(UNSEEN, ".is-target, .is-reason") == []
        board.press("hint")


def test_zooming_cuts_no_griddles_clue(phone):
    board = Board.open(phone, "griddles", GRIDDLES)
    zoom_in(board, ["ArrowDown"] * 10, 2)

    twelfth = ".margin:nth-last-of-type(4) > g:nth-child(12) .run"
    assert board.svg.locator(twelfth).all_text_contents() == ["2", "3", "2", "1"]
    assert board.svg.evaluate(UNSEEN, twelfth) == []


def test_nothing_covers_the_last_cells_of_a_zoomed_board(phone):
    board = Board.open(phone, "fillomino", "?slot=10/easy&code=9UK4TM")
    zoom_in(board, ["ArrowDown", "ArrowRight"] * 9, 1)

    expect(phone.get_by_role("button", name="Whole board")).to_be_in_viewport(ratio=1)
    assert board.svg.evaluate(UNSEEN, '[data-part="cell:98"], [data-part="cell:99"]') == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
