"""The export of a site whose staff have chosen its games."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.commands import success_of
from tests.support.pages import stored
from tests.support.specials import new_staff
from uo.cli import main


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def export(app, database_url, tmp_path):
    def write(*ticked, **settings):
        saved = new_staff(app).post("/admin/site/games/", data=dict.fromkeys(ticked, "on"))
        assert saved.status_code == 302
        command = ["export-static", str(tmp_path / "www")]
        success_of(
            CliRunner().invoke(main, command, env={"UO_DATABASE_URL": database_url} | settings)
        )
        return tmp_path / "www"

    return write


@pytest.fixture
def site(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "www")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def games_in(folder):
    return {path.parent.name for path in folder.glob("games/*/index.html")}


def test_it_has_their_games_alone_and_an_optional_daily_is_solved(app, export, page):
    folder = export("game-sudoku", "daily-sudoku", "game-solitaire", "game-euchre")
    assert games_in(folder) == {"sudoku", "solitaire"}
    assert not (folder / "static/games/hashi").exists()

    page.goto("dailies/")
    page.locator("#daily-sudoku").click()
    board = Board(page)
    [name] = stored(page, "uo:sudoku:today")["puzzles"]
    board.solve(app, "sudoku", name=name)
    page.goto("dailies/")
    expect(page.locator("[data-figure=done]")).to_have_text("1/1")
    page.goto("dailies/print/")
    expect(page.locator("#status")).to_contain_text("1 puzzle,")


def test_the_hosts_variable_wins_over_them(export):
    assert games_in(export("game-hashi", UO_GAMES="aquarium")) == {"aquarium"}
