"""Signing in through a real OpenID Connect provider."""

import re
from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

import pytest
from authlib.oauth2.rfc7636 import create_s256_code_challenge

from tests.support.commands import run, success_of
from tests.support.databases import count
from tests.support.outside import (
    CLIENT_SECRET,
    arrive,
    authorize,
    broken_server,
    provider_settings,
    travel,
    watch_waits,
)
from tests.support.players import PASSWORD, Player, submit
from uo import daily
from uo.accounts import provider as asking
from uo.accounts import users
from uo.models import Identity, User
from uo.staff import invitations

START = "/accounts/provider/sign-in/"
CONFIRM = "/accounts/provider/confirm/"
NAME = "/accounts/provider/name/"
on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
def app(make_app, provider):
    return make_app(**provider.settings)


def who(client):
    return client.get("/accounts/api/session/").json.get("user")


def join(app, subject, name):
    client = arrive(app, subject)
    assert submit(client, NAME, username=name).status_code == 302
    return client


def post(client, path, **fields):
    return submit(client, path, page="/accounts/", **fields)


def link(player, subject):
    onward = player.post("/accounts/provider/link/", data={"password": PASSWORD}).location
    url = player.get(onward).headers["Refresh"].removeprefix("0; url=")
    assert "prompt=login" in url
    return player.get(authorize(url, subject))


@on_sqlite
def test_with_no_provider_there_is_no_sign_of_one(make_app):
    ada = Player.sign_up(make_app(), "Ada")
    for path in ("/accounts/", "/accounts/login/", "/accounts/signup/", "/help/"):
        assert "/provider/" not in ada.get(path).text
    assert ada.get(START).status_code == ada.get("/accounts/provider/").status_code == 404


def test_a_newcomer_picks_a_name_and_is_then_known_by_subject_alone(app, ada, guest, provider):
    provider.set_claims("s-1", email="ada@example.org", preferred_username="Ada")
    url = guest.get(f"{START}?next=/leagues/").location
    assert guest.get(authorize(url, "s-1")).location == NAME
    asked = dict(parse_qsl(urlsplit(url).query))
    form, credentials = provider.token_requests[-1]
    assert asked["code_challenge"] == create_s256_code_challenge(form["code_verifier"])
    assert (asked["scope"], credentials.password) == ("openid", CLIENT_SECRET)

    assert "taken" in submit(guest, NAME, username="ada").text
    assert submit(guest, NAME, username="Di").location == "/leagues/"

    assert "data-signed-up" in guest.get("/dailies/").text
    assert who(arrive(app, "s-1")) == who(guest) != ada.id
    identities = guest.get("/accounts/data/").json["identities"]
    assert identities == [{"issuer": provider.url, "subject": "s-1"}]
    for password in ("", users.NO_PASSWORD):
        entry = submit(app.test_client(), "/accounts/login/", username="Di", password=password)
        assert entry.status_code == 400


def test_one_newcomer_in_two_browsers_gets_one_account(app):
    second = arrive(app, "twice")
    join(app, "twice", "Di")
    assert (submit(second, NAME, username="Ed").status_code, count(app, User)) == (409, 1)


@on_sqlite
def test_a_wrong_state_is_refused_as_is_a_stolen_used_or_late_one(app, guest, clock):
    back = authorize(guest.get(START).location, "state")
    other = app.test_client()
    other.get(START)
    assert guest.get(back.replace("state=", "state=0")).status_code == 403
    assert other.get(back).status_code == app.test_client().get(back).status_code == 403
    assert [guest.get(back).status_code for _ in range(2)] == [302, 403]

    back = authorize(guest.get(START).location, "state")
    clock.shift(timedelta(minutes=21))
    assert guest.get(back).status_code == 403


@on_sqlite
def test_a_wrong_nonce_is_refused(guest, caplog):
    url = re.sub("nonce=", "nonce=0", guest.get(START).location)
    assert guest.get(authorize(url, "nonce")).status_code == guest.get(NAME).status_code == 403
    assert "(nonce)" in caplog.text


@on_sqlite
@pytest.mark.parametrize(("claim", "value"), [("iss", "https://other.example"), ("aud", "other")])
def test_a_wrong_issuer_or_audience_is_refused(guest, provider, caplog, claim, value):
    provider.set_claims(claim, **{claim: value}, azp="uo")
    reply = travel(guest, claim)
    assert reply.status_code == guest.get(NAME).status_code == 403
    assert "could not accept the answer from Elm School" in reply.text
    assert f"({claim})" in caplog.text
    assert CLIENT_SECRET not in caplog.text


