"""Leagues: who gets in, the points, and past winners."""

import re
from datetime import date

import pytest

from tests.support.commands import run, success_of
from tests.support.databases import count
from tests.support.players import PASSWORD, Player
from tests.support.results import finish
from uo import daily
from uo.catalog import GAMES
from uo.leagues import changes, roster, weeks, winners
from uo.models import League, User, db

MONDAY, FRIDAY = date(2026, 12, 21), date(2026, 12, 25)


@pytest.fixture
def league(ada):
    """The address of Ada's league."""
    return ada.post("/leagues/", data={"name": "Tea & <Toast>"}).location


def invite_to(league, member):
    return re.search(r"/leagues/join/\w+/", member.get(league).text)[0]


@pytest.fixture
def both(league, ada, bo):
    assert bo.post(invite_to(league, ada)).location == league
    return league


def plant(app, player, seconds, day=FRIDAY, slug="hashi", **columns):
    with app.app_context():
        finish(db.session.get(User, player.id), seconds, day, GAMES[slug], **columns)


def table(app):
    with app.app_context():
        lines = weeks.standings(roster.members(db.session.get(League, 1)), MONDAY, FRIDAY)
        return [(line.rank, line.member.name, line.points) for line in lines]


def test_an_outsider_finds_no_league(league, ada, bo, guest):
    assert "Tea &amp; &lt;Toast&gt;" in ada.get(league).text
    assert bo.get(league).status_code == 404
    assert guest.get(league).location.startswith("/accounts/login/")
    for action in ("leave", "rename", "renew", "remove", "delete"):
        assert bo.post(f"{league}{action}/", data={"name": "Mine"}).status_code == 404


def test_opening_an_invite_joins_nobody_and_joining_twice_is_once(app, league, ada, bo):
    invite = invite_to(league, ada)
    assert "Join the league" in bo.get(invite).text
    assert bo.get(league).status_code == 404

    bo.post(invite)
    bo.post(invite)

    assert table(app) == [(1, "Ada", 0), (1, "Bo", 0)]


def test_points_go_by_place_from_monday_on(app, both, ada, bo):
    outsider = Player.sign_up(app, "Cy")
    plant(app, bo, 10, day=MONDAY - daily.ONE_DAY)
    plant(app, ada, 100, day=MONDAY)
    plant(app, bo, 100, day=MONDAY)
    plant(app, outsider, 20)
    plant(app, ada, 300)
    plant(app, bo, 50, hints=1)
    plant(app, ada, 90, slug="galaxies")
    bo.post("/accounts/hiding/", data={"hidden": "on"})

    assert table(app) == [(1, "Ada", 30), (2, "Bo", 17)]
    places = bo.get("/leagues/api/places/?game=hashi").json["leagues"]
    assert places == [{"id": 1, "name": "Tea & <Toast>", "rank": 2, "field": 2}]


def test_a_later_joiner_does_not_take_a_past_week(app, league, ada, bo, clock):
    invite = invite_to(league, ada)
    plant(app, ada, 100)
    plant(app, bo, 50)
    clock.shift(2 * weeks.WEEK)

    bo.post(invite)

    with app.app_context():
        assert winners.recent(db.session.get(League, 1)) == [(MONDAY, 10, ["Ada"])]
    assert "Dec&nbsp;21" in bo.get(league).text
    [listed] = ada.get("/accounts/data/").json["leagues"]
    assert listed == {
        "name": "Tea & <Toast>",
        "is_owner": True,
        "is_in_standings": True,
        "weeks_won": ["2026-12-21"],
        "rounds": [],
    }


def test_only_the_owner_runs_a_league(app, both, ada, bo):
    for action in ("rename", "renew", "remove", "delete"):
        assert bo.post(f"{both}{action}/", data={"name": "Mine"}).status_code == 403

    ada.post(f"{both}rename/", data={"name": "Elevenses"})
    assert "Elevenses" in bo.get(both).text
    old_invite = invite_to(both, ada)
    ada.post(f"{both}renew/")
    assert bo.get(old_invite).status_code == 404
    ada.post(f"{both}delete/")
    assert count(app, League) == 0


