"""The lists of winnable deals, the command that writes them, and the page that deals from them."""

import json
import random
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.games.solitaire.play import SOLITAIRE, deal
from tests.support.board import Board
from tests.support.commands import failure_of, run, success_of
from tests.support.pages import assert_accessible, sign_in
from tests.support.puzzles import CODES_A_SLOT
from tests.support.tools import in_node, program
from uo.content.solitaire.winnable import COUNTS, Win, refereed
from uo.engines.solitaire.position import VARIANTS
from uo.lib.refusal import Refusal

each_variant = pytest.mark.parametrize("variant", VARIANTS)


@pytest.fixture
def database_kind():
    return "sqlite"


def codes_of(variant, folder=SOLITAIRE.folder):
    return json.loads((folder / "winnable" / f"{variant}.json").read_text())


def spelt_wins(variant, folder=SOLITAIRE.folder):
    shards = (json.loads(path.read_text()) for path in (folder / "wins" / variant).iterdir())
    return {code: win for shard in shards for code, win in shard.items()}


def wins_of(variant, codes):
    """Read them as the browser does."""
    names = [[{"size": None, "difficulty": variant, "code": code}] for code in codes]
    return in_node("uo/static/games/solitaire/winnable.js", "winOf", names)


@each_variant
def test_listed_deals_have_wins_that_the_referee_accepts(variant):
    """With UO_TEST_CODES=200, all of them."""
    codes = codes_of(variant)
    assert len(codes) == COUNTS[variant]
    assert codes == sorted(spelt_wins(variant))

    sample = random.Random(variant).sample(codes, min(len(codes), 10 * CODES_A_SLOT))
    for code, win in zip(sample, wins_of(variant, sample), strict=True):
        assert SOLITAIRE.engine.check(deal(variant, code), win) is None, code


@pytest.mark.parametrize("variant", ["klondike-3", "freecell", "spider-1"])
def test_the_command_finds_again_what_is_shipped_and_replaces_a_list(app, tmp_path, variant):
    program("node")
    stale = tmp_path / "wins" / variant / "2.json"
    stale.parent.mkdir(parents=True)
    stale.write_text('{"222222": "."}')

    options = ["--variant", variant, "--count", 2, "--output", tmp_path]
    ran = success_of(run(app, "solitaire", "winnable", *options))

    assert ran.output.startswith(f"{variant}: won 2 of ")
    assert codes_of(variant, tmp_path) == sorted(spelt_wins(variant, tmp_path))
    assert spelt_wins(variant, tmp_path).items() < spelt_wins(variant).items()


def test_the_command_says_that_it_needs_node(app, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    ran = run(app, "solitaire", "winnable", "--output", tmp_path)
    assert "needs Node" in failure_of(ran)
    assert list(tmp_path.iterdir()) == []


def test_a_false_win_is_never_listed():
    with pytest.raises(Refusal, match="freecell DEAL23: move 1: empty-stock"):
        refereed("freecell", Win("DEAL23", [[0, 0, 0]], 1))


def test_a_win_loses_its_detours():
    [code] = codes_of("freecell")[:1]
    [win] = wins_of("freecell", [code])
    (source, target, cards), *rest = win
    assert cards == 1
    wandering = [[source, 5, 1], [5, 4, 1], [4, target, 1], *rest]
    assert SOLITAIRE.engine.check(deal("freecell", code), wandering) is None

    calls = [[deal("freecell", code), wandering]]
    assert in_node("uo/content/solitaire/shortening.js", "shortened", calls) == [win]


def test_codes_are_kept_offline_and_wins_are_not(guest):
    worker = guest.get("/service-worker.js").text
    kept = guest.get(re.search(r'"index": ?"(.*?)"', worker)[1]).json
    assert all(f"games/solitaire/winnable/{variant}.json" in kept for variant in VARIANTS)
    assert not any("/wins/" in name for name in kept)


def give_up(board):
    board.press("give-up")
    board.press("show-answer")
    return board.result()


def code_on(page):
    Board(page)
    return parse_qs(urlsplit(page.url).query)["code"][0]


def test_a_guest_gives_up_watches_the_win_and_switches_to_any_shuffle(phone):
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    board = Board.open(phone, "solitaire", "?slot=freecell")
    code, badge = code_on(phone), phone.get_by_text("Winnable", exact=True)
    assert code in codes_of("freecell")
    expect(badge).to_be_visible()

    watch = give_up(board).get_by_role("button", name="Watch it won")
    ended = board.save()
    assert {url.split("/solitaire/")[1] for url in asked if "solitaire/win" in url} == {
        "winnable.js",
        "winnable/freecell.json",
    }
    phone.route("**/wins/**", lambda route: route.abort(), times=1)
    watch.click()
    expect(phone.get_by_role("alert")).to_contain_text("The win could not be loaded")
    watch.click()
    expect(phone.get_by_role("button", name="Pause", exact=True).last).to_be_focused()
    board.keys("Home", "ArrowRight")
    expect(phone.locator("#replay-announcer")).to_contain_text("Moved the")
    board.keys("End")
    moves = len(wins_of("freecell", [code])[0])
    expect(phone.get_by_label("Position")).to_have_attribute(
        "aria-valuetext", f"Move {moves} of {moves}"
    )
    assert_accessible(phone)
    assert board.save() == ended
    board.keys("Escape")

    phone.get_by_role("button", name="Choose").click()
    phone.get_by_label("Winnable deals").uncheck()
    with phone.expect_navigation():
        phone.locator("#chooser").get_by_role("button", name="Play").click()
    assert code_on(phone) not in codes_of("freecell")
    expect(give_up(Board(phone))).to_contain_text("Given up")
    expect(watch).to_be_hidden()
    expect(badge).to_be_hidden()

    Board.open(phone, "solitaire", f"?slot=freecell&code={codes_of('freecell')[-1].lower()}")
    expect(badge).to_be_visible()


def test_a_loss_stands_against_the_shown_win_and_its_deal_is_not_dealt_again(ada, page):
    *lost, fresh = codes_of("spider-1")[:12]
    name = {"size": None, "difficulty": "spider-1", "engine": 1, "seconds": 300}
    for code in lost:
        ada.post_result({**name, "code": code, "outcome": "gave-up"}, "solitaire")
    [win] = wins_of("spider-1", lost[:1])
    copied = ada.post_result({**name, "code": lost[0], "answer": win}, "solitaire").json
    assert (copied["first"], copied["outcome"]) == (False, "gave-up")

    sign_in(page, "Ada")
    page.route("**/winnable/spider-1.json", lambda route: route.fulfill(json=[*lost, fresh]))
    page.goto("/games/solitaire/?slot=spider-1")

    assert code_on(page) == fresh
