"""The library of the host's own puzzles, as dailies and as a league's set puzzles."""

import io
from datetime import date, timedelta

import pytest

from tests.formats.samples import MATE, NON
from tests.support.commands import run, success_of
from tests.support.databases import count, rows
from tests.support.players import solve_of, todays_name
from tests.support.specials import HASHI, OTHER_HASHI, add_special, new_staff
from uo.catalog import GAMES
from uo.models import Daily, League, Result, Special, StaffAction
from uo.puzzles import schedule

TODAY = date(2026, 12, 25)
DAY = timedelta(days=1)
TOMORROW = TODAY + DAY


@pytest.fixture
def sam(app):
    return new_staff(app)


def fetch(client, name, slug="hashi"):
    return client.get(f"/games/{slug}/api/special/?code={name['code']}")


def test_a_file_brings_its_own_title_and_author(app, sam):
    file = (io.BytesIO(NON.replace("\n", "\r\n").encode("utf-8-sig")), "tom.non")
    page = sam.get(sam.post("/admin/specials/add/", data={"file": file}).location).text
    assert "Tom &amp; Jo" in page
    assert "by <bdi>Ada</bdi>" in page


def test_staff_are_offered_a_link_that_fills_the_form_in(sam, ada):
    link, board = f"/admin/specials/add/?puzzle={HASHI}", f"/play/?puzzle={HASHI}"
    assert (link in sam.get(board).text, link in ada.get(board).text) == (True, False)
    assert f"\n{HASHI}</textarea>" in sam.get(link).text


@pytest.mark.parametrize(
    ("text", "title", "cause"),
    [
        ("hashi_3_3_2g3i1g2", "Two ways", "more than one answer"),
        ("hashi_3_3_1g3k1", "No way", "has no answer"),
        ("hashi_3_3_1g", "Short", "cut short"),
        (OTHER_HASHI, " ", "Give the puzzle a title"),
        ("https://puzz.link/p?hashi/3/3/1g3k2", "Again", "already, as “Three isles”"),
    ],
)
def test_what_cannot_be_a_special_is_refused(app, sam, text, title, cause):
    add_special(sam)
    refused = sam.post("/admin/specials/add/", data={"text": text, "title": title})
    assert cause in refused.text
    assert f"{text}</textarea>" in refused.text
    assert count(app, Special) == 1


def test_it_is_secret_until_its_day(app, sam, ada, guest):
    page, name = add_special(sam, day=TOMORROW)
    unknown = name | {"code": "2" * 10}
    for client in (guest, ada.client, sam.client):
        assert fetch(client, name).status_code == 404
        assert fetch(client, name).json == fetch(client, unknown).json
        for path in ("", "api/daily/", "boards/"):
            assert client.get(f"/games/hashi/{path}?day={TOMORROW}").status_code == 404
    assert ada.post_result(name | {"outcome": "gave-up", "seconds": 1}).status_code == 404
    query = {"difficulty": "special", "code": name["code"], "engine": 1}
    assert ada.get("/games/hashi/api/attempt/", query_string=query).status_code == 404
    claim = {"slot": "special", "code": name["code"], "engine": 1, "seconds": 9}
    assert ada.post("/games/hashi/api/history/", json={"results": [claim]}).json["added"] == 0

    pages = ["/", "/dailies/", "/service-worker.js", "/games/hashi/", "/games/hashi/archive/"]
    for path in [*pages, "/admin/log/", f"/admin/schedule/?day={TOMORROW}"]:
        text = sam.get(path).text
        assert name["code"] not in text
        assert "Three isles" not in text
    assert ada.get(page).status_code in (403, 404)


def test_on_its_day_it_is_the_daily(app, sam, ada, guest, clock):
    _, name = add_special(sam, day=TOMORROW)
    ada.solve()
    clock.shift(DAY)
    assert guest.get("/games/hashi/api/daily/").json["puzzles"] == [name]
    assert fetch(guest, name).json["credit"] == "Three isles, by Zoë"
    assert "3×3 Special" in guest.get("/dailies/").text
    assert f"/games/hashi/api/special/?code={name['code']}" in guest.get("/service-worker.js").text

    wrong = solve_of(app, "hashi", name) | {"answer": [[0, 1, 1]]}
    assert ada.post_result(wrong).status_code == 422
    reply = ada.solve(seconds=9)
    assert (reply["daily"], reply["streak"], reply["rank"]) == (True, 2, 1)
    assert (reply["best"], reply["new_best"]) == (None, False)
    assert sam.solve()["timing"] == "unranked"
    for path in ("boards/", "boards/?board=times", "stats/", f"replay/{reply['replay']}/"):
        assert ada.get(f"/games/hashi/{path}").status_code == 200
    for path in ("/", "/dailies/", "/leaderboards/", "/admin/schedule/", "/admin/players/1/"):
        assert sam.get(path).status_code == 200
    success_of(run(app, "check"))

    clock.shift(DAY)
    assert todays_name(guest)["difficulty"] != "special"
    assert "3×3 Special" in guest.get("/games/hashi/archive/").text
    assert ada.solve()["streak"] == 3
    success_of(run(app, "ratings", "rebuild"))


