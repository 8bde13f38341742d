"""Two sites on one host, behind the manual's nginx: one at the root, and one at /puzzles/."""

import re

import pytest
from playwright.sync_api import Error, expect

from tests.games.star_battle.play import solve
from tests.support.board import Board
from tests.support.nginx import Nginx
from tests.support.pages import fill_in_entrance
from tests.support.races import made_at
from uo import daily

INSTALL_MILLISECONDS = 90_000
IS_CONTROLLED_BY = "path => navigator.serviceWorker.controller?.scriptURL === origin + path"
STORED_BELOW = """() => Object.entries(localStorage)
    .filter(([key]) => key.startsWith("/puzzles/uo:")).sort()"""


@pytest.fixture
def nginx(tmp_path, servers, database_url, sqlite):
    root = servers.start(sqlite.create(), workers=1, PROXY_HOPS=1)
    below = servers.start(
        database_url, workers=1, PROXY_HOPS=1, SITE_URL="http://a.example/puzzles"
    )
    changes = {
        "# location /puzzles/": "location /puzzles/",
        "http://127.0.0.1:8001": below.url,
        " ssl http2": "",  # a browser installs no worker under a certificate that it does not know
        "$request_method": "asked=$request_uri",
    }
    proxy = Nginx(tmp_path, root, changes=changes)
    yield proxy
    proxy.stop()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sign_up(page, root, name):
    page.goto(f"{root}accounts/signup/")
    fill_in_entrance(page, name)
    page.wait_for_url(f"{root}dailies/")


def wait_until_installed(page, root):
    worker = f"{root}service-worker.js"
    page.wait_for_function(IS_CONTROLLED_BY, arg=worker, timeout=INSTALL_MILLISECONDS)


def race(app, host, friend, servers, clock):
    host.goto("/puzzles/games/star-battle/races/?slot=6/easy")
    press(host, "Set up a race")
    expect(host.locator("#race-title")).to_have_text("Waiting for racers")
    friend.goto(host.url)
    press(friend, "Join the race")
    expect(host.locator("#race-title")).to_have_text("2 racers")
    press(host, "Start the race")
    expect(host.locator("#countdown")).to_be_visible()
    clock.shift(65)
    servers.move_clock(daily.now())
    solve(Board(host), *made_at(app, host.url.split("/")[-2]))
    expect(friend.locator("#race-news")).to_have_text("Ada came 1st.")
    friend.close()


def test_a_site_keeps_to_its_path_and_apart_from_the_one_above(
    app, nginx, new_device, servers, clock
):
    host = f"http://127.0.0.1:{nginx.port}"
    clipboard = ["clipboard-read", "clipboard-write"]
    page = new_device(base_url=host, service_workers="allow", permissions=clipboard)
    sign_up(page, "/puzzles/", "Ada")
    wait_until_installed(page, "/puzzles/")
    page.locator("#daily-hashi").click()
    expect(Board(page).solve(app)).to_contain_text("#1")
    page.locator("#share").click()
    expect(page.locator("#share")).to_have_text("Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.endswith("\nhttp://a.example/puzzles/games/hashi/")
    race(app, page, new_device(base_url=host), servers, clock)

    asked = re.findall(r"asked=(\S+)", nginx.logs())
    assert "/puzzles/service-worker.js" in asked
    assert [path for path in asked if not path.startswith("/puzzles/")] == []
    assert page.evaluate("Object.keys(localStorage).every((key) => key.startsWith('/puzzles/'))")

    # At the root she is a stranger, and another player's coming and going leaves her things alone.
    page.goto("/games/hashi/")
    assert not Board(page).is_finished()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    hers = page.evaluate(STORED_BELOW)
    sign_up(page, "/", "Bo")
    wait_until_installed(page, "/")
    page.goto("/accounts/")
    with page.expect_navigation():
        press(page, "Sign out")
    assert page.evaluate(STORED_BELOW) == hers
    page.goto("/puzzles/accounts/")
    expect(page.locator("main")).to_contain_text("Ada")

    nginx.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("/puzzles/dailies/")
    expect(page.locator("#daily-hashi")).to_contain_text("Solved")
    page.locator("#daily-star-battle").click()
    expect(Board(page).solve(app, "star-battle")).to_contain_text("Not sent yet")
    page.goto("/leaderboards/")
    expect(page.locator("h1")).to_have_text("This page needs a connection")
    with pytest.raises(Error, match="net::ERR"):
        page.goto("/a-third-site/")
