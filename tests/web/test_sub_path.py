"""The site under a path, however it is told of it and whether or not a proxy strips it."""

import io
import re

import pytest
import segno

from tests.support.commands import run, success_of
from tests.support.outside import authorize, links_in
from tests.support.pictures import ring
from tests.support.players import PASSWORD, submit
from tests.support.tables import Sitter
from uo.settings import BadSetting

SITE_URL = "http://localhost/puzzles"


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def app(make_app):
    return make_app(SITE_URL=SITE_URL)


def addresses_in(page):
    return re.findall(r'(?:href|src|action|hx-get|data-root)="(/[^"]*)', page.text)


@pytest.mark.parametrize("path", ["/puzzles", "/games", "/club/2027"])
@pytest.mark.parametrize("told_by", ["setting", "header"])
def test_pages_lead_only_below_the_path_whether_or_not_it_was_stripped(make_app, path, told_by):
    settings = {"SITE_URL": f"http://localhost{path}/"} if told_by == "setting" else {}
    guest = make_app(PROXY_HOPS="1", **settings).test_client()
    told = {"X-Forwarded-Prefix": f"/claimed, {path}/" if told_by == "header" else "/ignored"}

    for page in ("/", "/dailies/", "/help/", "/games/hashi/", "/leaderboards/", "/offline/"):
        whole, stripped = (guest.get(asked, headers=told) for asked in (path + page, page))
        assert (whole.status_code, whole.text) == (200, stripped.text)
        assert f'data-site-url="http://localhost{path}/"' in whole.text
        assert [each for each in addresses_in(whole) if not each.startswith(f"{path}/")] == []
    assert guest.get(path, headers=told).location == f"http://localhost{path}/"
    manifest = guest.get(f"{path}/manifest.webmanifest", headers=told).json
    assert manifest["id"] == manifest["scope"] == f"{path}/"


def test_the_header_counts_only_behind_a_proxy_and_spoils_no_cached_page(make_app):
    told = {"X-Forwarded-Prefix": "/puzzles"}
    assert 'data-root="/"' in make_app().test_client().get("/", headers=told).text

    guest = make_app(PROXY_HOPS="1", SITE_URL="https://example.org").test_client()
    assert 'data-site-url="https://example.org/puzzles/"' in guest.get("/", headers=told).text
    assert "/puzzles/" not in guest.get("/").text


@pytest.mark.parametrize("path", ["//elsewhere.example", "/a/../b", "/a;b", "/a b", "/é"])
def test_a_path_that_is_not_plain_is_refused_by_name(make_app, path):
    with pytest.raises(BadSetting, match="UO_SITE_URL must have a path of"):
        make_app(SITE_URL=f"https://example.org{path}")
    reply = make_app(PROXY_HOPS="1").test_client().get("/", headers={"X-Forwarded-Prefix": path})
    assert (reply.status_code, reply.text.split()[0]) == (400, "X-Forwarded-Prefix")


def test_the_cookie_and_next_keep_to_the_path(guest):
    guest.set_cookie("session", "roots")
    form = {"username": "Ada", "password": PASSWORD}
    submit(guest, "/puzzles/accounts/signup/", **form)
    assert guest.get_cookie("session-puzzles", path="/puzzles/")

    def after_signing_in(wanted):
        return submit(guest, "/puzzles/accounts/login/", next=wanted, **form).location

    assert after_signing_in("/puzzles/help/?a=/../") == "/puzzles/help/?a=/../"
    for outside in ("/help/", "/puzzles-2/", "/puzzles/../help/", "/puzzles/%2E./", "/puzzles/.."):
        assert after_signing_in(outside) == "/puzzles/dailies/"

    submit(guest, "/puzzles/accounts/logout/", page="/puzzles/accounts/")
    assert guest.get_cookie("session-puzzles", path="/puzzles/") is None
    assert guest.get_cookie("session").value == "roots"


def test_a_quiet_poll_still_does_not_enter_flask(app):
    entered = []
    app.before_request(lambda: entered.append(True))
    guest = app.test_client()
    table = f"/puzzles/games/euchre/api/tables/{Sitter.create(guest, invite=True).table}/"
    view = guest.get(table).json
    assert view["url"].startswith("/puzzles/games/euchre/")
    entered.clear()

    assert guest.get(f"{table}?after={view['version']}").status_code == 204
    assert entered == []


def test_a_command_prints_a_link_that_works(app, guest):
    link = success_of(run(app, "user", "first-link")).stdout.strip()
    assert link.startswith(f"{SITE_URL}/accounts/")
    assert guest.get(link).status_code == 200


def test_mailed_links_keep_to_the_path(make_app, mail_server):
    guest = make_app(**mail_server.settings | {"SITE_URL": SITE_URL}).test_client()
    accounts, form = "/puzzles/accounts/", {"password": PASSWORD, "address": "ada@example.org"}

    def mailed_link():
        [message] = mail_server.take()
        [link] = links_in(message)
        assert link.startswith(f"{SITE_URL}/accounts/")
        return link

    submit(guest, f"{accounts}signup/", username="Ada", **form)
    submit(guest, f"{accounts}email/change/", page=accounts, **form)
    assert submit(guest, mailed_link()).location == f"{accounts}email/"
    submit(guest, f"{accounts}forgotten/", **form).close()
    assert submit(guest, mailed_link(), password="battery staple").location == accounts


def test_a_provider_sends_the_browser_back_below_the_path(make_app, provider):
    guest = make_app(**provider.settings | {"SITE_URL": SITE_URL}).test_client()
    start = guest.get("/puzzles/accounts/provider/sign-in/?next=/puzzles/help/")
    back = authorize(start.location, "s-1")

    assert back.startswith("/puzzles/accounts/provider/callback/?")
    assert submit(guest, guest.get(back).location, username="Ada").location == "/puzzles/help/"


def test_the_logo_and_a_slips_qr_code_keep_to_the_path(app, guest):
    success_of(run(app, "user", "create", "Sam", "--staff", stdin=PASSWORD))
    link = success_of(run(app, "user", "import", "-", stdin="Eve")).stdout.split(",")[-1].strip()
    submit(guest, "/puzzles/accounts/login/", username="Sam", password=PASSWORD)
    submit(guest, "/puzzles/admin/site/look/", logo=(io.BytesIO(ring()), "logo.png"))

    page = guest.get("/puzzles/admin/players/slips/")

    assert link.startswith(f"{SITE_URL}/accounts/slip/")
    assert guest.get(link).status_code == 200
    drawn = segno.make_qr(link, error="m", mask=2).svg_inline()
    assert re.findall(r' d="([^"]*)', drawn)[-1] in page.text
    pictures = [each for each in addresses_in(page) if "/brand/" in each and "css" not in each]
    assert any("logo" in each for each in pictures)
    for address in pictures:
        assert address.startswith("/puzzles/")
        assert guest.get(address).mimetype.startswith("image/")
