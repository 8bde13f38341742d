"""Forgiving a day and voiding a daily."""

import html
import json
import re

import pytest

from tests.support.dailies import SLUGS, days_ago
from tests.support.databases import count
from tests.support.players import Player
from tests.support.results import TODAY, derived_rows, finish
from uo.catalog import GAMES
from uo.models import Mending, User, db
from uo.scoring import streaks, summaries
from uo.staff import days
from uo.web import mending

(YESTERDAY,) = days_ago(1)


@pytest.fixture(autouse=True)
def _time_enough(monkeypatch):
    """However busy the machine is."""
    monkeypatch.setattr(days, "MENDED_AT_ONCE_SECONDS", 60)
    monkeypatch.setattr(mending, "SPELL_SECONDS", 60)


def play(app, player, ago, slugs=("hashi",), seconds=100):
    with app.app_context():
        for day in days_ago(*ago):
            for slug in slugs:
                finish(db.session.get(User, player.id), seconds, day, GAMES[slug])


def rule(staff, day, game="", path=""):
    return staff.post(f"/admin/days/{path}", data={"day": str(day), "game": game})


def figures(app, player, slug="hashi"):
    """Give the streak in any game, the streak in one, and the sweeps."""
    with app.app_context():
        theirs = streaks.of(player.id)
        totals = summaries.totals_of(db.session.get(User, player.id), GAMES[slug])
        return theirs.running(TODAY), totals.streak_on(GAMES[slug], TODAY), theirs.full_sweep.total


def derived(app):
    with app.app_context():
        return derived_rows()


def test_a_forgiven_day_mends_streaks_until_it_is_taken_back(app, staff, ada, bo, guest):
    play(app, ada, (3, 2, 0))
    play(app, bo, (3, 2))
    assert (figures(app, ada), figures(app, bo)) == ((1, 1, 0), (0, 0, 0))

    assert rule(staff, YESTERDAY).status_code == 302
    assert (figures(app, ada), figures(app, bo)) == ((3, 3, 0), (2, 2, 0))
    assert "Bo" in guest.get("/games/hashi/boards/?board=streaks").text
    assert "Staff have forgiven Thursday" in guest.get("/dailies/").text

    rule(staff, YESTERDAY, path="take-back/")
    assert (figures(app, ada), figures(app, bo)) == ((1, 1, 0), (0, 0, 0))
    assert "forgiven" not in guest.get("/dailies/").text
    log = staff.get("/admin/log/").text
    assert "Forgave 2026-12-24" in log
    assert "Took back forgiving 2026-12-24" in log


def test_a_void_daily_breaks_no_streak_and_spoils_no_sweep(app, staff, ada, bo, guest):
    play(app, ada, (1,), [slug for slug in SLUGS if slug != "hashi"])
    play(app, bo, (2, 0), ("hashi", "galaxies"))
    rule(staff, YESTERDAY, "hashi")
    assert figures(app, ada)[2] == 1
    assert figures(app, bo) == (2, 2, 0)
    assert figures(app, bo, "galaxies")[1] == 1
    spans = re.search("data-days-off='(.*?)'", guest.get("/").text)[1]
    that_day = [["2026-12-24", "2026-12-24"]]
    assert json.loads(html.unescape(spans)) == {"hashi": that_day, "*": that_day}


@pytest.mark.parametrize("slug", ["hashi", "chess"])
def test_a_void_daily_is_neither_ranked_nor_rated_and_comes_back_whole(app, staff, ada, bo, slug):
    ada.post("/leagues/", data={"name": "Elevenses"})
    play(app, ada, (1,), [slug], seconds=50)
    play(app, bo, (1,), [slug], seconds=90)
    figures(app, ada, slug), figures(app, bo, slug)  # which rates the day
    before = derived(app)
    assert "10 points" in ada.get("/leagues/").text

    rule(staff, YESTERDAY, slug)
    with app.app_context():
        totals = summaries.totals_of(db.session.get(User, ada.id), GAMES[slug])
        assert (totals.solved, totals.streak, totals.rated) == (1, 1, 0)
        assert not any(record.ranked for record in totals.slots.values())
        mended = derived_rows()
        summaries.rebuild()
        assert derived_rows() == mended
    board = ada.get(f"/games/{slug}/boards/?day={YESTERDAY}").text
    assert "Staff have voided" in board
    assert "<bdi>" not in board
    assert "no points yet" in ada.get("/leagues/").text
    assert "Staff have voided" in ada.get("/leagues/1/").text

    rule(staff, YESTERDAY, slug, "take-back/")
    assert derived(app) == before


def test_a_solve_on_another_worker_heeds_the_ruling_at_once(make_app, staff):
    cy = Player.sign_up(make_app(), "Cy")
    rule(staff, TODAY, "hashi")
    reply = cy.solve()
    assert (reply["void"], reply["rank"], reply["streak"]) == (True, None, 1)


def test_a_long_queue_serves_a_visitor_first_and_drains_between_requests(
    app, staff, ada, bo, guest, monkeypatch
):
    monkeypatch.setattr(days, "MENDED_AT_ONCE_SECONDS", 0)
    play(app, ada, (2, 0))
    play(app, bo, (2, 0))
    play(app, staff, (9,))
    rule(staff, YESTERDAY)
    assert "Still to be mended: 2 players" in staff.get("/admin/days/").text
    bo.get("/")
    assert (figures(app, ada)[0], figures(app, bo)[0]) == (1, 2)
    guest.get("/").close()
    assert (figures(app, ada)[0], count(app, Mending)) == (2, 0)


def test_a_ruling_that_makes_no_sense_is_refused(staff):
    rule(staff, TODAY)
    for reason, *ruling in (
        ("has not come yet", "2026-12-26"),
        ("no dailies yet", "0001-01-01"),
        ("had no daily", TODAY, "solitaire"),
        ("no such game", TODAY, "go"),
        ("already forgiven", TODAY),
        ("no such ruling", TODAY, "hashi", "take-back/"),
    ):
        assert reason in rule(staff, *ruling).text
