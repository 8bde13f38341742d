"""Addresses and reset links, through a real mail server."""

import ssl
from datetime import timedelta

import pytest
import trustme
from aiosmtpd.smtp import AuthResult
from sqlalchemy import event

from tests.support.commands import failure_of, run, success_of
from tests.support.databases import count
from tests.support.forms import form_in
from tests.support.outside import MailServer, broken_server, links_in, mail_settings, watch_waits
from tests.support.players import PASSWORD, Player, submit
from uo.lib import smtp
from uo.models import EmailAddress, UnconfirmedEmail, db

CHANGE = "/accounts/email/change/"
FORGOTTEN = "/accounts/forgotten/"
NEW = "battery staple"


@pytest.fixture
def app(make_app, mail_server):
    return make_app(**mail_server.settings)


@pytest.fixture
def give(mail_server):
    def give(player, address, confirm=True):
        assert player.post(CHANGE, data={"password": PASSWORD, "address": address}).location
        [message] = mail_server.take()
        [link] = links_in(message)
        if confirm:
            assert player.post(link).location
        return link

    return give


def ask(app, address, **request):
    """Send the form as a page's script does. Return the status and the words that are seen."""
    client = app.test_client()
    form = form_in(client.get(FORGOTTEN, **request), FORGOTTEN)
    data, swap = form.fields | {"address": address}, {"HX-Request": "true"}
    with client.post(FORGOTTEN, data=data, headers=swap, **request) as reply:
        page = client.get(FORGOTTEN, **request) if reply.status_code == 204 else reply
        return reply.status_code, page.text.partition('class="notice')[2].partition("</p>")[0]


def test_with_no_mail_server_there_is_no_sign_of_email(make_app):
    app = make_app()
    ada = Player.sign_up(app, "Ada")
    for path in ("/accounts/", "/accounts/login/", "/help/"):
        assert not any(page in ada.get(path).text for page in ("/email/", FORGOTTEN))
    assert ada.get("/accounts/email/").status_code == ada.get(FORGOTTEN).status_code == 404
    assert "UO_SMTP_URL" in failure_of(run(app, "mail", "test", "a@example.org"))


def test_an_address_takes_the_password_the_link_and_the_player(app, ada, bo, guest, give, clock):
    wrong = ada.post(CHANGE, data={"password": "wrong", "address": "ada@example.org"})
    assert (wrong.status_code, count(app, UnconfirmedEmail)) == (400, 0)
    late = give(ada, "late@example.org", confirm=False)
    clock.shift(timedelta(hours=24))
    assert ada.post(late).status_code == 404

    link = give(ada, "ada@example.org", confirm=False)
    assert "/accounts/login/" in guest.get(link).location
    assert bo.post(link).status_code == 404
    assert "ada@example.org" in ada.get(link).text
    assert count(app, EmailAddress) == 0
    assert [ada.post(link).status_code for _ in range(2)] == [302, 404]

    give(ada, "next@example.org", confirm=False)
    assert ada.get("/accounts/data/").json["email_addresses"] == [
        {"address": "ada@example.org", "is_confirmed": True},
        {"address": "next@example.org", "is_confirmed": False},
    ]
    ada.post("/accounts/delete/", data={"password": PASSWORD})
    assert count(app, EmailAddress) == count(app, UnconfirmedEmail) == 0


def test_a_reset_link_ignores_the_host_survives_a_scanner_and_works_once(
    app, ada, bo, guest, give, mail_server
):
    for player in (ada, bo):
        give(player, "Home@example.org")

    ask(app, " home@EXAMPLE.org ", base_url="http://elsewhere.example")

    [message] = mail_server.take()
    hers, his = links_in(message)
    assert message["To"] == "Home@example.org"
    assert hers.startswith("http://localhost/accounts/reset/")
    assert [app.test_client().open(hers, method=m).status_code for m in ("HEAD", "GET")] == [
        200
    ] * 2
    assert submit(guest, hers, password=NEW).status_code == 302
    assert guest.get("/accounts/api/session/").json["user"] == ada.id
    assert ada.get("/accounts/api/session/").status_code == 401
    assert [guest.get(link).status_code for link in (hers, his)] == [404, 200]


def test_what_voids_a_mailed_link(app, ada, guest, give, mail_server, clock):
    for voiding in (
        lambda: clock.shift(timedelta(hours=1)),
        lambda: give(ada, "new@example.org"),
        lambda: ada.post("/accounts/email/remove/", data={"password": PASSWORD}),
    ):
        give(ada, "ada@example.org")
        ask(app, "ada@example.org")
        [link] = links_in(*mail_server.take())
        assert guest.get(link).status_code == 200
        voiding()
        assert guest.get(link).status_code == 404


