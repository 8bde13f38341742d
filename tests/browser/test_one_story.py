"""Once a player signs in, every page on every device tells the account's story and no other."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.dailies import days_ago, logged, plant_log
from tests.support.databases import count
from tests.support.pages import assert_accessible, fill_in_entrance, sign_in, sign_up, store
from tests.support.players import PASSWORD, todays_name
from uo.catalog import GAMES
from uo.engines.library import library_in
from uo.models import Result

SOLVE = "**/api/solve/"


def expect_carried(page):
    expect(page.locator("#account-news")).to_have_text("Your play as a guest is in your account.")


def open_dailies(page):
    page.goto("/dailies/")
    expect(page.locator("#countdown")).to_contain_text("New ones in")


def expect_everywhere(page, streak, best):
    """Look at the streak and the best streak on Dailies, Stats and Account."""
    wanted = [str(streak), str(best)]
    open_dailies(page)
    expect(page.locator("[data-figure=streak], [data-figure=best]")).to_have_text(wanted)
    page.goto("/games/hashi/stats/")
    page.wait_for_function("() => localStorage['uo:hashi:stats:seen']")
    tiles = page.locator(":is([data-tile=streak], [data-tile=bestStreak]) strong")
    expect(tiles).to_have_text(wanted)
    page.goto("/accounts/")
    assert page.locator(".facts strong").all_text_contents()[:2] == wanted


def test_a_guest_who_signs_up_brings_todays_solve_and_their_streak(app, phone, page):
    plant_log(phone, {"hashi": days_ago(1, 2)})
    time = Board.open(phone).solve(app).locator("#result-time").text_content()

    sign_up(phone, "Ada")

    expect_carried(phone)
    expect(phone.locator("#daily-hashi")).to_contain_text(re.compile(rf"Solved\s+{time}"))
    expect(Board.open(phone).result()).to_contain_text("3day streak in Hashi#1of 1")
    sign_in(page, "Ada")
    for device in (phone, page):
        expect_everywhere(device, 3, 3)
        device.goto("/games/hashi/stats/")
        expect(device.locator("[data-tile=best] strong")).to_have_text(time)
        expect(device.locator("#carried")).to_contain_text("2 results carried over")
        device.goto("/games/hashi/archive/")
        expect(device.locator(".day.is-solved")).to_have_count(2)
    assert logged(phone) == {}


def test_one_who_signs_in_is_asked_once_and_can_think_again(app, ada, phone):
    plant_log(phone, {"hashi": days_ago(1, 2)})
    sign_in(phone, "Ada")
    expect(phone.locator("#carry")).to_contain_text("2 finished puzzles")
    assert_accessible(phone)

    phone.get_by_role("button", name="No, leave it").click()

    expect_everywhere(phone, 0, 0)
    assert (count(app, Result), len(logged(phone)["hashi"])) == (0, 2)
    phone.get_by_role("button", name="Add this browser’s guest play").click()
    expect_carried(phone)
    expect(phone.locator(".facts strong").first).to_have_text("2")


@pytest.mark.thorough
def test_a_history_that_is_cut_short_goes_on_from_the_next_page(app, page):
    plant_log(page, {"hashi": days_ago(1, 2), "galaxies": days_ago(3), "no-such-game": days_ago(9)})

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/galaxies/api/history/", lose_the_reply)
    sign_up(page, "Ada")
    expect(page.locator("#account-news")).to_contain_text("not all added yet")
    page.unroute_all()

    page.goto("/")

    expect_carried(page)
    expect(page.locator("#dailies-line")).to_contain_text("3-day streak is at stake")
    assert (count(app, Result), list(logged(page))) == (3, ["no-such-game"])


@pytest.mark.thorough
def test_an_offline_solve_that_arrives_after_midnight_says_what_it_cost(app, ada, page, clock):
    sign_in(page, "Ada")
    page.route(SOLVE, lambda route: route.abort())
    sheet = Board.open(page).solve(app)
    expect(sheet).to_contain_text("Not sent yet")
    expect(sheet).not_to_contain_text("day streak")
    open_dailies(page)
    expect(page.locator("#daily-hashi")).to_contain_text("Solved, not sent")
    expect(page.locator("#status")).to_contain_text("if they arrive by midnight")
    page.goto("/games/hashi/stats/")
    expect(page.locator("#unsent")).to_have_text("1 result is not sent yet.")

    clock.move_to(datetime(2026, 12, 26, 6, 5, tzinfo=UTC))
    page.goto("/healthz")
    page.unroute(SOLVE)
    open_dailies(page)

    expect(page.locator("#status")).to_contain_text("Yesterday’s came in after midnight.")
    expect_everywhere(page, 0, 0)


def test_the_hubs_warning_heeds_another_device(ada, page):
    ada.post(
        "/games/hashi/api/history/",
        json={"results": [{"daily": "2026-12-24", "day": "2026-12-24"}]},
    )
    sign_in(page, "Ada")
    page.goto("/")
    expect(page.locator(".is-at-stake")).to_contain_text("Your 1-day streak is at stake")

    ada.solve()
    page.reload()

    expect(page.locator(".dailies-card")).not_to_contain_text("at stake")


@pytest.mark.thorough
def test_a_new_best_must_beat_the_accounts(app, ada, page):
    endless = todays_name(ada) | {"code": "ABCDEF"}
    ada.solve(name=endless | {"code": "BCDEFG"}, seconds=60)
    page.goto("/")
    store(page, "uo:hashi:bests", {"10": 500})
    sign_in(page, "Ada")

    sheet = Board.open(page, query="?slot=10&code=ABCDEF").solve(app, name=endless, seconds=122)
    expect(sheet.get_by_role("link", name="Your replay")).to_be_visible()
    expect(sheet.locator("#result-title")).to_have_text("Solved")

    expect(Board.open(page).solve(app, seconds=20)).to_contain_text("A new best")
    open_dailies(page)
    expect(page.locator("#daily-hashi")).to_contain_text("new best")


@pytest.mark.thorough
def test_the_next_person_sees_nothing_however_the_session_ends(app, ada, bo, page):
    def sign_out():
        page.get_by_role("button", name="Sign out").click()
        page.wait_for_url(lambda url: "accounts" not in url)

    def delete():
        page.get_by_text("Delete your account").click()
        page.locator('form[action$="/delete/"] [name=password]').fill(PASSWORD)
        page.get_by_role("button", name="Delete it for good").click()
        page.wait_for_url("**/deleted/")

    for name, leave in (("Ada", sign_out), ("Bo", page.context.clear_cookies), ("Ada", delete)):
        sign_in(page, name)
        board = Board.open(page)
        if leave is not delete:
            expect(board.solve(app)).to_contain_text("1day streak")
        page.goto("/accounts/")

        leave()

        open_dailies(page)
        expect(page.locator("#daily-hashi")).to_contain_text("Not started")
        expect(page.locator("[data-figure=streak]")).to_have_text("0")
        page.goto("/games/hashi/stats/")
        page.wait_for_function("() => localStorage['uo:hashi:stats:seen']")
        expect(page.locator("#totals")).to_contain_text("0 played")
        kept = page.evaluate("Object.keys(localStorage)")
        assert [key for key in kept if re.search(":(dailies|bests|results|account)$", key)] == []


@pytest.mark.thorough
def test_signing_in_from_a_result_comes_back_to_its_rank(app, ada, page):
    Board.open(page).solve(app).get_by_role("link", name="Sign in").click()
    fill_in_entrance(page, "Ada")
    assert count(app, Result) == 0

    page.get_by_role("button", name="Yes, add it").click()

    expect(page.locator("#result")).to_contain_text("#1of 1")


def test_endless_passes_over_pictures_solved_on_another_device(ada, page):
    griddles = GAMES["griddles"]
    shelf = library_in(griddles.folder).shelf(10)
    left, *others = (each.id for each in shelf.pictures if not each.retired)
    solved = [{"slot": "10/easy", "picture": picture} for picture in others]
    assert ada.post("/games/griddles/api/history/", json={"results": solved}).json["refused"] == []
    sign_in(page, "Ada")

    Board.open(page, "griddles", "?mode=endless&slot=10/easy")

    code = re.search(r"code=(\w+)", page.url)[1]
    assert shelf.pictures[shelf.place_of(code)].id == left
