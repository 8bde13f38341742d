"""Large text and long times on a phone: nothing is cut off, and nothing widens the page."""

from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.pages import sign_in

TEXT_SIZES = (16, 24, 32)

# The words that stick out of their own boxes.
SPILLING = """() => [...document.querySelectorAll("body :not(svg *, .unseen, .skip-link)")]
    .filter((each) => each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1)
    .flatMap((each) => [...each.childNodes].filter((node) => node instanceof Text))
    .map((node) => node.data.trim()).filter(Boolean)"""


def each_text_size(page):
    """Set the browser's own text size, which media queries follow too."""
    devtools = page.context.new_cdp_session(page)
    for size in TEXT_SIZES:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        expect(page.locator("html")).to_have_css("font-size", f"{size}px")
        yield size


def test_pages_keep_their_width_and_their_words(ada, phone):
    league = ada.post("/leagues/", data={"name": "Elevenses"}).location
    ada.solve("fillomino", seconds=3723)
    sign_in(phone, "Ada")
    game = [f"/games/fillomino/{page}/" for page in ("stats", "boards", "archive")]

    for address in ("/", "/dailies/", "/leaderboards/", "/accounts/", *game, league):
        phone.goto(address)
        for size in each_text_size(phone):
            assert phone.evaluate("document.documentElement.scrollWidth") == 360, (address, size)
            assert phone.evaluate(SPILLING) == [], (address, size)

    expect(phone.locator(".day-grid [data-rank]")).to_have_text("#1 1h02")


def test_a_board_keeps_its_room_and_its_tools(phone):
    board = Board.open(phone, "fillomino")

    for size in each_text_size(phone):
        expect(phone.locator("#tools")).to_be_in_viewport(ratio=1)
        assert board.svg.bounding_box()["height"] >= 300, size
        assert phone.evaluate("document.documentElement.scrollWidth") == 360, size
        assert phone.evaluate(SPILLING) == [], size