def test_every_address_gets_the_same_words_and_limit(app, ada, bo, give, mail_server, caplog):
    give(ada, "ada@example.org")
    give(bo, "unconfirmed@example.org", confirm=False)
    with app.app_context():
        bounces = "bounce@example.org"
        db.session.add(EmailAddress(user_id=bo.id, address=bounces, address_key=bounces))
        db.session.commit()

    known, *others = (
        [ask(app, f"{who}@example.org") for _ in range(4)]
        for who in ("ada", "nobody", "unconfirmed", "bounce")
    )

    assert others == [known] * 3
    assert [status for status, _ in known] == [204, 204, 204, 429]
    assert "a link is on its way" in known[0][1]
    assert [message["To"] for message in mail_server.take()] == ["ada@example.org"] * 3
    assert "refused the recipient" in caplog.text
    assert "@" not in caplog.text


def test_the_address_is_not_looked_up_until_the_answer_has_gone(app, ada, guest, give, mail_server):
    give(ada, "ada@example.org")
    sent = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: sent.append(call[2]))
    with submit(guest, FORGOTTEN, address="ada@example.org"):
        assert (mail_server.take(), "email_addresses" in str(sent)) == ([], False)
    assert (len(mail_server.take()), "email_addresses" in str(sent)) == (1, True)


@pytest.mark.parametrize(
    ("how", "cause"), [("down", "could not be reached"), ("silent", "stopped answering")]
)
def test_a_broken_server_is_told_alike_to_all(make_app, ada, give, monkeypatch, how, cause):
    give(ada, "ada@example.org")
    monkeypatch.setattr(smtp, "PATIENCE_SECONDS", 0.1 if how == "silent" else 8)
    with broken_server(how) as port:
        app = make_app(**mail_settings(f"smtp://127.0.0.1:{port}"))
        in_use = watch_waits(app, monkeypatch)
        [(status, words)] = {ask(app, f"{who}@example.org") for who in ["ada"] * 4 + ["nobody"]}
        new = {"password": PASSWORD, "address": "new@example.org"}
        change = Player.sign_in(app, "Ada").post(CHANGE, data=new)

    assert status == change.status_code == 503
    assert cause in words
    assert cause in change.text
    assert (in_use, count(app, UnconfirmedEmail)) == ([0] * 6, 0)


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_text_that_is_not_one_address_is_refused(ada, mail_server):
    for junk in (
        *("", "ada", "a@b.org, c@d.org", "a@b.org\r\nBcc: c@d.org", "Ada <a@b.org>", "é@b.org"),
        *("=?utf-8?q?c=40d?=@b.org", "a..b@c.org", f"{'a' * 300}@b.org"),
    ):
        reply = ada.post(CHANGE, data={"password": PASSWORD, "address": junk})
        assert (reply.status_code, "name@example.org" in reply.text) == (400, True), junk
    assert mail_server.take() == []


@pytest.mark.parametrize("database_kind", ["sqlite"])
@pytest.mark.parametrize("scheme", ["smtps", "smtp+starttls"])
@pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")
def test_tls_is_verified_and_credentials_are_decoded(make_app, scheme, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("localhost").configure_cert(context)
    tls = (
        {"ssl": context, "auth_require_tls": False}
        if scheme == "smtps"
        else {"tls_context": context}
    )

    def check(_server, _session, _envelope, _mechanism, given):
        return AuthResult(success=tuple(given) == (b"uo@example.org", b"p/w:%"), handled=False)

    def send(password="p%2Fw%3A%25", host="localhost"):
        url = f"{scheme}://uo%40example.org:{password}@{host}:{server.port}"
        return run(make_app(**mail_settings(url)), "mail", "test", "host@example.org")

    with MailServer().running(authenticator=check, **tls) as server:
        assert "certificate" in failure_of(send())
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        assert "certificate" in failure_of(send(host="127.0.0.1"))
        assert failure_of(send("hunter2")).endswith("refused the user name and password (535).")
        assert server.take() == []
        success_of(send())
        assert [message["From"] for message in server.take()] == ["Puzzles <uo@example.org>"]


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_starttls_is_never_done_without(make_app, mail_server):
    app = make_app(**mail_settings(f"smtp+starttls://127.0.0.1:{mail_server.port}"))
    assert "STARTTLS" in failure_of(run(app, "mail", "test", "host@example.org"))
    assert mail_server.take() == []
