"""Room to play: on a small phone the board gets the screen, and all that it needs is in view."""

import pytest
from playwright.sync_api import expect

from tests.games.euchre.table import CARDS, hurry, press
from tests.support.board import Board
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible
from tests.support.puzzles import each_game, some_codes
from uo import formats
from uo.catalog import GAMES

SMALL, SHORT, SIDEWAYS = SCREENS = [(360, 640), (375, 553), (844, 340)]

# The floors, in pixels. A key is as narrow as one of a phone's own keyboard, and taller.
LEAST_BOARD = {SMALL: 340, SHORT: 295, SIDEWAYS: 325}
LEAST_UNIT = 28
LEAST_KEY = (28, 44)

MEASURE = """() => {
    const board = document.querySelector("#stage > .board");
    const { a: unit } = board.getScreenCTM();
    const { width, height } = board.viewBox.baseVal;
    const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const isOut = (element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
    };
    const keys = shown("#panel button, #tools button");
    return {
        unit,
        board: unit * Math.max(width, height),
        key: ["offsetWidth", "offsetHeight"]
            .map((side) => Math.min(...keys.map((key) => key[side]))),
        out: shown("#time, #stage, #clues, #panel, #message, #tools")
            .filter(isOut).map(({ id }) => id),
        cut: [...keys, ...shown("#subtitle, #message")]
            .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
        page: document.documentElement.scrollWidth,
    };
}"""

HINT_UNTIL_READY = """() => {
    const hint = document.querySelector("[data-action=hint]");
    while (!hint.disabled && !document.querySelector("[data-ready]")) hint.click();
}"""


def phone_of(new_device, screen):
    return new_device(**PHONE | {"viewport": dict(zip(("width", "height"), screen, strict=True))})


def turn(page, screen):
    page.set_viewport_size(dict(zip(("width", "height"), screen, strict=True)))
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def open_largest(page, game):
    """Open a puzzle of the game's last slot, which is its largest."""
    slot = game.engine.slots[-1]
    if game.source == "positions":
        return Board.open(page, game.slug)
    return Board.open(page, game.slug, f"?slot={slot.key}&code={some_codes(game, slot, 1)[0]}")


def pan(board, across, down):
    """Drag two fingers from the middle of the board."""
    box = board.svg.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for phase, share in (("Start", 0), ("Move", 0.5), ("Move", 1)):
        at = {"x": x + across * share, "y": y + down * share}
        board.touch(phase, at | {"id": 0}, at | {"x": at["x"] + 40, "id": 1})
    board.touch("End")


@each_game(GAMES.values())
@pytest.mark.thorough(but=5)
def test_every_board_has_room_on_every_small_screen(new_device, game):
    phone = phone_of(new_device, SMALL)
    open_largest(phone, game)

    for screen in SCREENS:
        turn(phone, screen)
        found = phone.evaluate(MEASURE)

        assert (found["out"], found["cut"], found["page"]) == ([], [], screen[0]), screen
        assert found["board"] >= LEAST_BOARD[screen], screen
        assert all(side >= least for side, least in zip(found["key"], LEAST_KEY, strict=True))
        if found["unit"] < LEAST_UNIT:
            phone.get_by_role("button", name="Zoom", exact=True).tap()
            assert phone.evaluate(MEASURE)["unit"] >= LEAST_UNIT, screen
            phone.get_by_role("button", name="Whole board").tap()


def test_the_menu_unfolds_the_links_that_a_short_screen_puts_away(new_device):
    phone = phone_of(new_device, SHORT)
    board = Board.open(phone)
    before = board.svg.bounding_box()
    dailies, menu = phone.get_by_role("link", name="Dailies"), phone.get_by_label("Menu")
    expect(dailies).to_be_hidden()

    menu.tap()
    expect(dailies).to_be_in_viewport(ratio=1)
    assert board.svg.bounding_box() == before
    assert_accessible(phone)
    board.keys("Escape")
    expect(dailies).to_be_hidden()
    expect(menu).to_be_focused()

    menu.tap()
    phone.get_by_role("link", name="Stats").tap()
    expect(dailies).to_be_visible()


