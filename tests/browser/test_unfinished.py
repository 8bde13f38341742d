"""Finding, resuming and discarding puzzles that were begun."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.pages import assert_accessible, sign_in, store
from tests.support.players import todays_name
from uo.catalog import GAMES

RELEASED_SAVE = {
    "state": [1],
    "undos": [[[0, 0]]],
    "redos": [],
    "checkpoint": None,
    "log": [[900, 0, 1]],
    "format": 1,
    "revision": 2,
    "at": 1,
    "milliseconds": 65_000,
    "hints": 0,
    "mistakes": 0,
    "outcome": None,
    "ending": None,
    "player": None,
}


def begin(page, slug="hashi", query=""):
    """Make one move, and return the board's state."""
    board = Board.open(page, slug, query)
    board.press("hint")
    board.press("hint")
    return board.save()["state"]


def rows(page):
    return page.locator("#unfinished li")


def test_a_newcomer_who_only_looks_is_reminded_of_nothing(page):
    Board.open(page, query="?mode=endless")
    expect(Board.open(page).message).not_to_contain_text("unfinished")
    page.goto("/")
    expect(page.locator("#unfinished-link")).to_have_text(re.compile("0"))
    expect(page.locator("#unfinished-link")).to_be_hidden()
    expect(page.locator(".shelf .begun:visible")).to_have_count(0)
    page.goto("/unfinished/")
    expect(page.get_by_text("You have none")).to_be_visible()


@pytest.mark.thorough
def test_a_friends_link_does_not_strand_an_endless_puzzle(page):
    begun = begin(page, query="?slot=7&code=AAAAAA")
    Board.open(page, query="?slot=10&code=BBBBBB")
    page.get_by_role("link", name="Endless").click()
    expect(page.locator("#subtitle")).to_have_text("7×7 · AAAAAA")

    begin(page, query="?slot=10&code=BBBBBB")
    Board(page).press("choose")
    page.locator("#choose").get_by_role("link", name="1 unfinished puzzle").click()
    expect(rows(page)).to_contain_text(["BBBBBB", "AAAAAA"])
    page.get_by_role("link", name="AAAAAA").click()
    assert Board(page).save()["state"] == begun


def test_another_solitaire_variant_leads_back_to_the_first(phone):
    begun = begin(phone, "solitaire", "?slot=klondike-1&code=AAAAAA")
    board = Board.open(phone, "solitaire", "?mode=endless&slot=freecell")

    board.message.get_by_role("link", name="1 unfinished puzzle").click()
    phone.get_by_role("link", name="Klondike, draw 1").click()

    assert Board(phone).save()["state"] == begun


@pytest.mark.thorough
def test_yesterdays_daily_is_offered_marked_and_called_late(app, guest, phone, clock):
    name = todays_name(guest)
    Board.open(phone).press("hint")
    phone.goto("/unfinished/")
    expect(rows(phone)).to_contain_text("Today’s")
    expect(phone.get_by_role("button", name="Discard")).to_have_count(0)
    clock.shift(timedelta(days=1))

    phone.goto("/dailies/")
    expect(phone.get_by_role("link", name="Finish 1 earlier daily")).to_be_visible()
    phone.goto("/games/hashi/archive/")
    expect(phone.get_by_role("link", name=re.compile("December 25.*, unfinished"))).to_be_visible()
    assert_accessible(phone)
    Board.open(phone).message.get_by_role("link", name="Finish it").click()
    expect(phone.locator("#subtitle")).to_contain_text("Fri, Dec 25")

    expect(Board(phone).solve(app, name=name)).to_contain_text("a late solve of Fri, Dec 25")
    expect(Board.open(phone).message).not_to_contain_text("Yesterday")


def test_released_saves_of_every_game_are_listed_and_can_be_discarded(phone):
    phone.goto("/credits/")
    for game in GAMES.values():
        store(phone, f"uo:save:{game.slug}:{game.engine.slots[-1].key}:1:AAAAAA", RELEASED_SAVE)
    store(phone, "uo:save:hashi:7:1:SOLVED", RELEASED_SAVE | {"outcome": "solved"})
    store(phone, "uo:save:hashi:7:1:BROKEN", {"state": None})
    phone.goto("/")
    expect(phone.locator(".shelf .begun:visible")).to_have_text(["1 in progress"] * len(GAMES))
    phone.get_by_role("link", name=f"{len(GAMES)} unfinished puzzles").click()
    labels = [f"{game.label(game.engine.slots[-1])} · AAAA" for game in GAMES.values()]
    for game, label in zip(GAMES.values(), labels, strict=True):
        expect(rows(phone).filter(has_text=game.title)).to_contain_text(label)

    for name in ("Discard Hashi", "Discard Galaxies", "Bring back Hashi"):
        phone.get_by_role("button", name=name).click()
    assert_accessible(phone)
    phone.reload()

    expect(rows(phone)).to_have_count(len(GAMES) - 1)
    expect(rows(phone).filter(has_text="Hashi")).to_contain_text("1:05 so far")


def test_nobody_is_shown_another_accounts_puzzles(ada, bo, page):
    sign_in(page, "Ada")
    begin(page, query="?slot=7&code=AAAAAA")
    begin(page, query="?slot=7&code=CCCCCC")
    page.context.clear_cookies()
    page.goto("/unfinished/")
    expect(page.get_by_text("You have none")).to_be_visible()

    sign_in(page, "Bo")
    begin(page, query="?slot=7&code=AAAAAA")
    page.goto("/unfinished/")
    expect(rows(page)).to_have_count(1)
    page.get_by_role("button", name="Discard").click()

    page.context.clear_cookies()
    sign_in(page, "Ada")
    page.goto("/unfinished/")
    expect(rows(page)).to_contain_text(["CCCCCC", "AAAAAA"])
