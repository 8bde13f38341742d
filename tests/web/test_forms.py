"""What forms do when they race, fail or come from elsewhere. `test_every_form` walks them all."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from tests.support.commands import run, success_of
from tests.support.contents import contents
from tests.support.databases import count
from tests.support.forms import form_in
from tests.support.players import PASSWORD, Player
from tests.support.servers import Client
from uo.leagues import changes
from uo.models import League, Receipt, StaffAction, User, db
from uo.web import receipts

SESSION = "/accounts/api/session/"
on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
def staff(app, ada):
    success_of(run(app, "user", "promote", "Ada"))
    return ada


def league_form(player):
    return form_in(player.get("/leagues/"), "/leagues/")


def invite_link(app, owner):
    owner.post("/leagues/", data={"name": "Elevenses"})
    with app.app_context():
        return f"/leagues/join/{db.session.get(League, 1).invite}/"


def test_a_form_sent_to_two_workers_at_once_is_done_once(app, database_url, servers):
    server = servers.start(database_url)

    def send_at_once(client, page, action, **typed):
        form = form_in(client.get(page), action)
        twins = [Client(server, client.cookies) for _ in range(4)]
        with ThreadPoolExecutor(len(twins)) as pool:
            replies = list(pool.map(lambda twin: twin.post(action, form.fields | typed), twins))
        return twins, {reply.headers["Location"] for reply in replies}

    signup = "/accounts/signup/"
    twins, onward = send_at_once(Client(server), signup, signup, username="Ada", password=PASSWORD)
    assert (onward, {twin.get(SESSION).json["user"] for twin in twins}) == ({"/dailies/"}, {1})

    twins, onward = send_at_once(twins[0], "/leagues/", "/leagues/", name="Elevenses")
    assert (onward, count(app, League)) == ({"/leagues/1/"}, 1)

    _, onward = send_at_once(twins[0], "/accounts/", "/accounts/delete/", password=PASSWORD)
    assert (onward, count(app, User)) == ({"/accounts/deleted/"}, 0)
    assert "Elevenses" not in str(contents(app))


def test_another_copy_another_name_or_a_program_is_no_repeat(app, ada):
    form = league_form(ada)
    form.send(ada.client, name="Elevenses")
    form.send(ada.client, name="Night owls")
    league_form(ada).send(ada.client, name="Elevenses")
    for _ in range(2):
        assert ada.post("/leagues/", data={"name": "Elevenses"}).status_code == 302
    assert count(app, League) == 5


def test_receipts_are_cleared_away(app, ada, clock):
    league_form(ada).send(ada.client, name="Elevenses")
    clock.shift(receipts.LIFETIME + timedelta(seconds=1))
    league_form(ada).send(ada.client, name="Night owls")
    assert count(app, Receipt) == len(ada.get("/accounts/data/").json["receipts"]) == 1


@on_sqlite
def test_a_form_whose_worker_died_is_not_done_again(app, ada, monkeypatch):
    form = league_form(ada)
    monkeypatch.setattr(receipts, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(receipts, "file", lambda *_: None)
    form.send(ada.client, name="Elevenses")

    page = ada.get(form.send(ada.client, name="Elevenses").location)

    assert "sent already" in form_in(page, "/leagues/").notice
    assert count(app, League) == 1


@on_sqlite
def test_a_refused_form_can_be_sent_again_as_it_was(app, ada, bo, monkeypatch):
    link = invite_link(app, ada)
    form = form_in(bo.get(link), link)
    monkeypatch.setattr(changes, "MOST_MEMBERS", 1)
    assert "league is full" in bo.get(link).text
    assert "league is full" in form_in(bo.get(form.send(bo.client).location), link).notice
    monkeypatch.undo()
    assert form.send(bo.client).location == "/leagues/1/"


@on_sqlite
def test_a_refusal_is_told_once_and_a_long_entry_fits_the_cookie(ada):
    long_name = "".join(chr(0x4E00 + number * 7919 % 20000) for number in range(5000))
    reply = league_form(ada).send(ada.client, name=long_name)
    assert len(reply.headers["Set-Cookie"]) < 4000
    assert [ada.get(reply.location).status_code for _ in range(2)] == [400, 200]


@on_sqlite
def test_a_form_sent_after_the_session_ended_waits_for_a_sign_in(ada):
    form = league_form(ada)
    ada.client.delete_cookie("session")

    login = ada.get(form.send(ada.client, name="Elevenses").location)
    assert "You have been signed out" in login.text
    signed_in = form_in(login, "login").send(ada.client, username="Ada", password=PASSWORD)

    again = form_in(ada.get(signed_in.location), "/leagues/")
    assert (again.fields["name"], "signed out" in again.notice) == ("Elevenses", True)


@on_sqlite
def test_a_browser_that_keeps_no_cookie_is_told_so(app):
    client = app.test_client(use_cookies=False)
    reply = form_in(client.get("/accounts/login/"), "login").send(client)
    assert "needs a cookie" in form_in(client.get(reply.location), "login").notice


@on_sqlite
def test_a_receipt_signs_no_other_browser_in(app, ada, guest):
    form = form_in(guest.get("/accounts/login/"), "login")
    form.fields |= {"username": "Ada", "password": PASSWORD}
    form.send(guest)
    other = app.test_client()

    from_elsewhere = form.send(other, {"Origin": "https://other.example"})
    assert (from_elsewhere.status_code, "Set-Cookie" in from_elsewhere.headers) == (400, False)
    assert "CSRF" not in from_elsewhere.text
    form.send(other)
    assert other.get(SESSION).status_code == 401


@on_sqlite
def test_a_refusal_gets_into_no_page_that_is_kept_for_guests(app, guest):
    form = form_in(guest.get("/accounts/login/"), "login")
    assert "do not match" in guest.get(form.send(guest, form_ticket="a /dailies/").location).text
    assert "do not match" not in app.test_client().get("/dailies/").text


@on_sqlite
@pytest.mark.parametrize(
    ("page", "action"), [("/admin/players/1/", "reset-link"), ("/admin/invitations/", "invit")]
)
def test_a_link_outlives_a_repeat_and_a_reload_and_is_kept_nowhere(
    app, staff, guest, caplog, page, action
):
    app.config["SIGNUP"] = "invite"
    caplog.set_level("DEBUG", app.logger.name)
    form = form_in(staff.get(page), action)
    links = set()
    for _ in range(2):
        reply = form.send(staff.client)
        with staff.client.session_transaction() as session:
            held = str(dict(session))
        links.add(re.search("<textarea[^>]*>(.*?)</textarea>", staff.get(reply.location).text)[1])

    [link] = links
    token = re.search("[0-9a-f]{48}", link)[0]
    assert token not in f"{held} {reply.headers} {contents(app)} {caplog.text}"
    assert token not in staff.get(reply.location).text
    assert guest.get(link).status_code == 200


@on_sqlite
def test_an_opened_puzzle_has_an_address_that_opens_nothing_itself(app, staff):
    other = Player.sign_up(app, "Sam")
    success_of(run(app, "user", "promote", "Sam"))
    form = form_in(staff.get("/admin/schedule/?day=2026-12-30"), "open")
    address = form.send(staff.client).location
    logged = count(app, StaffAction)

    assert "Play it" in staff.get(address).text
    assert "Play it" not in other.get(address).text
    assert count(app, StaffAction) == logged


@on_sqlite
def test_the_address_of_a_form_leads_to_its_page(ada):
    assert ada.get("/accounts/password/").location == "/accounts/"
    assert ada.get("/leagues/1/rename/").location == "/leagues/1/"
    assert ada.get("/games/hashi/api/solve/").status_code == 405


@on_sqlite
def test_a_dead_link_is_headed_as_one(make_app):
    guest = make_app(SIGNUP="invite").test_client()
    for link in ("/leagues/join/abc/", "/accounts/signup/?invitation=abc", "/accounts/reset/abc/"):
        assert re.search("<h1>This (invitation|link) has ended", guest.get(link).text), link


@on_sqlite
def test_a_league_link_says_what_to_do_where_sign_up_is_not_open(app, ada, guest):
    link = invite_link(app, ada)
    for mode, advice in (("invite", "Ask the site’s staff"), ("closed", "not taking sign-ups")):
        app.config["SIGNUP"] = mode
        assert advice in guest.get(link).text


@on_sqlite
@pytest.mark.parametrize(
    ("referrer", "cause"),
    [("", "is missing"), ("https://localhost:8443/", "does not match"), ("https://[", "not match")],
)
def test_a_post_refused_for_its_referrer_is_logged_as_that(ada, caplog, referrer, cause):
    headers = {"X-CSRFToken": ada.token, "Referer": referrer}
    for path in ("/leagues/", "/games/hashi/api/solve/"):
        caplog.clear()
        reply = ada.client.post(path, base_url="https://localhost", headers=headers)
        assert (reply.status_code, "referrer" in reply.text) == (400, True)
        assert "CSRF" not in reply.text
        assert re.search(f"its Referer [a-z ]*{cause}", caplog.text)
