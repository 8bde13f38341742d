"""Every game in the engines that are not Chromium's, by mouse, in a window of a phone's size."""

import re

import flask
import pytest

from tests.games.euchre.table import CHOICE, HURRY
from tests.games.solitaire.play import WINS
from tests.support import webdrivers
from tests.support.board import DrivenBoard
from tests.support.browser import serving
from tests.support.databases import configured_app
from tests.support.paths import ROOT
from tests.support.players import made_of, todays_name
from tests.support.puzzles import each_game, order, some_codes
from uo import formats
from uo.catalog import GAMES
from uo.engines.interface import Slot
from uo.models import db

WATCHER = ROOT / "tests" / "support" / "watch-for-faults.js"
JAVASCRIPT = {"Content-Type": "text/javascript"}
TAKE_FAULTS = "() => window.takeFaults()"


@pytest.fixture(scope="module", params=[webdrivers.webkit, webdrivers.firefox])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as window:
        yield window


@pytest.fixture(scope="module")
def app(sqlite):
    """One site for every test, so that its files are fetched once. Its pages watch for faults."""
    app = configured_app(sqlite.create())
    app.jinja_env.globals["installable"] = False  # or a service worker would fetch all the rest

    @app.get("/watch-for-faults.js")
    def watcher():
        return WATCHER.read_bytes(), JAVASCRIPT

    @app.get("/faulty/")
    def faulty_page():
        return '<head><script src="/faulty.js"></script>'

    @app.get("/faulty.js")
    def faulty_script():
        return "noSuchFunction();", JAVASCRIPT

    @app.before_request
    def leave_uncompressed():
        flask.request.environ.pop("HTTP_ACCEPT_ENCODING", None)

    @app.after_request
    def add_watcher(response):
        if response.mimetype == "text/html":
            script = b'<head><script src="/watch-for-faults.js"></script>'
            response.data = response.data.replace(b"<head>", script)
        return response

    yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture(scope="module")
def site(app):
    with serving(app) as address:
        yield address


@pytest.fixture
def window(browser, site, clock):
    """A guest who is new to the site. A script error or a blocked resource fails the test."""
    browser.site = site
    yield browser
    faults = browser.evaluate(TAKE_FAULTS)
    browser.evaluate("() => localStorage.clear()")
    assert not faults


def short_puzzle(app, game):
    """Name a puzzle of the game's smallest slot, and give its answer."""
    if game.slug == "solitaire":
        shortest = min(WINS.values(), key=lambda win: len(win["answer"]))
        name = shortest["order"]
        return name, made_of(app, game.slug, name) | {"answer": shortest["answer"]}
    if game.source == "positions":
        name = todays_name(app.test_client(), game.slug)
    else:
        slot = game.engine.slots[0]
        name = order(game, slot, some_codes(game, slot)[0])
    return name, made_of(app, game.slug, name)


def open_board(window, game, name):
    slot = Slot(name["size"], name["difficulty"])
    window.goto(f"/games/{game.slug}/?slot={slot.key}&code={name['code']}")
    return DrivenBoard(window)


@each_game(GAMES.values())
def test_a_puzzle_is_solved(app, window, game):
    name, made = short_puzzle(app, game)
    board = open_board(window, game, name)
    assert window.evaluate("() => document.documentElement.scrollWidth") <= 360

    board.enter(game.slug, made["puzzle"], made["answer"])

    window.wait_for_sight_of("#result")
    assert board.read("#stage > svg", "([board]) => board.matches('.is-solved')")


def test_the_dailies_page_leads_to_a_board(window):
    window.goto("/dailies/")

    with window.leaving_the_page():
        window.click("a, button", "Play next")

    window.wait_for_sight_of("#stage > svg.board")


def test_a_hand_of_euchre_is_played_against_bots(window):
    choice = CHOICE.removesuffix(":visible")
    window.goto("/games/euchre/")
    with window.leaving_the_page():
        window.click("button", "Play Euchre")
    window.evaluate(f"() => {HURRY}")

    for _ in range(10):  # bids, a discard and five cards
        if window.wait_for_sight_of(choice) == "Next hand":
            break
        window.click(choice)

    assert re.search(r"took \d tricks|All passed", window.wait_for_sight_of("#outcome"))


def test_a_puzzle_that_is_brought_is_solved_by_hints_from_the_worker(window):
    puzzle = {"game": "hashi", "w": 3, "h": 3, "islands": [[0, 0, 1], [2, 0, 1]]}
    window.goto(f"/play/?puzzle={formats.compact(puzzle)}")
    board = DrivenBoard(window)

    board.click_button("Hint")
    board.click_button("Do it")

    assert "Unrated" in window.wait_for_sight_of("#result")


def test_a_script_error_is_noticed(window):
    window.goto("/faulty/")

    assert "noSuchFunction" in window.evaluate(TAKE_FAULTS)
