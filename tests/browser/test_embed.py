"""The manual's snippet, pasted into the pages of two other sites, of which one is listed."""

import re
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

from tests.support.board import Board
from tests.support.pages import assert_accessible, sign_in, stored
from tests.support.paths import ROOT

MANUAL = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
SNIPPET = re.search(r"```html\n(.*?)```", MANUAL, re.DOTALL)[1]
FITS = "() => innerHeight === Math.ceil(document.body.getBoundingClientRect().height)"


@Request.application
def _newsletter(request):
    snippet = SNIPPET.replace("https://puzzles.example", request.args.get("site", ""))
    snippet = snippet.replace("/embed/hashi/", request.args.get("path", "/embed/hashi/"))
    page = f'<input autofocus><div style="height: 900px"></div>{snippet}'
    return Response(f"<!doctype html><title>News</title>{page}", mimetype="text/html")


@contextmanager
def _serving_newsletter():
    server = make_server("127.0.0.1", 0, _newsletter, threaded=True)
    thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02})
    thread.start()
    yield server.port
    server.shutdown()
    thread.join()


@pytest.fixture
def port():
    with _serving_newsletter() as listening:
        yield listening


@pytest.fixture
def app(make_app, port):
    """To the puzzle site, `localhost` is another domain, and `127.0.0.1` the same one."""
    return make_app(EMBED_ORIGINS=f"http://localhost:{port},http://127.0.0.1:{port}")


class FramedBoard(Board):
    def __init__(self, page):
        self.iframe = page.locator("iframe")
        self.iframe.scroll_into_view_if_needed()
        self.frame = self.iframe.element_handle().content_frame()
        super().__init__(self.frame)
        self.frame.wait_for_function(FITS)
        self.iframe.scroll_into_view_if_needed()
        self.frame.mouse = page.mouse

    def on_screen(self, *points):
        box = self.iframe.bounding_box()
        inside = super().on_screen(*points)
        return [{"x": each["x"] + box["x"], "y": each["y"] + box["y"]} for each in inside]


def test_a_board_is_solved_in_another_sites_page(app, site, port, page):
    page.goto(f"http://localhost:{port}/?site={site}")
    board = FramedBoard(page)
    frame = board.frame
    expect(page.locator("input")).to_be_focused()

    page.evaluate("scrollTo(0, 0)")
    expect(frame.locator("#cover")).to_be_visible()
    board.iframe.scroll_into_view_if_needed()
    expect(frame.locator("#cover")).to_be_hidden()

    expect(board.solve(app)).to_contain_text("Solved")
    with page.context.expect_page() as opened:
        board.result().get_by_role("link", name="More dailies").click()
    expect(opened.value).to_have_url(f"{site}/dailies/")
    assert page.context.cookies() == []

    page.reload()
    board = FramedBoard(page)
    expect(board.message).to_contain_text("Solved in")
    short = board.iframe.bounding_box()["height"]
    board.frame.locator("summary").click()
    page.wait_for_function(
        "short => document.querySelector('iframe').offsetHeight > short", arg=short
    )
    board.frame.locator("summary").click()
    expect(board.iframe).to_have_css("height", f"{short:.0f}px")


@pytest.mark.thorough
def test_a_player_who_is_signed_in_is_a_guest_in_the_frame_and_loses_nothing(ada, site, port, page):
    sign_in(page, "Ada")
    page.wait_for_function("() => localStorage['uo:user']")

    page.goto(f"http://127.0.0.1:{port}/?site={site}")
    frame = FramedBoard(page).frame
    assert frame.locator("html").get_attribute("data-user") is None
    assert stored(frame, "uo:user") == ada.id

    page.goto("/embed/hashi/")
    Board(page)
    page.locator("summary").click()
    assert_accessible(page)


def test_no_other_origin_can_frame_a_board_and_none_another_page(site, port, chromium):
    with _serving_newsletter() as unlisted, chromium.new_context() as context:
        for framing, path in ((unlisted, "/embed/hashi/"), (port, "/games/hashi/")):
            page = context.new_page()
            with page.expect_event("requestfailed") as failed:
                page.goto(f"http://localhost:{framing}/?site={site}&path={path}")
                page.locator("iframe").scroll_into_view_if_needed()
            assert failed.value.url == site + path
            assert failed.value.failure == "net::ERR_BLOCKED_BY_RESPONSE"