def test_a_day_that_nobody_opened_still_has_it_and_a_late_solve_is_unrated(app, sam, ada, clock):
    _, name = add_special(sam, day=TOMORROW)
    clock.shift(3 * DAY)
    assert ada.get(f"/games/hashi/api/daily/?day={TOMORROW}").json["puzzles"] == [name]
    assert not ada.solve(name=name)["daily"]
    assert [result.score for result in rows(app, Result)] == [None]


def test_a_guests_solve_is_carried_into_an_account(sam, ada, clock):
    add_special(sam, day=TOMORROW)
    clock.shift(DAY)
    claim = {"slot": "special", "daily": str(TOMORROW), "day": str(TOMORROW), "seconds": 9}
    clock.shift(DAY)
    assert ada.post("/games/hashi/api/history/", json={"results": [claim]}).json["added"] == 1


@pytest.mark.parametrize(("slug", "text"), [("griddles", NON), ("chess", MATE)], ids=["non", "fen"])
def test_a_library_game_has_the_days_after_it_that_were_foretold(app, sam, ada, clock, slug, text):
    def week():
        with app.app_context():
            foretold = schedule.preview(GAMES[slug], TOMORROW, TOMORROW + 7 * DAY)
        return [each.name for each in foretold]

    _, name = add_special(sam, text, day=TOMORROW)
    foretold = week()
    clock.shift(DAY)
    assert todays_name(ada.client, slug) == name
    assert ada.solve(slug)["daily"]
    assert week() == foretold


def test_a_day_can_change_only_while_it_is_to_come(app, sam, guest, clock):
    page, _ = add_special(sam, day=TOMORROW)
    other, name = add_special(sam, OTHER_HASHI)
    assert "from tomorrow" in sam.post(f"{other}day/", data={"day": str(TODAY)}).text
    assert "another special" in sam.post(f"{other}day/", data={"day": str(TOMORROW)}).text
    sam.post(f"{page}take-off/")
    sam.post(f"{other}day/", data={"day": str(TOMORROW)})
    sam.post(f"{page}delete/")
    assert count(app, Special) == 1

    clock.shift(DAY)
    for change in ("take-off", "delete", "day"):
        assert sam.post(f"{other}{change}/", data={"day": "2027-01-01"}).status_code == 409
    sam.post(f"{other}credit/", data={"title": "Renamed", "author": ""})
    assert todays_name(guest) == name
    assert fetch(guest, name).json["credit"] == "Renamed"
    assert count(app, Daily) == 1


def test_other_staff_pay_for_opening_it(app, sam, clock):
    page, _ = add_special(sam, day=TOMORROW)
    curious, patient = new_staff(app, "Cy"), new_staff(app, "Pat")
    assert HASHI not in patient.get(page).text
    assert HASHI in curious.post(f"{page}open/").location
    assert "Opened the Hashi special no. 1" in [line.what for line in rows(app, StaffAction)]
    clock.shift(DAY)
    assert (curious.solve()["timing"], patient.solve()["timing"]) == ("unranked", "verified")


def test_it_can_be_set_for_a_league(app, sam, ada):
    ada.post("/leagues/", data={"name": "7B"})
    page, name = add_special(sam, title="<b>Isles</b>", day=TOMORROW)
    fields = {"league": rows(app, League)[0].id, "due": str(TOMORROW)}
    assert "secret until its day" in sam.post(f"{page}set/", data=fields).text
    sam.post(f"{page}take-off/")
    assert sam.post(f"{page}set/", data=fields).status_code == 302

    shown = ada.get("/leagues/1/sets/1/").text
    assert "&lt;b&gt;Isles&lt;/b&gt;" in shown
    assert f"slot=special&amp;code={name['code']}" in shown
    assert not ada.solve(name=name)["daily"]
    assert "Finished" in ada.get("/leagues/1/sets/1/results.csv").text
    assert sam.post(f"{page}day/", data={"day": str(TOMORROW)}).status_code == 409
