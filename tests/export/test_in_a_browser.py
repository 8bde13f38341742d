"""The export, served from a sub-folder by a plain file server."""

import importlib
import json
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.browser import PHONE
from tests.support.dailies import SLUGS, days_ago, logged, plant_log
from tests.support.pages import assert_accessible, stored
from tests.support.puzzles import make
from uo.catalog import GAMES
from uo.engines.chess.bundle import bundled
from uo.engines.interface import Slot

MONDAY = date(2027, 3, 8)
MONDAY_NOON = datetime(2027, 3, 8, 12, tzinfo=UTC)


@pytest.fixture
def visit(new_device, site):
    """Open a page at a moment. A request that fails, or that leaves the folder, fails the test."""
    faults = []

    def note(response):
        if response.status >= 400 or not response.url.startswith(site):
            faults.append(response.url)

    def open_page(path, moment=MONDAY_NOON, **options):
        page = new_device(**options)
        page.context.on("response", note)
        page.clock.install(time=moment)
        page.goto(path)
        return page

    yield open_page
    assert faults == []


def listed(page, dateline):
    expect(page.locator("#dailies .dateline")).to_have_text(dateline)
    games = json.loads(page.locator("#overview").text_content())["games"]
    return {game["slug"]: game["puzzles"][0] for game in games}


def solve_daily(page, slug, engine=None):
    board = Board(page)
    [name] = stored(page, f"uo:{slug}:today")["puzzles"]
    generate = GAMES[slug].engine.versions[engine or name["engine"]]
    made = generate(Slot(name["size"], name["difficulty"]), name["code"])
    importlib.import_module(f"tests.games.{slug}.play").solve(board, *made)
    return board.result()


def test_every_zone_has_the_utc_days_puzzles_until_it_turns(visit):
    early, late = MONDAY_NOON - timedelta(hours=11), MONDAY_NOON + timedelta(hours=11)
    honolulu = visit("dailies/", early, timezone_id="Pacific/Honolulu")
    auckland = visit("dailies/", late, timezone_id="Pacific/Auckland")
    monday = listed(honolulu, "Monday, March 8")
    assert list(monday) == SLUGS
    assert listed(auckland, "Monday, March 8") == monday
    expect(auckland.locator("#countdown")).to_have_text("New ones in 1 h")
    honolulu.locator("#daily-hashi").click()
    Board(honolulu)
    assert stored(honolulu, "uo:hashi:today")["puzzles"] == [monday["hashi"]]

    auckland.clock.fast_forward("01:00:10")

    tuesday = listed(auckland, "Tuesday, March 9")
    assert all(tuesday[slug]["code"] != monday[slug]["code"] for slug in SLUGS)


@pytest.mark.thorough
def test_a_run_ends_in_a_sweep_that_is_shared_and_counted(visit, site):
    page = visit("./", permissions=["clipboard-read", "clipboard-write"], **PHONE)
    yesterday, both_days = days_ago(1, today=MONDAY), days_ago(1, 0, today=MONDAY)
    plant_log(page, {"hashi": yesterday})
    page.reload()
    expect(page.locator(".dateline")).to_have_text("Monday, March 8")
    expect(page.locator("#dailies-line")).to_contain_text("1-day streak is at stake")
    plant_log(page, dict.fromkeys(SLUGS, both_days) | {"hashi": yesterday, "chess": yesterday})
    page.locator(".dailies-card").click()
    expect(page.locator("[data-figure=done]")).to_have_text("7/9")

    page.locator("#play-next").click()
    sheet = solve_daily(page, "hashi")
    expect(sheet.get_by_role("link")).to_have_text(["Next: Chess Puzzles"])
    sheet.get_by_role("link").click()
    page.wait_for_url("**/chess/")
    solve_daily(page, "chess").get_by_role("link", name="Back to Dailies").click()

    page.locator("#sweep-share").click()
    shared = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert shared[0].endswith("Mon, Mar 8 · 🧹 Full sweep")
    assert shared[-2].endswith("2-day streak")
    assert shared[-1] == f"{site}dailies/"

    page.goto("games/hashi/stats/")
    expect(page.locator("#slot-title")).to_have_text("7×7")
    expect(page.locator("[data-tile=solved] strong")).to_have_text("2")
    expect(page.locator("#calendar .week:last-child rect").first).to_have_class("solved")
    assert_accessible(page)
    page.get_by_role("link", name="15×15").click()
    expect(page.locator("#slot-title")).to_have_text("15×15")
    expect(page.locator("[data-tile=solved] strong")).to_have_text("0")


