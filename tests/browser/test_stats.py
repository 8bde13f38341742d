from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible, fill_in_entrance, sign_up, store, stored
from tests.support.results import TODAY, new_result, new_user
from uo.models import User, db
from uo.scoring import summaries

STATS = "/games/hashi/stats/"


def ago(days):
    return TODAY - timedelta(days=days)


def log(page, entries):
    days = {str(ago(back)): entry for back, entry in entries.items()}
    store(page, "uo:dailies", {"items": {"hashi": days}})


def tiles(page):
    return page.locator("[data-tile] strong")


def plant_a_week(app):
    """Ada, who has signed up, comes last among 25 on each of the six days before today."""
    with app.app_context():
        users = [db.session.get(User, 1), *(new_user(f"P{number}") for number in range(24))]
        for back in range(1, 7):
            for user in users:
                new_result(user, 200 if user.id == 1 else 60 + user.id, ago(back), slot="10")
        summaries.rebuild()


def test_a_guests_stats_come_from_the_log_and_pulse_when_they_improve(phone):
    phone.goto(STATS)
    expect(phone.get_by_role("link", name="Play today’s puzzle")).to_be_visible()
    assert_accessible(phone)
    entries = {1: {"s": 100, "b": "10"}, 2: {"s": 200, "b": "10"}, 4: {"s": 40, "b": "7"}}
    log(phone, entries | {9: {"s": None, "b": "10"}})
    store(phone, "uo:hashi:bests", {"10": 100, "7": 40})
    phone.reload()
    expect(tiles(phone)).to_have_text(["3", "3", "1:40", "2:30", "2", "2", "4", "–"])
    expect(phone.locator("#histogram .bar text")).to_have_text(
        ["", "", "1", "", "", "1", *[""] * 3]
    )
    expect(phone.locator("#calendar .solved")).to_have_count(4)
    expect(phone.get_by_role("link", name="Play today’s puzzle")).to_be_hidden()

    log(phone, entries | {9: {"s": None, "b": "10"}, 0: {"s": 300, "b": "10"}})
    phone.reload()
    expect(phone.locator("[data-tile]:has(.is-news)")).to_have_text(
        ["4 solved", "3 day streak in Hashi", "3 best streak in Hashi", "5 days in all"]
    )
    phone.get_by_role("link", name="7×7", exact=True).click()
    expect(tiles(phone).nth(2)).to_have_text("0:40")
    expect(phone.locator(".is-news")).to_have_count(0)
    phone.go_back()
    expect(tiles(phone).nth(2)).to_have_text("1:40")
    expect(phone.locator("h1")).to_have_text("Hashi")


def test_a_guests_stats_count_runs_of_wins_and_days_with_a_closed_case(phone):
    games = [(3, 100), (3, 200), (2, 300), (2, None), (1, 50), (None, 60)]
    results = [
        {"code": f"DEAL{number}", "b": "freecell", "s": seconds, "day": back and str(ago(back))}
        for number, (back, seconds) in enumerate(games)
    ]
    phone.goto("/")
    store(phone, "uo:solitaire:results", [*results, None])
    store(phone, "uo:the-register:results", [each | {"b": "easy"} for each in results])

    store(phone, "uo:solitaire:bests", {"freecell": 50})
    store(phone, "uo:the-register:bests", {"easy": 50})
    phone.goto("/games/solitaire/stats/?slot=freecell")
    expect(tiles(phone)).to_have_text(["6", "5", "0:50", "2:22", "2", "3", "3", "–"])
    phone.goto("/games/the-register/stats/")
    expect(tiles(phone)).to_have_text(["6", "5", "0:50", "2:22", "3", "3", "3", "–"])

    board = Board.open(phone, "solitaire", "?mode=endless&slot=freecell")
    board.press("give-up")
    phone.locator('[data-action="show-answer"]').click()
    phone.wait_for_function(f"() => localStorage['uo:solitaire:results'].includes('{TODAY}')")
    phone.goto("/games/solitaire/stats/?slot=freecell")
    expect(tiles(phone)).to_have_text(["7", "5", "0:50", "2:22", "0", "3", "3", "–"])
    assert_accessible(phone)


@pytest.mark.thorough
def test_a_guests_case_added_to_an_account_is_counted_once(app, ada, page):
    name = {"size": None, "difficulty": "easy", "code": "9UK4TM7C", "engine": 1}
    board = Board.open(page, "the-register", "?slot=easy&code=9UK4TM7C")
    board.solve(app, "the-register", name).get_by_role("link", name="Sign in").click()
    assert len(stored(page, "uo:the-register:results")) == 1
    fill_in_entrance(page, "Ada")
    page.get_by_role("button", name="Yes, add it").click()
    expect(page.locator("#account-news")).to_contain_text("is in your account")

    page.goto("/games/the-register/stats/")
    page.wait_for_function("() => localStorage['uo:the-register:stats:seen']")
    assert tiles(page).all_text_contents()[:2] == ["1", "1"]


def test_an_accounts_stats_and_leaderboards_are_accessible(app, phone):
    sign_up(phone, "Ada")
    plant_a_week(app)
    phone.goto(STATS)
    expect(phone.locator("#calendar .solved")).to_have_count(6)
    assert tiles(phone).all_text_contents()[:7] == ["6", "6", "3:20", "3:20", "6", "6", "6"]
    phone.get_by_role("button", name="How ratings work").click()
    expect(phone.get_by_text("Everyone starts at 1500.")).to_be_visible()
    assert_accessible(phone)

    phone.goto(f"/games/hashi/boards/?day={ago(1)}")
    assert_accessible(phone)
    phone.get_by_role("link", name="Next").click()
    expect(phone.get_by_text("Page 2 of 2")).to_be_visible()
    expect(phone.locator(".leaderboard-head")).to_be_in_viewport()
    phone.get_by_role("link", name="Ratings").click()
    expect(phone.get_by_role("heading", name="Ratings", exact=True)).to_be_visible()
    expect(phone.get_by_role("link", name="Ratings")).to_be_focused()
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(phone)


def test_the_ratings_leaderboard_has_yesterday_rated_as_it_opens(app, phone, clock):
    with app.app_context():
        new_result(new_user("Ada"), 60, TODAY, slot="10")
        summaries.rebuild()
    clock.shift(timedelta(days=1))
    phone.goto("/games/hashi/boards/?board=ratings")
    expect(phone.locator("tbody tr")).to_contain_text(["Ada"])
    assert phone.url.endswith("/boards/?board=ratings")


def test_boards_and_stats_work_without_script(app, new_device):
    page = new_device(**PHONE, java_script_enabled=False)
    sign_up(page, "Ada")
    plant_a_week(app)
    page.goto("/games/hashi/boards/")
    page.get_by_role("link", name="The day before").click()
    expect(page.locator("tr[aria-current]")).to_contain_text("3:20")
    page.get_by_role("link", name="Next").click()
    expect(page.locator("tbody tr")).to_have_count(5)
    page.get_by_role("link", name="Stats").click()
    assert tiles(page).all_text_contents()[:5] == ["6", "6", "3:20", "3:20", "6"]
    page.get_by_role("button", name="How ratings work").click()
    expect(page.get_by_text("Everyone starts at 1500.")).to_be_visible()
