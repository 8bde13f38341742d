"""The ways into a members-only site. What it keeps from guests is tested over every route."""

import pytest
from sqlalchemy.exc import OperationalError

from tests.support.commands import run, success_of
from tests.support.forms import form_in
from tests.support.outside import travel
from tests.support.players import PASSWORD, Player, submit
from uo.accounts import slips, stored_sessions, users
from uo.staff import invitations


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def app(make_app):
    return make_app(PRIVATE="true", SIGNUP="open")


@pytest.fixture
def ada(make_app, app):
    Player.sign_up(make_app(), "Ada")
    return Player.sign_in(app, "Ada")


def is_in(client):
    return client.get("/dailies/").status_code == 200


def test_sign_up_takes_an_invitation_from_staff_and_not_a_leagues(app, ada, guest):
    refusal = guest.get("/accounts/signup/")
    assert refusal.status_code == 403
    assert "as a guest" not in refusal.text
    league = ada.get(ada.post("/leagues/", data={"name": "7B"}).location).text
    invite = "/leagues/join/" + league.partition("/leagues/join/")[2].partition('"')[0]
    assert guest.get(invite).location == f"/accounts/login/?next={invite}"

    with app.app_context():
        token = invitations.issue(users.authenticate("Ada", PASSWORD), "", 1)
    submit(guest, f"/accounts/signup/?invitation={token}", username="Bo", password=PASSWORD)
    assert "7B" in guest.get(invite).text


def test_a_slip_lets_its_holder_in(app, guest):
    success_of(run(app, "user", "import", "-", stdin="Eve"))
    with app.app_context():
        [slip] = slips.unused()
    assert "/accounts/slip/" in guest.get("/", follow_redirects=True).text
    submit(guest, guest.get(f"/accounts/slip/?code={slip.code}").location, password=PASSWORD)
    assert is_in(guest)


def test_a_provider_admits_newcomers_only_if_the_host_says_so(make_app, provider):
    guest = make_app(PRIVATE="true", **provider.settings).test_client()
    assert travel(guest, "s-1").status_code == 403

    guest = make_app(PRIVATE="true", OIDC_SIGNUP="open", **provider.settings).test_client()
    naming = travel(guest, "s-1").location
    assert not is_in(guest)
    submit(guest, naming, username="Di")
    assert is_in(guest)


def test_a_suspended_member_is_out_at_once(app, ada, make_app):
    bo = Player.sign_up(make_app(), "Bo")
    client = Player.sign_in(app, "Bo").client
    success_of(run(app, "user", "promote", "Ada"))
    assert is_in(client)
    ada.post(f"/admin/players/{bo.id}/suspension/", data={"on": "1"})
    assert not is_in(client)


def test_a_form_sent_after_being_signed_out_is_kept(app, ada):
    form = form_in(ada.get("/leagues/"), "/leagues/")
    Player.sign_in(app, "Ada").post("/accounts/sessions/end-others/")
    login = form.send(ada.client, name="Elevenses").location
    onward = submit(ada.client, login, username="Ada", password=PASSWORD).location
    assert 'value="Elevenses"' in ada.get(onward).text


def test_with_the_database_away_nobody_gets_in_or_loses_their_offline_copy(ada, monkeypatch):
    def fail(_session_id):
        raise OperationalError("", None, OSError("away"))

    monkeypatch.setattr(stored_sessions, "find", fail)
    reply = ada.get("/help/")
    assert reply.status_code == 503
    assert "outsider.js" not in reply.text