def test_stats_offer_todays_puzzle_in_todays_slot_alone(visit):
    page = visit("games/hashi/stats/")
    expect(page.locator("#slot-title")).to_have_text("7×7")
    expect(page.locator(".times .button")).to_have_text("Play today’s puzzle")
    page.get_by_role("link", name="15×15").click()
    expect(page.locator(".times .button")).to_have_text("Play 15×15")


def test_a_game_with_no_daily_has_its_wins_and_its_stats(visit):
    page = visit("games/solitaire/")
    Board(page).press("give-up")
    page.locator('[data-action="show-answer"]').click()
    Board(page).result().get_by_role("button", name="Watch it won").click()
    page.get_by_role("dialog", name="One way to win").press("Escape")

    page.get_by_role("link", name="Stats").click()

    expect(page.locator("[data-tile=played] strong")).to_have_text("1")


@pytest.mark.thorough
def test_endless_needs_no_server(visit):
    page = visit("credits/")
    # One game of each source, and those that have no daily.
    of_each_source = {game.source: game.slug for game in GAMES.values() if game.has_daily}
    for slug in [*of_each_source.values(), *(slug for slug in GAMES if slug not in SLUGS)]:
        page.goto(f"games/{slug}/?mode=endless&slot={GAMES[slug].engine.slots[0].key}")
        board = Board(page)
        if slug == "solitaire":  # a deal may have no win, so one move must do
            board.press("hint")
            board.press("hint")
            assert board.save()["log"]
            continue
        name = stored(page, f"uo:{slug}:endless")
        slot = Slot(name["size"], name["difficulty"])
        made = (
            bundled()[name["code"]].made()
            if slug == "chess"
            else make(GAMES[slug], slot, name["code"])
        )
        importlib.import_module(f"tests.games.{slug.replace('-', '_')}.play").solve(board, *made)
        board.result()
        assert board.save()["outcome"] == "solved", slug


def test_a_link_opens_an_earlier_day_but_no_later_one(visit):
    page = visit("games/griddles/?day=2027-03-07")
    Board(page)
    expect(page.locator("#subtitle")).to_have_text("Sun, Mar 7 · 20×20 Hard")
    for query, refusal in {
        "hashi/?day=2027-03-09": "There is no daily on that day.",
        "chess/?code=nosuch": "This site has no chess puzzle nosuch.",
    }.items():
        page.goto(f"games/{query}")
        expect(page.locator("#stage [role=alert]")).to_contain_text(refusal)


def test_the_days_puzzles_are_laid_out_for_paper(visit):
    page = visit("dailies/")
    page.get_by_role("link", name="Print today’s").click()
    expect(page.locator("#print")).to_be_enabled()
    expect(page.locator(".printout-about").first).to_contain_text("Mar 8")


def test_the_record_goes_to_another_device_by_file(visit):
    first, second = visit("accounts/"), visit("accounts/")
    plant_log(first, {"hashi": [MONDAY]})
    with first.expect_download() as download:
        first.locator("#save-record").click()
    second.locator("#load-record").set_input_files(download.value.path())
    expect(second.locator("#record-news")).to_contain_text("1 solved daily")
    assert logged(second) == {"hashi": [str(MONDAY)]}


def test_a_daily_begun_before_a_new_engine_version_is_still_that_puzzle(visit, exported):
    page = visit("./")
    rota = json.loads((exported / "static/rota/index.json").read_text())
    rota["galaxies"]["engine"] = 1
    page.route("**/rota/index.json", lambda route: route.fulfill(json=rota))
    page.goto("games/galaxies/")
    Board(page).press("hint")
    page.unroute_all()

    page.reload()

    solve_daily(page, "galaxies", engine=1)


def test_yesterdays_unfinished_daily_is_listed_and_resumed(visit):
    page = visit("games/hashi/")
    Board(page).press("hint")
    page.clock.set_system_time(MONDAY_NOON + timedelta(days=1))
    page.goto("./")

    page.get_by_role("link", name="1 unfinished puzzle").click()
    expect(page.get_by_role("button", name="Discard")).to_be_visible()
    page.get_by_role("link", name="Mon, Mar 8").click()

    assert Board(page).save()["hints"] == 1
