"""Signing up, in and out."""

import pytest

from tests.support.databases import count
from tests.support.players import PASSWORD, Player, submit
from uo.models import User

SESSION = "/accounts/api/session/"


def sign_up(client, name, password=PASSWORD):
    return submit(client, "/accounts/signup/", username=name, password=password)


def test_a_guest_gets_no_cookie(guest):
    for path in ("/", "/dailies/", "/games/hashi/", "/games/hashi/api/daily/", "/nowhere"):
        assert "Set-Cookie" not in guest.get(path).headers


def test_signing_out_and_in_again(app, ada):
    ada.post("/accounts/logout/")
    assert ada.get(SESSION).status_code == 401
    assert Player.sign_in(app, "  aDA ").id == ada.id


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(ada, guest):
    for name, password in (("Ada", "wrong password"), ("Nobody", PASSWORD), ("\0", PASSWORD)):
        reply = submit(guest, "/accounts/login/", username=name, password=password)
        assert (reply.status_code, "do not match" in reply.text) == (400, True)
    assert guest.get(SESSION).status_code == 401


def test_a_name_is_taken_whatever_its_case_or_unicode_form(app, guest):
    Player.sign_up(app, "Zo\u00eb Strau\u00df")
    for twin in ("zoe\u0308 strauss", "\uff3ao\u00eb  Strau\u00df", "Zo\u00eb\u200d Strauss"):
        assert "is taken" in sign_up(guest, twin).text
    assert count(app, User) == 1


def test_a_name_in_any_script_stays_text(app, guest):
    for name in ("漢字", "مریم", "<b>Bo</b> & 'co"):
        Player.sign_up(app, name).solve()

    board = guest.get("/games/hashi/boards/").text

    assert "漢字" in board
    assert "مریم" in board
    assert "&lt;b&gt;Bo&lt;/b&gt; &amp; &#39;co" in board


def test_a_bad_name_or_password_is_explained(app, guest):
    cases = [
        ("", PASSWORD, "one letter or digit"),
        ("\u3164", PASSWORD, "one letter or digit"),
        ("A" * 25, PASSWORD, "24 characters"),
        ("A\0da", PASSWORD, "control characters"),
        ("A\u202eda", PASSWORD, "control characters"),
        ("Ada", "short", "8 to 200"),
    ]
    for name, password, cause in cases:
        reply = sign_up(guest, name, password)
        assert (reply.status_code, cause in reply.text) == (400, True), name
    assert count(app, User) == 0


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_signing_in_leads_only_to_this_site(app, ada):
    def onward(wanted):
        fields = {"username": "Ada", "password": PASSWORD, "next": wanted}
        return submit(app.test_client(), "/accounts/login/", **fields).location

    assert onward("/games/hashi/?day=2026-12-24") == "/games/hashi/?day=2026-12-24"
    for elsewhere in ("//a.example", "/\\a.example", "https://a.example", "/\t/a.example", "/\n"):
        assert onward(elsewhere) == "/dailies/"