@pytest.mark.thorough(but=1)
@pytest.mark.parametrize(
    ("slug", "clue"), [("aquarium", ".clue"), ("griddles", ".run"), ("the-register", ".heading")]
)
def test_two_fingers_pan_a_zoomed_board_and_its_clues_stay_in_view(new_device, slug, clue):
    phone = phone_of(new_device, SHORT)
    board = open_largest(phone, GAMES[slug])
    board.press("zoom")
    expect(board.message).to_have_text("Drag with two fingers to move around.")
    corner = board.svg.get_attribute("viewBox")

    pan(board, -120, -120)

    assert board.svg.get_attribute("viewBox") != corner
    expect(phone.locator(".scroll-bar:visible")).to_have_count(2)
    room = board.svg.bounding_box()
    places = board.svg.locator(clue).evaluate_all(
        "all => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    seen = [at for at in places if at["right"] > room["x"] and at["bottom"] > room["y"]]
    assert sum(at["x"] < room["x"] + 100 for at in seen) >= 5
    assert sum(at["y"] < room["y"] + 100 for at in seen) >= 5
    expect(phone.locator('[data-action="undo"]')).to_be_disabled()


@pytest.mark.parametrize(("w", "h"), [(40, 40), (10, 40), (40, 10)])
@pytest.mark.thorough(but=1)
def test_a_tap_zooms_in_on_cells_too_small_to_aim_at(new_device, w, h):
    phone = phone_of(new_device, SHORT)
    puzzle = {"game": "griddles", "w": w, "h": h, "rows": [[w]] * h, "cols": [[h]] * w}
    phone.goto(f"/play/?puzzle={formats.compact(puzzle)}")
    board, corner = Board(phone), (w - 0.5, h - 0.5)

    board.tap(corner)
    expect(phone.get_by_role("button", name="Whole board")).to_be_in_viewport(ratio=1)
    assert phone.evaluate(MEASURE)["unit"] >= LEAST_UNIT
    board.tap(corner)

    assert board.save()["state"] == [0] * (w * h - 1) + [1]


def test_euchres_table_hand_and_tools_are_in_view(new_device):
    phone = hurry(phone_of(new_device, SMALL))
    phone.goto("/games/euchre/")
    press(phone, "New to it? Try a guided hand")
    expect(phone.locator(CARDS)).to_have_count(5)

    for screen in SCREENS:
        turn(phone, screen)
        for part in (".standing", ".places", "#prompt", "#bids", "#hand", ".tools"):
            expect(phone.locator(part)).to_be_in_viewport(ratio=1)
        assert min(card.bounding_box()["width"] for card in phone.locator(CARDS).all()) >= 44


def test_the_registers_statements_are_worked_through_without_scrolling(new_device):
    phone = phone_of(new_device, SHORT)
    board = open_largest(phone, GAMES["the-register"])
    statements = phone.locator(".statement")
    board.tap((0.5, 0.5))

    for place in range(statements.count() - 1):
        expect(statements.nth(place + 1)).to_be_in_viewport(ratio=0.9)
        box = statements.nth(place).bounding_box()
        phone.touchscreen.tap(box["x"] + 100, box["y"] + 10)
        expect(statements.nth(place)).to_be_checked()

    board.tap((-1, 5.5))
    luggage = board.svg.locator("[data-chosen]").first.text_content().lower()
    chosen = phone.locator(".statement[data-chosen]")
    expect(chosen.first).to_be_in_viewport(ratio=0.9)
    assert all(luggage in text.lower() for text in chosen.all_text_contents())
    expect(board.svg).to_be_in_viewport(ratio=1)
    assert_accessible(phone)


@pytest.mark.thorough
def test_the_evidence_and_every_suspect_are_in_view_for_the_accusation(new_device):
    phone = phone_of(new_device, SHORT)
    open_largest(phone, GAMES["the-register"])

    phone.evaluate(HINT_UNTIL_READY)

    expect(phone.locator(".accusation")).to_be_in_viewport(ratio=0.99)


def test_turning_the_phone_lays_the_cards_out_again_and_keeps_the_hint(new_device):
    phone = phone_of(new_device, SMALL)
    board = open_largest(phone, GAMES["solitaire"])
    board.press("hint")
    lit = board.svg.locator(".is-target, .is-reason")
    expect(lit.first).to_be_visible()
    count = lit.count()

    turn(phone, SIDEWAYS)

    assert phone.evaluate(MEASURE)["unit"] >= 32
    expect(lit).to_have_count(count)
    turn(phone, SMALL)
    assert phone.evaluate(MEASURE)["unit"] >= 32


def test_a_hint_that_shortens_the_board_moves_no_tool(new_device):
    phone = phone_of(new_device, SHORT)
    board = Board.open(phone, "yin-yang", "?slot=12/hard&code=9UK4TM")
    hint = phone.locator('[data-action="hint"]')
    before = hint.bounding_box()

    board.message.evaluate("line => line.style.setProperty('--grown', '140px')")
    turn(phone, SHORT)

    assert phone.evaluate(MEASURE)["unit"] < LEAST_UNIT
    assert hint.bounding_box() == before
