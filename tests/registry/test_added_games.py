"""Games from other packages. `lamps/` is such a package, and pip really installs it."""

import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.commands import failure_of, run, success_of
from tests.support.dailies import TODAY, plant_results
from tests.support.pages import sign_up
from tests.support.players import Player
from uo.games import registry
from uo.scoring import streaks
from uo.settings import BadSetting


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", folder]
    subprocess.run([*install, Path(__file__).with_name("lamps")], check=True, capture_output=True)
    return folder


@pytest.fixture(autouse=True)
def _as_in_a_new_process():
    """A command that needs no site looks for installed games once a process."""
    registry._of_environment.cache_clear()
    yield
    registry._of_environment.cache_clear()


@pytest.fixture
def app(target, monkeypatch, make_app):
    monkeypatch.syspath_prepend(target)
    return make_app()


def test_an_added_puzzle_has_a_daily_a_leaderboard_and_stats(app, page):
    sign_up(page, "Ada")
    page.goto("/dailies/")
    page.locator("#daily-lamps").click()
    board = Board(page)
    board.think(40)
    wanted = board.svg.locator(".lamp").evaluate_all("all => all.map(lamp => lamp.dataset.wanted)")
    board.tap(*[(cell % 3 + 0.5, cell // 3 + 0.5) for cell in range(9) if wanted[cell] == "1"])

    expect(board.result()).to_contain_text("#1")
    page.goto("/games/lamps/boards/")
    expect(page.locator("#leaderboard")).to_contain_text("Ada")
    page.goto("/games/lamps/stats/")
    expect(page.locator('[data-total="solvedInAll"]')).to_have_text("1")


def test_a_table_game_has_its_own_pages_and_none_of_a_puzzles(app, guest, ada, tmp_path):
    assert 'href="/games/snap/"' in guest.get("/").text
    assert 'href="/games/snap/stats/"' in guest.get("/games/snap/").text
    assert guest.get("/games/snap/boards/").status_code == 404
    for path in ("/dailies/", "/dailies/print/", "/unfinished/", "/service-worker.js"):
        page = ada.get(path)
        assert page.status_code == 200
        assert "lamps" in page.text
        assert "snap" not in page.text

    assert "snap" in success_of(run(app, "games")).stdout
    assert "There is no game" in failure_of(run(app, "puzzle", "make", "snap", "AAAAAA"))
    success_of(run(app, "ratings", "rebuild"))
    success_of(run(app, "export-static", tmp_path / "site"))
    assert (tmp_path / "site/games/lamps/index.html").exists()
    assert (tmp_path / "site/static/games/lamps/game.js").exists()
    assert not (tmp_path / "site/games/snap").exists()


def test_adding_a_game_spoils_no_earlier_sweep(target, monkeypatch, make_app):
    before = make_app()
    ada = Player.sign_up(before, "Ada")
    plant_results(before, ada.id, [TODAY - timedelta(days=1)])
    monkeypatch.syspath_prepend(target)
    after = make_app()
    after.test_client().get("/")

    plant_results(after, ada.id, [TODAY])  # all but Lamps

    with after.app_context():
        sweeps = streaks.of(ada.id).full_sweep
        assert (sweeps.total, sweeps.last_day) == (1, TODAY - timedelta(days=1))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("raise RuntimeError('two\\nlines')", "RuntimeError: two lines"),
        ("GAME = 7", "not a Game or a TableGame"),
        ("GAME = replace(LAMPS, slug='hashi')", "'hashi' is taken"),
        ("GAME = replace(LAMPS, slug='My game')", "not lower-case words"),
        ("GAME = replace(LAMPS, slug='admin')", "a part of the site has that name"),
        ("GAME = replace(LAMPS, slug='odd', static=None)", "lacks thumb.svg"),
        ("GAME = replace(LAMPS, slug='odd', source='dice')", "must be a Source"),
        ("GAME = replace(SNAP, slug='odd', add_routes=id)", "no view named play"),
    ],
)
def test_a_faulty_package_is_one_line(target, tmp_path, monkeypatch, make_app, source, cause):
    imports = "from dataclasses import replace\nfrom uo_lamps import LAMPS, SNAP\n"
    (tmp_path / "uo_odd.py").write_text(imports + source)
    record = tmp_path / "uo_odd-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: uo-odd\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[uo.games]\nodd = uo_odd:GAME\n")
    monkeypatch.syspath_prepend(target)
    monkeypatch.syspath_prepend(tmp_path)
    sys.modules.pop("uo_odd", None)

    with pytest.raises(BadSetting, match=cause) as raised:
        make_app()

    assert "\n" not in str(raised.value)