@on_sqlite
def test_saying_no_at_the_provider_leads_back_to_signing_in(guest):
    back = guest.get("/accounts/provider/callback/?error=access_denied", follow_redirects=True)
    assert "Elm School did not sign you in" in back.text


def test_a_player_links_and_unlinks_with_their_password(app, ada, bo):
    assert ada.post("/accounts/provider/link/", data={"password": "wrong"}).status_code == 400
    assert link(ada, "linked").location == "/accounts/provider/"
    assert who(arrive(app, "linked")) == ada.id
    assert link(bo, "linked").status_code == link(ada, "another").status_code == 409

    assert ada.post("/accounts/provider/unlink/", data={"password": "wrong"}).status_code == 400
    ada.post("/accounts/provider/unlink/", data={"password": PASSWORD})
    assert who(arrive(app, "linked")) is None


def test_with_no_password_a_change_takes_a_fresh_sign_in_by_the_same_person(app, provider, clock):
    di = join(app, "fresh", "Di")
    assert "Confirm with Elm School" in di.get("/accounts/").text
    assert travel(di, "somebody-else", CONFIRM).status_code == 403
    provider.set_claims("fresh", auth_time=int(daily.now().timestamp()) - 3600)
    assert "did not ask you to sign in again" in travel(di, "fresh", CONFIRM).text
    assert post(di, "/accounts/delete/", password=users.NO_PASSWORD).status_code == 400

    provider.set_claims("fresh", auth_time=int(daily.now().timestamp()))
    assert travel(di, "fresh", CONFIRM).location == "/accounts/"
    assert "Set a password first" in post(di, "/accounts/provider/unlink/").text
    clock.shift(timedelta(minutes=11))
    assert post(di, "/accounts/password/", new_password=PASSWORD).status_code == 400

    provider.set_claims("fresh")
    travel(di, "fresh", CONFIRM)
    assert post(di, "/accounts/password/", new_password=PASSWORD).status_code == 302
    assert Player.sign_in(app, "Di").id == who(di)

    ed = join(app, "leaver", "Ed")
    travel(ed, "leaver", CONFIRM)
    assert "Your account is deleted" in post(ed, "/accounts/delete/").text
    assert count(app, User) == count(app, Identity) == 1


def test_suspension_and_the_rules_of_sign_up_hold(app, make_app, provider, ada):
    member = who(join(app, "member", "Di"))
    closed, invite = (make_app(**provider.settings, SIGNUP=way) for way in ("closed", "invite"))
    for site in (closed, invite):
        assert travel(site.test_client(), "stranger").status_code == 403
        assert who(arrive(site, "member")) == member
    join(make_app(**provider.settings, SIGNUP="closed", OIDC_SIGNUP="open"), "pupil", "Ed")

    with invite.app_context():
        token = invitations.issue(users.find_user("Ada"), "", 1)
    first, second = invite.test_client(), invite.test_client()
    assert f"{START}?invitation={token}" in first.get(f"/accounts/signup/?invitation={token}").text
    for client, subject in ((first, "first"), (second, "second")):
        assert travel(client, subject, f"{START}?invitation={token}").location == NAME
    assert submit(first, NAME, username="Flo").status_code == 302
    assert submit(second, NAME, page="/accounts/login/", username="Gus").status_code == 403

    success_of(run(app, "user", "promote", "Ada"))
    ada.post(f"/admin/players/{member}/suspension/", data={"on": "1"})
    barred = app.test_client()
    assert ("suspended" in travel(barred, "member").text, who(barred)) == (True, None)


@on_sqlite
@pytest.mark.parametrize("how", ["down", "silent"])
def test_a_broken_provider_is_told_and_holds_nothing(make_app, guest, monkeypatch, how):
    back = authorize(guest.get(START).location, "unlucky")
    monkeypatch.setattr(asking, "PATIENCE_SECONDS", 0.1)
    with broken_server(how) as port:
        app = make_app(**provider_settings(f"http://127.0.0.1:{port}"))
        in_use = watch_waits(app, monkeypatch)
        returning = app.test_client()
        returning.set_cookie("session", guest.get_cookie("session").value)
        replies = [returning.get(back), Player.sign_up(app, "Ada").get(CONFIRM)]

    for reply in replies:
        assert (reply.status_code, "Elm School is not answering" in reply.text) == (503, True)
    assert in_use == [0, 0]
