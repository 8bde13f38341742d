"""What was made at a game's first engine version stays that puzzle once there is a second."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.pages import sign_up
from tests.support.players import todays_name
from uo.catalog import GAMES

SLUG = "galaxies"
ENDLESS = {"size": 7, "difficulty": "easy", "code": "9UK4TM", "engine": 1}


def type_code(page, code, slot_label):
    Board(page).press("choose")
    page.get_by_label(slot_label).check()
    page.get_by_label("Code").fill(code)
    page.keyboard.press("Enter")


def solve(page, app, name):
    with page.expect_response("**/api/solve/") as judged:
        Board(page).solve(app, SLUG, name)
    assert judged.value.json()["timing"] == "verified"
    return judged.value.json()


@pytest.mark.thorough
def test_a_stored_daily_is_found_by_its_code_ranked_and_replayed(app, make_app, page, monkeypatch):
    with monkeypatch.context() as before_the_upgrade:
        before_the_upgrade.delitem(GAMES[SLUG].engine.versions, 2)
        name = todays_name(make_app().test_client(), SLUG)
    assert name["engine"] == 1
    sign_up(page, "Ada")

    page.goto(f"/games/{SLUG}/?slot={name['size']}/{name['difficulty']}&code={name['code']}")
    centres = Board(page).svg.locator(".centre")
    drawn = centres.evaluate_all("all => all.map((centre) => centre.outerHTML)")
    reply = solve(page, app, name)

    assert reply["daily"]
    page.goto(f"/games/{SLUG}/replay/{reply['replay']}/")
    replayed = page.locator("#replay-board .centre")
    expect(replayed).to_have_count(len(drawn))
    assert replayed.evaluate_all("all => all.map((centre) => centre.outerHTML)") == drawn


def test_an_older_versions_code_says_so_and_its_save_is_resumed(app, page):
    sign_up(page, "Ada")
    subtitle = page.locator("#subtitle")
    Board.open(page, SLUG, "?slot=7/easy&code=9UK4TM")
    expect(subtitle).to_have_text("7×7 Easy · 9UK4TM")
    type_code(page, "9UK4TM v9", "7×7 Easy")
    expect(page.locator("#chooser-problem")).to_contain_text("a version of the game")
    page.keyboard.press("Escape")

    type_code(page, "9uk 4tm V1", "7×7 Easy")
    expect(subtitle).to_have_text("7×7 Easy · 9UK4TM v1")
    assert page.url.endswith("code=9UK4TM&engine=1")
    Board(page).press("hint")

    for query in ("?mode=endless", "?slot=7/easy&code=9UK4TM"):
        assert Board.open(page, SLUG, query).save()["hints"] == 1
        expect(subtitle).to_contain_text("9UK4TM v1")
    assert not solve(page, app, ENDLESS)["daily"]


def test_a_code_that_ends_like_a_version_is_read_whole(page):
    Board.open(page, SLUG, "?slot=7/easy&code=9UK4+V2")
    expect(page.locator("#subtitle")).to_have_text("7×7 Easy · 9UK4V2")
