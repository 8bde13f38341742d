"""A member's offline copy comes with signing in, and goes with signing out."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.pages import assert_accessible, fill_in_entrance
from tests.support.players import Player
from tests.support.servers import eventually

INSTALL_MILLISECONDS = 180_000
KEPT = """async () => (await caches.keys()).length
    + (await navigator.serviceWorker.getRegistrations()).length"""


@pytest.fixture
def app(make_app):
    return make_app(PRIVATE="true", GAMES="hashi,chess")


def test_a_member_plays_offline_and_leaves_no_copy_behind(app, make_app, new_device):
    Player.sign_up(make_app(GAMES="hashi,chess"), "Ada")
    page = new_device(service_workers="allow")
    page.goto("/games/hashi/")
    expect(page.locator("main")).to_contain_text("This site is for its members.")
    assert_accessible(page)
    fill_in_entrance(page, "Ada")
    Board(page)
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=INSTALL_MILLISECONDS)

    away = []
    site = app.wsgi_app

    def unless_away(environ, start_response):
        if not away:
            return site(environ, start_response)
        start_response("502 Bad Gateway", [("Content-Type", "text/plain")])
        return [b"Away"]

    app.wsgi_app = unless_away
    away.append(True)
    Board.open(page, "chess")
    expect(page.locator("html")).to_have_attribute("data-offline-copy", "")

    away.clear()
    page.goto("/accounts/")
    assert page.evaluate(KEPT) == 3
    page.get_by_role("button", name="Sign out", exact=True).click()
    expect(page.locator("h1")).to_have_text("Sign in")
    eventually(lambda: page.evaluate(KEPT) == 0, "the copy to go")
    away.append(True)
    assert page.goto("/dailies/").status == 502
