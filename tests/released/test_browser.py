"""What the release left in a browser, and its record file, open whole."""

import json
from itertools import zip_longest

import pytest
from playwright.sync_api import expect

from tests.released.figures import figures_in
from tests.support.board import Board
from tests.support.commands import run, success_of
from tests.support.pages import sign_up, stored
from tests.support.released import STORED, load_browser, load_database, released
from uo.catalog import GAMES
from uo.web.templating import clock_time

STORAGE = {key: json.loads(text) for key, text in released("local-storage").items()}
SAVES = released("saves")
"""For each save: who made it, where it opens, and what the release showed of it."""


@pytest.fixture
def app(new_site):
    app = new_site("sqlite")
    load_database(app, "sqlite")
    success_of(run(app, "db", "upgrade"))
    return app


def assert_state(page, key, state):
    """A state that grows is 0 beyond its end."""
    pairs = zip_longest(stored(page, key)["state"], state, fillvalue=0)
    assert [pair for pair in pairs if pair[0] != pair[1]] == [], key


def assert_resumes(page, key):
    save, noted = STORAGE[key], SAVES[key]
    if save["player"]:
        key = f"{key.partition('@')[0]}@{save['player']}"
    page.goto(noted["path"])
    board = Board(page)
    if save["outcome"]:
        sheet = board.result()
        if "time" in noted:
            expect(sheet.locator("#result-time")).to_have_text(noted["time"])
        assert_state(page, key, save["state"])
        return

    minutes, seconds = map(int, page.locator("#time").text_content().split(":"))
    assert 0 <= 60 * minutes + seconds - save["milliseconds"] // 1000 < 120, key
    if "undone" in noted:
        drawn = board.svg.inner_html()
        board.keys("Control+y")
        assert_state(page, key, noted["redone"])
        assert board.svg.inner_html() != drawn, key
        board.keys("Control+z", "Control+z")
        assert_state(page, key, noted["undone"])
        board.keys("Control+y")
        board.press("return")
        assert_state(page, key, save["checkpoint"])
    else:
        board.keys("h")
    now = stored(page, key)
    assert now["revision"] > save["revision"], key
    assert now["log"][: len(save["log"])] == save["log"], key
    assert now["hints"] >= save["hints"], key
    assert now["milliseconds"] >= save["milliseconds"], key


def assert_same_figures(page):
    for path, shown in released("guest-figures").items():
        page.goto(path)
        expect(page.locator("[data-tile=played] strong")).to_have_text("1")
        assert figures_in(page.content()) == shown, path


def test_there_is_a_finished_and_an_unfinished_save_of_every_released_game():
    kinds = {(key.split(":")[2], STORAGE[key]["outcome"]) for key in SAVES}
    slugs = {slug for slug, _ in kinds}
    assert len(slugs & set(GAMES)) == 11
    assert kinds >= {(slug, outcome) for slug in slugs for outcome in (None, "solved")}


@pytest.mark.parametrize("player", [None, "Ada", "Bo"])
@pytest.mark.thorough(but=1)
def test_each_save_resumes_with_its_board_undo_and_clock(page, player):
    load_browser(page, player)
    keys = [key for key, noted in SAVES.items() if noted["player"] == player]
    assert keys
    for key in keys:
        assert_resumes(page, key)
    assert stored(page, "uo:damaged") is None


def test_an_accounts_saves_follow_it_from_any_page_and_reach_no_guest(page, phone):
    address, state = "?slot=7&code=9UK4TM", STORAGE["uo:save:hashi:7:1:9UK4TM"]["state"]
    load_browser(page, "Ada")
    with page.expect_response(lambda reply: "9UK4TM" in (reply.request.post_data or "")):
        page.goto("/credits/")

    phone.context.add_cookies(page.context.cookies())
    Board.open(phone, query=address)
    expect(phone.locator("#time")).to_contain_text("3:")
    assert Board(phone).save()["state"] == state
    page.context.clear_cookies()
    Board.open(page, query=address)
    assert stored(page, "uo:save:hashi:7:1:9UK4TM")["log"] == []


def test_a_guest_keeps_figures_and_switches(page):
    load_browser(page)
    assert_same_figures(page)
    Board.open(page).press("more")
    expect(page.get_by_label("Show broken rules")).not_to_be_checked()


def test_an_unsent_result_is_sent_and_a_resumed_board_is_verified(app, page):
    load_browser(page, "Ada")
    with page.expect_response("**/api/solve/") as unsent:
        page.goto("/credits/")  # a page with figures would load itself again
    assert (unsent.value.json()["first"], unsent.value.json()["timing"]) == (True, "verified")

    board = Board.open(page, query="?slot=7&code=9UK4TM")
    with page.expect_response("**/api/solve/") as resumed:
        for _ in range(100):
            if board.is_finished():
                break
            board.keys("h", "h")
    assert resumed.value.json()["timing"] == "verified"
    assert resumed.value.json()["seconds"] >= 200


def test_a_guests_whole_history_comes_along_at_sign_up(page):
    load_browser(page)
    sign_up(page, "Newcomer")

    expect(page.locator("#account-news")).to_have_text("Your play as a guest is in your account.")
    expect(page.locator("[data-figure=best], [data-figure=sweeps]")).to_have_text(["1", "1"])
    page.goto("/accounts/")
    expect(page.locator(".game-totals tbody tr")).to_have_count(11)
    page.goto("/games/griddles/stats/?slot=10/easy")
    tiles = page.locator(":is([data-tile=played], [data-tile=best]) strong")
    expect(tiles).to_have_text(["1", clock_time(STORAGE["uo:griddles:bests"]["10/easy"])])


def test_the_record_file_loads_whole(page):
    record = released("record")
    page.goto("/accounts/")

    page.get_by_label("Load a file").set_input_files(STORED / "record.json")

    expect(page.locator("#record-news")).to_contain_text("9 solved dailies")
    assert {key: stored(page, key) for key in record["kept"]} == record["kept"]
    assert stored(page, "uo:dailies")["items"] == record["dailies"]
    assert_same_figures(page)
