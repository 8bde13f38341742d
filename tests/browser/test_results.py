"""From the last move to the day's board."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.databases import count
from tests.support.pages import fill_in_entrance, sign_in, sign_up, stored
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
    sheet.get_by_role("link", name="The day’s board").click()
    expect(page.get_by_role("row").filter(has_text="Ada")).to_contain_text(time)


def test_a_guest_who_signs_in_comes_back_and_can_post_the_solve(app, ada, page):
    Board.open(page).solve(app).get_by_role("link", name="Sign in").click()
    fill_in_entrance(page, "Ada")
    sheet = Board(page).result()
    assert count(app, Result) == 0

    sheet.get_by_role("button", name="Add this solve to my account").click()

    expect(sheet).to_contain_text("#1of 1")


def test_an_unsent_solve_waits_for_its_own_account(app, ada, page):
    Player.sign_up(app, "Bo")
    sign_in(page, "Ada")
    page.route(SOLVE, lambda route: route.abort())
    expect(Board.open(page).solve(app)).to_contain_text("Not sent yet")
    page.context.clear_cookies()
    page.unroute(SOLVE)

    sign_in(page, "Bo")
    Board.open(page).result()
    assert (len(waiting_solves(page)), count(app, Result)) == (1, 0)

    page.context.clear_cookies()
    with page.expect_response(SOLVE) as sent:
        sign_in(page, "Ada")
    assert sent.value.ok
    assert ada.solve()["first"] is False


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
