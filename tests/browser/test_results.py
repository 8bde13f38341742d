"""From the last move to the day's board."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.dailies import logged
from tests.support.databases import count
from tests.support.pages import assert_accessible, fill_in_entrance, sign_in, sign_up, stored
from tests.support.players import Player, todays_name
from uo.models import Result

SOLVE = "**/api/solve/"


def waiting_solves(page):
    return page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('uo:outbox:'))")


def test_a_player_signs_up_solves_and_is_on_the_days_board(app, page):
    sign_up(page, "Ada")

    sheet = Board.open(page).solve(app)

    expect(sheet).to_contain_text("#1of 1")
    expect(sheet).to_contain_text("1day streak")
    time = sheet.locator("#result-time").text_content()
    sheet.get_by_role("link", name="The day’s leaderboard").click()
    expect(page.get_by_role("row").filter(has_text="Ada")).to_contain_text(time)


@pytest.mark.thorough
def test_an_unsent_solve_waits_for_its_own_account(app, ada, page):
    Player.sign_up(app, "Bo")
    sign_in(page, "Ada")
    page.route(SOLVE, lambda route: route.abort())
    expect(Board.open(page).solve(app)).to_contain_text("Not sent yet")
    page.context.clear_cookies()
    page.unroute(SOLVE)

    sign_in(page, "Bo")
    assert not Board.open(page).is_finished()
    assert (len(waiting_solves(page)), count(app, Result)) == (1, 0)

    page.context.clear_cookies()
    with page.expect_response(SOLVE) as sent:
        sign_in(page, "Ada")
    assert sent.value.ok
    assert ada.solve()["first"] is False


@pytest.mark.thorough
def test_a_player_whose_session_has_ended_is_asked_to_sign_in(app, ada, page):
    sign_in(page, "Ada")
    board = Board.open(page)
    page.context.clear_cookies()

    sheet = board.solve(app)
    expect(sheet).to_contain_text("you have been signed out")
    sheet.get_by_role("link", name="Sign in").click()
    fill_in_entrance(page, "Ada")

    expect(Board(page).result()).to_contain_text("#1of 1")


@pytest.mark.thorough
def test_two_accounts_in_one_browser_each_have_their_own_daily(app, ada, bo, page):
    def row_for(name):
        page.context.clear_cookies()
        sign_in(page, name) if name else page.goto("/dailies/")
        expect(page.locator("#countdown")).to_contain_text("New ones in")
        return page.locator("#daily-hashi")

    row_for("Ada")
    expect(Board.open(page).solve(app, seconds=60)).to_contain_text("#1of 1")
    for name in (None, "Bo"):
        expect(row_for(name)).to_contain_text("Not started")
        assert logged(page) == {}

    expect(Board.open(page).solve(app, seconds=180)).to_contain_text("#2of 2")
    expect(row_for("Ada")).to_contain_text(re.compile(r"Solved\s+1:"))
    expect(Board.open(page).result()).to_contain_text("#1of 2")


@pytest.mark.thorough
def test_a_daily_given_up_on_another_device_opens_given_up_and_stays_so(ada, page):
    ada.post_result(todays_name(ada) | {"outcome": "gave-up", "seconds": 30})
    sign_in(page, "Ada")
    board = Board.open(page)
    expect(board.message).to_contain_text("Given up.")
    expect(page.locator("#tools")).to_be_hidden()

    page.goto("/dailies/")
    expect(page.locator("#status")).to_contain_text("No sweep: a solution was shown.")
    expect(page.locator("#daily-hashi")).to_contain_text("Given up")
    assert logged(page) == {}


def test_todays_code_opens_the_daily(app, guest, page):
    board = Board.open(page, query=f"?slot=10&code={todays_name(guest)['code'].lower()}")

    expect(page.locator("#subtitle")).to_contain_text("Fri, Dec 25")
    expect(board.solve(app)).to_contain_text("1day streak")


def test_a_day_with_three_dailies_links_to_each(phone, clock):
    clock.move_to(datetime(2026, 10, 5, 18, tzinfo=UTC))
    board = Board.open(phone)
    expect(board.message.get_by_role("link")).to_contain_text(["7×7", "15×15"])
    assert_accessible(phone)

    board.message.get_by_role("link", name="7×7").click()
    expect(phone.locator("#subtitle")).to_have_text("Mon, Oct 5 · 7×7")
    phone.goto("/games/hashi/boards/?slot=15")
    phone.get_by_role("link", name="Play today’s puzzle").click()
    expect(phone.locator("#subtitle")).to_have_text("Mon, Oct 5 · 15×15")


@pytest.mark.thorough
def test_a_solve_added_to_an_account_after_midnight_is_carried_over(app, ada, page, clock):
    Board.open(page).solve(app).get_by_role("link", name="Sign in").click()
    clock.move_to(datetime(2026, 12, 26, 6, 1, tzinfo=UTC))
    fill_in_entrance(page, "Ada")

    page.get_by_role("button", name="Yes, add it").click()

    expect(page.locator("#result")).to_contain_text("1day streak in Hashi")
    expect(page.locator("#result")).to_contain_text("Carried over from play as a guest")


def test_a_puzzle_finished_after_midnight_is_a_late_solve(app, guest, page, clock):
    clock.move_to(datetime(2026, 12, 26, 5, 58, tzinfo=UTC))
    name = todays_name(guest)
    board = Board.open(page)

    clock.shift(300)
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 300_000; }")
    sheet = board.solve(app, name=name)

    expect(sheet).to_contain_text("a late solve of Fri, Dec 25")
    assert stored(page, "uo:dailies") is None
    sheet.get_by_role("link", name="Today’s puzzle is waiting").click()
    expect(page.locator("#subtitle")).to_contain_text("Sat, Dec 26")
    assert not Board(page).is_finished()
