"""Time trials, played on a phone."""

import importlib

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible, sign_in
from tests.support.puzzles import each_game
from tests.support.trials import made_for
from uo.catalog import GAMES


def start(page, slug):
    page.goto(f"/games/{slug}/trials/play/")
    page.evaluate("scrollTo(0, 200)")
    page.get_by_role("button", name="Start the clock").click()
    board = Board(page)
    assert page.evaluate("scrollY") == 0
    return board


def solve(app, board, slug):
    gestures = importlib.import_module(f"tests.games.{slug.replace('-', '_')}.play")
    gestures.solve(board, *made_for(app, 1))


@each_game([game for game in GAMES.values() if game.can_be_sealed])
@pytest.mark.thorough(but=1)
def test_a_trial_is_played_and_replayed(app, ada, new_device, clock, game):
    # By mouse, since a busy machine can turn the start of a drag into a long press.
    phone = new_device(viewport=PHONE["viewport"])
    sign_in(phone, "Ada")
    board = start(phone, game.slug)
    expect(phone.locator("#tools")).to_be_in_viewport(ratio=1)
    clock.shift(600)

    solve(app, board, game.slug)

    expect(phone.locator("#trial-time")).to_contain_text("10:")
    expect(phone.locator("main")).to_contain_text("Timed by the server")
    expect(phone.locator("#replay-board svg")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.thorough
def test_a_trial_survives_a_reload_and_a_dropped_connection(app, ada, phone, clock):
    sign_in(phone, "Ada")
    board = start(phone, "star-battle")
    board.tap((0.5, 0.5))
    board.keys("h", "p")
    expect(board.message).to_contain_text("No pause, hints or checks")
    clock.shift(300)

    phone.reload()
    board = Board(phone)
    expect(phone.locator("#time")).to_contain_text("5:")
    assert_accessible(phone)
    board.press("undo")
    assert board.save() is None
    phone.route("**/finish/", lambda route: route.abort())
    solve(app, board, "star-battle")
    expect(board.message).to_contain_text("keep trying")
    phone.reload()
    expect(board.message).to_contain_text("keep trying")
    phone.unroute("**/finish/")

    expect(phone.locator("main")).to_contain_text("Timed by the server")
    assert phone.evaluate("Object.keys(localStorage).filter(key => key.includes('sealed'))") == []


@pytest.mark.thorough
def test_a_phone_finds_trials_and_giving_up_shows_the_answer(ada, phone):
    sign_in(phone, "Ada")
    phone.goto("/games/hashi/boards/")
    phone.get_by_role("link", name="Trials").click()
    phone.get_by_role("link", name="Play a trial").click()
    phone.get_by_role("button", name="Start the clock").click()
    board = Board(phone)

    board.press("give-up")
    board.press("show-answer")

    expect(phone.locator("#answer svg")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_role("link", name="Leaderboards").last.click()
    expect(phone.locator(".five")).to_contain_text("DNF")
    assert_accessible(phone)
