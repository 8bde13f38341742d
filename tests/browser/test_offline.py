"""The service worker, with the server out of reach. Installing is slow, so the tests are long."""

import socket
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible, sign_in, stored
from tests.support.specials import add_special, new_staff
from uo.catalog import GAMES
from uo.web import assets

DAY = timedelta(days=1)
INSTALL_MILLISECONDS = 45_000
OFFLINE_COPY = "html[data-offline-copy]"
NO_DAILIES = "New dailies need a connection."
CACHED_TEXTS = """async () => {
    const texts = {};
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const { url } of await cache.keys()) {
            texts[url] = url.includes("/static/") ? "" : await (await cache.match(url)).text();
        }
    }
    return texts;
}"""
UPDATE_AS_THE_BROWSER_MAY = """async () => {
    const workers = navigator.serviceWorker;
    const told = new Promise((settle) => workers.addEventListener("message", settle));
    await (await workers.ready).update();
    await told;
}"""


class Cable:
    """While it is cut the server hangs up on everything, the worker's own fetches included."""

    def __init__(self, app, page):
        self.is_cut = False
        self._page, self._answer = page, app.wsgi_app
        app.wsgi_app = self

    def __call__(self, environ, start_response):
        if self.is_cut and "werkzeug.socket" in environ:  # the test's own client still gets through
            environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
            raise ConnectionError
        return self._answer(environ, start_response)

    def cut(self):
        self.is_cut = True
        self._page.context.set_offline(True)
        # Or the browser's own cache could stand in for a file that the worker lacks.
        self._page.context.new_cdp_session(self._page).send("Network.clearBrowserCache")

    def mend(self):
        self.is_cut = False
        self._page.context.set_offline(False)


@pytest.fixture
def page(new_device):
    return new_device(**PHONE, service_workers="allow")


@pytest.fixture
def cable(app, page):
    return Cable(app, page)


@pytest.fixture
def deploy(app, monkeypatch):
    """Change a static file, and forget what a restart would."""

    def restart():
        for cached in (assets._version, assets._prefix_url, assets._gzipped):
            cached.cache_clear()
        app.extensions.pop("uo.pages", None)

    def change_colours(css):
        monkeypatch.setitem(assets._WRITERS, "css/colours.css", lambda: css)
        restart()

    yield change_colours
    restart()


def wait_until_installed(page):
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=INSTALL_MILLISECONDS)


@pytest.mark.thorough
def test_a_player_plays_offline_and_nothing_of_theirs_is_kept(app, ada, page, cable):
    sign_in(page, "Ada")
    wait_until_installed(page)
    kept = page.evaluate(CACHED_TEXTS)
    assert any("<html" in text for text in kept.values())
    assert [url for url, text in kept.items() if "data-user" in text or "csrf" in text] == []
    cable.cut()

    for game in GAMES.values():
        # A generator that makes an Endless puzzle also makes the daily, which Hashi's shows below.
        Board.open(page, game.slug, "?mode=endless" if game.source == "seeded" else "")
    page.goto("/help/")
    expect(page.get_by_role("heading", name="Does an offline solve count?")).to_be_visible()
    page.goto("/dailies/")
    page.locator("#daily-hashi").click()
    expect(Board(page).solve(app)).to_contain_text("Not sent yet")
    page.goto("/dailies/")
    expect(page.locator("#daily-hashi")).to_contain_text("Solved")
    assert "Ada" not in app.test_client().get("/games/hashi/boards/").text

    with page.expect_response(lambda reply: reply.url.endswith("/solve/") and reply.ok) as posted:
        cable.mend()
    assert (posted.value.json()["daily"], posted.value.json()["rank"]) == (True, 1)
    assert "Ada" in app.test_client().get("/games/hashi/boards/").text

    page.goto("/accounts/")
    with page.expect_navigation():
        page.get_by_role("button", name="Sign out").click()
    cable.cut()
    page.go_back()
    expect(page.locator("h1")).to_have_text("This page needs a connection")
    assert stored(page, "uo:user") is None
    assert page.evaluate(CACHED_TEXTS) == kept


@pytest.mark.thorough
def test_a_special_plays_offline(app, page, cable, clock):
    add_special(new_staff(app), day="2026-12-26")
    clock.shift(DAY)
    page.goto("/dailies/")
    wait_until_installed(page)
    cable.cut()
    board = Board.open(page)
    expect(page.locator("#credit")).to_have_text("Three isles, by Zoë")
    expect(board.solve(app)).to_contain_text("Solved")


@pytest.mark.thorough
def test_a_guests_copy_follows_the_day_and_a_deploy(page, cable, clock, deploy):
    Board.open(page)
    wait_until_installed(page)
    assert page.context.cookies() == []
    cable.cut()
    page.goto("/games/hashi/boards/")
    expect(page.locator("h1")).to_have_text("This page needs a connection")
    assert_accessible(page)

    clock.shift(DAY)
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + DAY.total_seconds())
    page.goto("/games/galaxies/")
    expect(page.get_by_role("alert")).to_have_text(NO_DAILIES)
    page.goto("/dailies/")
    expect(page.locator("#status")).to_have_text(NO_DAILIES)
    expect(page.get_by_text("December 25")).to_be_hidden()
    expect(page.locator("#daily-hashi")).to_be_hidden()

    deploy(":root { --deployed: yes; }")
    cable.mend()
    expect(page.get_by_text("Saturday, December 26")).to_be_visible()
    reload = page.get_by_role("button", name="Reload")
    expect(reload).to_be_visible(timeout=INSTALL_MILLISECONDS)
    cable.cut()
    reload.click()

    expect(page.locator(f"{OFFLINE_COPY} #dailies .dateline")).to_have_text("Saturday, December 26")
    expect(page.locator("body")).to_have_css("--deployed", "yes")
    assert len(page.evaluate("caches.keys()")) == len(["files", "day"])


@pytest.mark.thorough
def test_a_page_hears_of_a_deploy_that_was_installed_before_it_listened(page, deploy):
    page.goto("/credits/")
    wait_until_installed(page)
    page.clock.pause_at(
        page.evaluate("Date.now() / 1000") + 60
    )  # so the next page is slow to listen
    page.reload()

    deploy(":root { --deployed: yes; }")
    page.evaluate(UPDATE_AS_THE_BROWSER_MAY)
    page.clock.resume()

    expect(page.get_by_role("button", name="Reload")).to_be_visible()


@pytest.mark.thorough
def test_yesterdays_daily_is_resumed_offline(page, cable, clock):
    board = Board.open(page)
    board.press("hint")
    board.press("hint")
    begun = board.save()["state"]
    clock.shift(DAY)
    Board.open(page)
    wait_until_installed(page)
    cable.cut()

    page.goto("/")
    page.get_by_role("link", name="1 unfinished puzzle").click()
    page.get_by_role("link", name="Fri, Dec 25").click()

    assert Board(page).save()["state"] == begun


def test_a_session_that_has_ended_is_forgotten_at_the_next_page(ada, new_device):
    page = new_device()
    sign_in(page, "Ada")
    page.wait_for_function("() => localStorage['uo:user']")

    page.context.clear_cookies()
    page.goto("/credits/")

    page.wait_for_function("() => !localStorage['uo:user']")
