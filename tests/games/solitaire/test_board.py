"""Solitaire in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.games.solitaire.play import WINS, deal, solve, state_of
from tests.support.board import Board
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible, sign_up, store

TWO_OF_CLUBS, SEVEN_OF_SPADES, SEVEN_OF_HEARTS, JACK_OF_SPADES, TEN_OF_SPADES = 27, 6, 19, 10, 9

# Each of the three games is played from the deal. To save time, its other variants are picked up
# from a save with this many moves made.
RESUMED_AT = {"klondike-1": 55, "spider-2": 140, "spider-4": 245}


@pytest.fixture
def database_kind():
    return "sqlite"


def open_deal(page, variant, code=None):
    code = code or WINS[variant]["order"]["code"]
    return Board.open(page, "solitaire", f"?slot={variant}&code={code}")


def handle(board, card):
    """A point on the strip at the top of a card."""
    return board.svg.locator(f'[data-part="card:{card}"]').evaluate(
        "card => { const { e, f } = card.transform.baseVal[0].matrix; return [e + 0.5, f + 0.2]; }"
    )


def resume(board, moves):
    """Plant a newer save, as if another tab had made these moves."""
    page, save, state = board.page, board.save(), state_of(moves)
    key = page.evaluate("Object.keys(localStorage).find(key => key.startsWith('uo:save:'))")
    log = [[0, index, number] for index, number in enumerate(state)]
    store(page, key, save | {"state": state, "log": log, "revision": save["revision"] + 1})
    page.reload()
    return Board(page)


def judged(page):
    return page.expect_response("**/api/solve/")


@pytest.mark.parametrize("variant", WINS)
@pytest.mark.thorough(but=1)
def test_a_deal_is_won_by_dragging_and_the_referee_agrees(new_device, variant):
    page = new_device(**PHONE if variant == "klondike-3" else {}, reduced_motion="reduce")
    sign_up(page, "Ada")
    board = open_deal(page, variant)
    answer, first = WINS[variant]["answer"], RESUMED_AT.get(variant, 0)
    if first:
        board = resume(board, answer[:first])
    board.think(120)

    solve(board, deal(variant), answer, first)

    expect(board.result()).to_contain_text("Solved")
    with judged(page) as reply:
        page.reload()  # which asks the referee again
    assert reply.value.request.post_data_json["answer"] == answer
    assert reply.value.json()["timing"] == "verified"


def test_the_keyboard_plays_and_a_screen_reader_hears(page):
    board = open_deal(page, "freecell", "DEAL23")
    board.svg.focus()
    board.keys("ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft")
    expect(board.heard).to_contain_text("Column 6: 3 of diamonds, on 6 of clubs, king of hearts")

    board.keys("5")
    expect(board.heard).to_contain_text("the 3 of diamonds to the 4 of spades in column 5.")
    expect(board.heard).to_contain_text("the 2 of diamonds to its foundation.")
    board.keys("ArrowLeft", "ArrowUp")
    expect(board.heard).to_have_text("Column 5: run of 2 from the 4 of spades.")
    board.keys("1")
    expect(board.message).to_have_text("A card goes on one of the next rank up.")

    board.keys("ArrowDown")
    page.keyboard.down("Shift")
    board.keys("ArrowUp", "ArrowUp")
    page.keyboard.up("Shift")
    expect(board.heard).to_have_text("Moved the 3 of diamonds to its foundation.")
    board.keys("ArrowDown", "Space")
    expect(board.heard).to_have_text("Moved the 4 of spades to free cell 1.")
    board.keys("Control+z", "Control+z", "Control+z")
    expect(board.heard).to_have_text("Undone. Back at the deal.")


def test_refused_moves_say_why_and_a_save_comes_back_with_its_undo(page):
    board = open_deal(page, "freecell", "DEAL23")
    dealt = handle(board, SEVEN_OF_SPADES)
    board.drag(dealt, handle(board, SEVEN_OF_HEARTS))
    expect(board.message).to_have_text("A card goes on one of the next rank up.")
    board.tap(handle(board, TEN_OF_SPADES))
    expect(board.message).to_contain_text("Cards move together only as a run")
    board.tap(handle(board, JACK_OF_SPADES), alternate=True)
    expect(board.message).to_contain_text("A foundation takes its suit")
    assert handle(board, SEVEN_OF_SPADES) == dealt

    # The second click lands on the card that the first uncovers.
    page.mouse.dblclick(**board.on_screen(dealt)[0])
    expect(board.heard).to_contain_text("Moved the 7 of spades to free cell 1.")
    page.reload()
    board = Board(page)
    assert handle(board, SEVEN_OF_SPADES) != dealt
    board.press("undo")
    assert handle(board, SEVEN_OF_SPADES) == dealt


def test_a_dead_end_offers_undo_or_the_loss(phone):
    sign_up(phone, "Ada")
    board = open_deal(phone, "klondike-3", "STUK5K")
    board.press("hint")
    expect(board.message).to_contain_text("2 of clubs to the 3 of diamonds in column 5")
    assert_accessible(phone)
    board.tap(handle(board, TWO_OF_CLUBS))
    phone.get_by_role("button", name="Undo a move").click()
    expect(board.heard).to_have_text("Undone. Back at the deal.")

    board.press("redo")
    with judged(phone) as reply:
        phone.get_by_role("button", name="End the game").click()

    assert reply.value.json()["outcome"] == "lost"
    expect(board.result()).to_contain_text("No way through")


@pytest.mark.thorough
def test_giving_up_leaves_the_cards_and_the_link_deals_them_again(new_device):
    page = new_device(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/games/solitaire/")
    board = Board(page)
    page.get_by_role("button", name="Choose").click()
    page.get_by_label("Spider, 2 suits").check()
    page.locator("#chooser [name=code]").fill("deal-23")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    board = Board(page)
    dealt = [handle(board, card) for card in range(3)]
    board.press("more")
    page.get_by_role("button", name="Share a link").click()
    expect(page.locator("#share-link")).to_have_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    board.keys("Escape")
    board.svg.press("d")
    played = board.save()["state"]

    board.press("give-up")
    board.press("show-answer")

    expect(board.result()).to_contain_text("Spider, 2 suits · DEAL23")
    assert (board.save()["outcome"], board.save()["state"]) == ("gave-up", played)
    friend = new_device()
    friend.goto(link)
    assert [handle(Board(friend), card) for card in range(3)] == dealt
