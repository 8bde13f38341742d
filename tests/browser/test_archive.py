"""The archive, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.dailies import days_ago, logged, plant_results
from tests.support.pages import assert_accessible, sign_in, store

ARCHIVE = "/games/hashi/archive/"


def solve_day(app, page, day):
    name = app.test_client().get(f"/games/hashi/api/daily/?day={day}").json["puzzles"][0]
    return Board(page).solve(app, name=name).locator("#result-next")


def test_a_guests_solve_is_marked_and_leads_to_the_next_unsolved_day(app, phone):
    phone.goto("/games/hashi/boards/")
    store(phone, "uo:hashi:dailies", ["2026-11-30", "2026-11-29", "2026-12-24"])
    phone.get_by_role("link", name="Archive", exact=True).click()
    expect(phone.locator("#newest-unsolved")).to_have_attribute("href", re.compile("2026-12-23$"))

    phone.get_by_role("link", name="Tuesday, December 1,").click()

    expect(solve_day(app, phone, "2026-12-01")).to_have_text("Next: Sat, Nov 28")
    assert logged(phone) == {}
    phone.go_back()
    expect(phone.get_by_role("link", name=re.compile(", solved$"))).to_have_count(2)
    expect(phone.locator("#solved-count")).to_have_text("2")
    assert_accessible(phone)


@pytest.mark.thorough
def test_a_players_offer_skips_days_solved_elsewhere_until_none_is_left(app, ada, page):
    plant_results(app, ada.id, days_ago(*range(1, 58), *range(59, 65)), ["hashi"])
    sign_in(page, "Ada")
    page.goto(f"{ARCHIVE}?month=2026-10")
    page.get_by_role("link", name="Play next").click()
    expect(solve_day(app, page, "2026-10-28")).to_have_text("To the archive")


def test_months_swap_in_and_back_and_reload_give_whole_pages(page):
    page.goto(ARCHIVE)
    store(page, "uo:hashi:dailies", ["2026-11-30"])
    page.evaluate("window.isSamePage = true")

    page.get_by_role("link", name="November 2026").click()

    expect(page.locator(".is-solved")).to_have_attribute("data-day", "2026-11-30")
    assert page.evaluate("window.isSamePage")
    for step, month in ((page.reload, "November"), (page.go_back, "December")):
        step()
        expect(page.locator("#archive h2")).to_contain_text(month)
        expect(page.locator(".masthead")).to_be_visible()


def test_months_turn_without_script(new_device):
    page = new_device(java_script_enabled=False)
    page.goto(ARCHIVE)
    for month in ("November 2026", "October 2026"):
        page.get_by_role("link", name=month).click()
    expect(page.locator("[data-day]")).to_have_count(10)
    expect(page.locator("[rel=prev]")).to_have_count(0)