def test_a_refused_name_is_shown_again_beside_its_own_form(league, ada):
    for form in ("/leagues/", f"{league}rename/"):
        reply = ada.post(form, data={"name": "?!"})
        assert reply.status_code == 400
        assert reply.text.count("at least one letter") == reply.text.count('value="?!"') == 1


def test_a_removed_member_cannot_come_back_by_the_old_link(both, ada, bo):
    invite = invite_to(both, bo)
    ada.post(f"{both}remove/", data={"member": bo.id})
    assert (bo.get(both).status_code, bo.post(invite).status_code) == (404, 404)


def test_a_league_passes_on_and_closes_with_its_last_member(app, both, ada, bo):
    ada.post(f"{both}leave/")
    assert ada.get(both).status_code == 404
    assert "Rename the league" in bo.get(both).text

    bo.post("/accounts/delete/", data={"password": PASSWORD})

    assert count(app, League) == 0


def test_a_bad_name_or_a_full_league_is_explained(app, league, ada, bo, monkeypatch):
    monkeypatch.setattr(changes, "MOST_MEMBERS", 1)
    monkeypatch.setattr(changes, "MOST_LEAGUES", 1)

    assert "is full" in bo.post(invite_to(league, ada)).text
    assert "Leave one first" in ada.post("/leagues/", data={"name": "Another"}).text
    assert "40 characters" in bo.post("/leagues/", data={"name": "A" * 41}).text
    assert count(app, League) == 1


def test_an_owner_who_stays_out_moves_nobodys_place_in_any_week(app, both, ada, bo, clock):
    plant(app, ada, 50)
    plant(app, bo, 100)
    assert bo.post(f"{both}standings/", data={"out": "1"}).status_code == 403
    ada.post(f"{both}standings/", data={"out": "1"})
    assert bo.get("/leagues/api/places/?game=hashi").json["leagues"][0]["rank"] == 1
    clock.shift(weeks.WEEK)

    download = ada.get(f"{both}week.csv?day={FRIDAY}&separator=semicolon")

    assert download.text.splitlines()[1:] == ["2026-12-21;1;Bo;10;1;1"]
    assert bo.get(f"{both}week.csv").status_code == 403
    ada.post(f"{both}standings/")
    with app.app_context():
        assert winners.recent(db.session.get(League, 1)) == [(MONDAY, 10, ["Bo"])]
    assert len(ada.get(f"{both}week.csv").text.splitlines()) == 3


def test_a_full_league_comes_a_page_at_a_time_with_the_readers_own_line(app, league, ada, bo):
    pupils = "\n".join(f"Pupil {number}" for number in range(498))
    success_of(
        run(app, "user", "import", "-", "--league=Tea & <Toast>", "--owner=Ada", stdin=pupils)
    )
    invite = invite_to(league, ada)
    bo.post(invite)
    assert "full" in Player.sign_up(app, "Cy").post(invite).text

    def names_on(page):
        standings = bo.get(f"{league}?page={page}").text.partition('id="standings"')[2]
        return re.findall("<bdi>(.*?)</bdi></th>", standings)

    assert names_on(2) == [*(f"Pupil {number}" for number in range(49, 99)), "Bo"]
    assert len(names_on(10)) == 50


def test_staff_open_any_league_and_may_take_it_over(app, both, ada):
    sam = Player.sign_up(app, "Sam")
    success_of(run(app, "user", "promote", "Sam"))
    assert "2 members · owned by <bdi>Ada" in sam.get("/admin/leagues/?q=toast").text
    assert "looking on as staff" in sam.get(both).text
    assert sam.post(f"{both}delete/").status_code == 404

    sam.post("/admin/leagues/1/take-over/")

    with app.app_context():
        taken = db.session.get(League, 1)
        assert [each.name for each in roster.members(taken)] == ["Sam", "Ada", "Bo"]
        assert [each.name for each in roster.players(taken)] == ["Ada", "Bo"]
    assert "Took over the league" in sam.get("/admin/log/").text
