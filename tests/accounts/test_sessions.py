"""Sessions that the server lists and ends."""

import re

import pytest
from sqlalchemy import event

from tests.support.commands import run, success_of
from tests.support.databases import count, rows
from tests.support.forms import form_in
from tests.support.players import PASSWORD, Player, submit
from tests.support.tables import Sitter
from uo.accounts import devices, stored_sessions, users
from uo.models import StoredSession, db

PAGE = "/accounts/sessions/"
DAY = 24 * 3600
FIREFOX = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0"


def is_signed_in(client):
    return client.get("/accounts/api/session/").status_code == 200


def copy_of(player):
    client = player.app.test_client()
    client.set_cookie("session", player.client.get_cookie("session").value)
    assert is_signed_in(client)
    return client


def test_a_player_sees_their_own_devices_and_ends_one(app, ada, bo, clock):
    laptop = app.test_client()
    laptop.environ_base["HTTP_USER_AGENT"] = FIREFOX
    submit(laptop, "/accounts/login/", username="Ada", password=PASSWORD)
    clock.shift(2 * DAY)

    page = ada.get(PAGE)

    said = " ".join(re.sub("<[^>]*>", "", page.text).split())
    assert "at 12:00. Last used today. This one Firefox on Windows Signed in on December 25" in said
    assert "Last used on December 25." in said
    assert page.text.count('id="device-') == 2
    ending = form_in(page, "/end/")
    assert bo.post(ending.action, data={"session": ending.fields["session"]}).status_code == 400
    assert is_signed_in(laptop)
    ending.send(ada.client)
    assert (is_signed_in(laptop), is_signed_in(ada.client)) == (False, True)
    [listed] = ada.get("/accounts/data/").json["sessions"]
    assert (set(listed), listed["used_on"]) == ({"device", "began_at", "used_on"}, "2026-12-27")


def test_signing_out_or_in_again_kills_a_copy_of_the_cookie_and_no_other(app, ada, bo):
    phone, copies = Player.sign_in(app, "Ada"), [copy_of(ada), copy_of(bo)]
    ada.post("/accounts/logout/")
    submit(bo.client, "/accounts/login/", username="Bo", password=PASSWORD)
    assert not any(map(is_signed_in, copies))
    assert is_signed_in(phone.client)
    assert count(app, StoredSession) == 2


@pytest.mark.parametrize("path", [f"{PAGE}end-others/", "/accounts/password/"])
def test_ending_the_others_takes_their_seat_tokens_and_keeps_the_seat(app, ada, bo, path):
    phone = Player.sign_in(app, "Ada")
    sitter = Sitter.create(phone.client)
    table, held = f"/games/euchre/api/tables/{sitter.table}/", {"X-Seat": sitter.token}

    ada.post(path, data={"password": PASSWORD, "new_password": "battery staple"})

    assert [is_signed_in(each.client) for each in (ada, phone, bo)] == [True, False, True]
    assert phone.get(table, headers=held).status_code == 403
    token = ada.client.post(f"{table}sit/", json={}).json["token"]
    assert phone.get(table, headers=held).status_code == 403
    assert ada.get(table, headers={"X-Seat": token}).status_code == 200


def test_lifting_a_suspension_brings_no_session_back(app, ada, bo):
    success_of(run(app, "user", "promote", "Ada"))
    for form in ({"on": "1"}, {}):
        assert ada.post(f"/admin/players/{bo.id}/suspension/", data=form).status_code == 302
    assert not is_signed_in(bo.client)
    assert is_signed_in(Player.sign_in(app, "Bo").client)


def test_a_sign_in_that_a_new_password_overtakes_is_dead(app, ada, monkeypatch):
    authenticate = users.authenticate

    def overtaken(name, password):
        user = authenticate(name, password)
        with app.app_context():
            users.set_password(users.find_user(name), "battery staple")
        return user

    monkeypatch.setattr(users, "authenticate", overtaken)
    late = app.test_client()
    submit(late, "/accounts/login/", username="Ada", password=PASSWORD)
    assert not is_signed_in(late)


def test_knowing_the_player_is_one_query_and_one_write_a_day(app, ada, clock):
    sent = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: sent.append(call[2]))
    for seconds in (3600, DAY, 3600):
        clock.shift(seconds)
        assert is_signed_in(ada.client)
    verbs = [each[:6] for each in sent if re.search("sessions|users", each)]
    assert verbs == ["SELECT", "SELECT", "UPDATE", "SELECT"]


def test_sign_ins_clear_away_expired_rows_and_a_players_stalest(app, ada, bo, clock, monkeypatch):
    monkeypatch.setattr(stored_sessions, "MOST_PER_PLAYER", 2)
    clock.shift(401 * DAY)
    clients = [Player.sign_in(app, "Ada").client for _ in range(3)]
    assert list(map(is_signed_in, clients)) == [False, True, True]
    assert [stored.user_id for stored in rows(app, StoredSession)] == [ada.id, ada.id]


@pytest.mark.parametrize(
    ("user_agent", "words"),
    [
        (
            "(iPhone; like Mac OS X) Version/18.0 Safari/604.1",
            "Safari on iPhone",
        ),
        ("(Linux; Android 10; K) Chrome/140.0 Mobile Safari/537.36", "Chrome on Android"),
        ("(Macintosh; Intel Mac OS X) Chrome/140.0 Safari/537.36 Edg/140.0", "Edge on Mac"),
        ("<b>curl</b>", "An unknown device"),
    ],
)
def test_a_device_is_described_in_our_own_words(user_agent, words):
    assert devices.describe(user_agent) == words
