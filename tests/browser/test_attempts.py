"""Boards, switches and lessons that follow an account, and leave a browser with it."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.games.hashi import play
from tests.support.board import Board
from tests.support.pages import assert_accessible
from tests.support.players import Player, made_of, todays_name

ATTEMPT = "**/api/attempt/**"
ENDLESS = "?slot=7&code=AAAAAA"
ALL_SENT = """() => Object.keys(localStorage).every(key => !/^uo:(unsent|discard)/.test(key)
    && !(key.startsWith("uo:save:") && !JSON.parse(localStorage[key]).isSent))"""
KEYS = "Object.keys(localStorage).filter(key => key.includes('@'))"


@pytest.fixture
def made(app, guest):
    return made_of(app, "hashi", todays_name(guest))


@pytest.fixture
def signed_in(site):
    def hand_over(page, player):
        value = player.client.get_cookie("session").value
        page.context.add_cookies([{"name": "session", "value": value, "url": site}])
        return page

    return hand_over


def build(board, made, first, last):
    play.solve(board, made["puzzle"], made["answer"][first:last])


def expect_bridged(within, gaps):
    expect(within.locator('.bridge:not([d=""])')).to_have_count(gaps)


def until(page, condition):
    for _ in range(300):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"Gave up waiting for {condition}")


def sent(page):
    until(page, ALL_SENT)


def come_back_to(page):
    page.evaluate("window.dispatchEvent(new Event('focus'))")


def test_a_puzzle_goes_from_phone_to_laptop_and_back(app, ada, made, phone, page, signed_in):
    on_phone = Board.open(signed_in(phone, ada))
    on_phone.think(120)
    build(on_phone, made, 0, 1)
    on_phone.press("checkpoint")
    build(on_phone, made, 1, 3)
    on_phone.press("hint")
    sent(phone)

    signed_in(page, ada).goto("/dailies/")
    expect(page.locator("#daily-hashi")).to_contain_text(re.compile(r"In progress\s+2:"))
    on_laptop = Board.open(page)
    expect_bridged(on_laptop.svg, 3)
    expect(page.locator("#time")).to_have_text(re.compile(r"^2:"))
    assert on_laptop.save()["undos"] == on_phone.save()["undos"]
    on_laptop.think(180)
    on_laptop.press("return")
    expect_bridged(on_laptop.svg, 1)
    sent(page)

    come_back_to(phone)
    expect_bridged(on_phone.svg, 1)
    expect(phone.locator("#time")).to_have_text(re.compile(r"^[56]:"))
    on_phone.press("undo")
    expect_bridged(on_phone.svg, 3)
    build(on_phone, made, 3, None)
    expect(on_phone.result()).to_contain_text("#1of 11hint")
    time = phone.locator("#result-time").text_content()

    come_back_to(page)
    expect(on_laptop.result().locator("#result-time")).to_have_text(time)


@pytest.mark.thorough
def test_parted_boards_are_the_players_to_choose_between(app, ada, made, phone, page, signed_in):
    on_phone = Board.open(signed_in(phone, ada))
    sent(phone)
    phone.context.set_offline(True)
    on_phone.think(60)
    build(on_phone, made, 0, 2)
    on_laptop = Board.open(signed_in(page, ada))
    on_laptop.think(180)
    build(on_laptop, made, 2, 5)
    sent(page)

    phone.context.set_offline(False)
    mine = phone.get_by_role("button", name=re.compile(r"This device \d moves in 1:"))
    theirs = phone.get_by_role("button", name=re.compile(r"\d moves in 3:"))
    expect_bridged(mine, 2)
    expect_bridged(theirs, 3)
    assert_accessible(phone)
    mine.tap()
    sent(phone)

    come_back_to(page)
    expect_bridged(on_laptop.svg, 2)
    expect(phone.locator("#time")).to_have_text(re.compile(r"^[34]:"))
    on_laptop.press("return")
    expect_bridged(on_laptop.svg, 3)
    on_laptop.press("undo")
    build(on_laptop, made, 2, None)
    expect(on_laptop.result().get_by_role("link", name="Your replay")).to_be_visible()


def test_a_result_posted_with_no_attempt_opens_finished(ada, page, signed_in):
    ada.solve(seconds=122)
    board = Board.open(signed_in(page, ada))

    expect(board.result()).to_contain_text(re.compile("2:02.*#1of 1", re.S))
    assert board.is_finished()


@pytest.mark.thorough
def test_a_game_of_cards_follows_the_account_and_so_does_its_loss(ada, phone, page, signed_in):
    deal = {"size": None, "difficulty": "freecell", "code": "AAAAAA", "engine": 1}
    on_phone = Board.open(signed_in(phone, ada), "solitaire", "?slot=freecell&code=AAAAAA")
    on_phone.keys("h", "h")
    sent(phone)

    on_laptop = Board.open(signed_in(page, ada), "solitaire")
    expect(page.locator("[data-action=undo]")).to_be_enabled()
    assert on_laptop.save()["state"] == on_phone.save()["state"] != []

    ada.post_result(deal | {"outcome": "lost", "seconds": 30}, "solitaire")
    come_back_to(page)
    expect(on_laptop.result()).to_contain_text("No way through")


def test_another_device_lists_marks_and_discards(ada, phone, page, signed_in, clock):
    for query in ("", ENDLESS):
        Board.open(signed_in(phone, ada), query=query).press("hint")
        sent(phone)
    phone.goto("/credits/")
    sent(phone)
    clock.shift(timedelta(days=1))

    signed_in(page, ada).goto("/games/hashi/archive/")
    expect(page.get_by_role("link", name=re.compile("December 25.*, unfinished"))).to_be_visible()
    page.goto("/unfinished/")
    for name in ("Discard Hashi, 7×7", "Discard Hashi, Fri", "Bring back Hashi, Fri"):
        page.get_by_role("button", name=name).click()
    expect(page.get_by_role("button", name="Discard Hashi, Fri")).to_be_visible()
    expect(page.get_by_role("button", name="Bring back Hashi, 7×7")).to_be_visible()

    phone.goto("/unfinished/")
    expect(phone.locator("#unfinished li")).to_contain_text(["Fri, Dec 25"])
    expect(phone.locator("#unfinished li")).to_have_count(1)


@pytest.mark.thorough
def test_boards_leave_with_their_account_and_unsent_play_waits_for_it(
    ada, bo, made, page, phone, signed_in
):
    Board.open(signed_in(page, ada), query=ENDLESS).press("hint")
    page.goto("/credits/")
    sent(page)
    page.route(ATTEMPT, lambda route: route.abort())
    build(Board.open(page), made, 0, 2)
    page.context.clear_cookies()

    expect_bridged(Board.open(page).svg, 0)
    until(page, f"{KEYS}.length === 1")
    page.unroute(ATTEMPT)
    expect_bridged(Board.open(signed_in(page, bo)).svg, 0)
    page.goto("/unfinished/")
    expect(page.get_by_text("You have none")).to_be_visible()

    with page.expect_response(lambda reply: reply.request.method == "PUT"):
        signed_in(page, ada).goto("/help/")
    expect_bridged(Board.open(signed_in(phone, ada)).svg, 2)


def test_a_guests_board_joins_the_account_only_when_adopted(ada, made, page, phone, signed_in):
    build(Board.open(page), made, 0, 2)
    board = Board.open(signed_in(page, Player.sign_in(ada.app, "Ada")))
    expect_bridged(board.svg, 0)

    page.get_by_role("button", name="Yes, add it").click()

    expect_bridged(board.svg, 2)
    sent(page)
    expect_bridged(Board.open(signed_in(phone, ada)).svg, 2)


def test_switches_and_lessons_follow_the_account_and_not_the_browser(ada, phone, page, signed_in):
    lesson = Board.open(signed_in(page, ada), query="?mode=lesson")
    lesson.press("more")
    page.get_by_label("Show the timer").uncheck()
    lesson.press("give-up")
    lesson.press("show-answer")
    sent(page)

    board = Board.open(signed_in(phone, ada))
    expect(phone.locator("#time")).to_be_hidden()
    expect(board.message).not_to_contain_text("New to Hashi?")

    page.context.clear_cookies()
    expect(Board.open(page).message).to_contain_text("New to Hashi?")
    expect(page.locator("#time")).to_be_visible()
