"""Every route again, on a site that is for members only, is under a path, or embeds its boards."""

import json
import re

import pytest

from tests.blueprints.test_every_route import FIELDS, SIGN_IN, Site, answer_in
from tests.support.players import token_in

TOKEN = "a-token-for-prometheus"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
NAMES = re.compile(r"\b(Ada|Bo|Sam|Cy|Eve|Elevenses)\b")
ADDRESSES = re.compile(r'(?:href|src|action|content|value|hx-\w+|data-[\w-]+)="((?:/|http:)[^"]*)')

# All that a guest is not sent away from.
FOR_MACHINES = {"static", "health.healthz", "health.scrape", "offline.manifest"}
WAYS_IN = {
    *(f"accounts.{view}" for view in ("login", "signup", "first_staff", "slip_code", "logout")),
    *(f"accounts.provider.{view}" for view in ("sign_in", "callback", "choose_name")),
    *("accounts.forgotten.ask", "account.deleted"),
}
WITH_OWN_NAME = {"accounts.slip": "Eve", "accounts.reset": "Cy"}


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def walked(app):
    return Site(app)


@pytest.fixture
def host(make_app, mail_server, provider):
    """Start the walked site again, with everything that a host can turn on."""
    usual = {"METRICS_TOKEN": TOKEN, "EMBED_ORIGINS": "https://club.example"}
    return lambda **more: make_app(**mail_server.settings | provider.settings | usual | more)


def names_in(reply):
    """List the names in an answer, whose random tokens may hold some by chance."""
    text = re.sub(r'name="(csrf_token|form_ticket)" value="[^"]*"', "", reply.text)
    return set(NAMES.findall(f"{text} {reply.location}"))


def test_a_members_only_site_gives_a_guest_no_name_or_result(walked, host):
    assert "Ada" in names_in(walked.app.test_client().get("/games/hashi/boards/"))
    app = host(PRIVATE="true")
    guest = app.test_client()
    csrf = token_in(guest.get("/accounts/login/"))
    headers = {"X-CSRFToken": csrf, "X-Offline-Pass": "é", **BEARER}
    form = {field: values[0] for field, values in FIELDS.items()} | {"username": "Di"}
    del form["address"]  # nobody needs mail

    answered, named = set(), {}
    for rule in sorted(app.url_map.iter_rules(), key=lambda rule: "logout" in rule.endpoint):
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            reply = guest.open(walked.path(rule), method=method, headers=headers, data=form)
            assert reply.headers["X-Robots-Tag"] == "noindex, nofollow"
            if answer_in(reply) != SIGN_IN:
                answered.add(rule.endpoint)
            if names := names_in(reply):
                named[rule.endpoint] = " ".join(names)

    assert answered == FOR_MACHINES | WAYS_IN | WITH_OWN_NAME.keys()
    assert named == WITH_OWN_NAME


def test_a_members_offline_copy_has_no_name_and_its_passes_open_nothing_else(walked, host, clock):
    app = host(PRIVATE="true")
    member, worker = app.test_client(), app.test_client()
    member.set_cookie("session", walked.owner.client.get_cookie("session").value)
    assert "Ada" in member.get("/games/hashi/boards/").text
    script = member.get("/service-worker.js").text
    passes = json.loads(re.search(r"= (.*);\n", script)[1])["passes"]

    for address, shown in passes.items():
        with worker.get(address, headers={"X-Offline-Pass": shown}) as reply:
            assert reply.status_code == 200, address
            if "/static/" not in address:
                assert names_in(reply) == set(), address
                assert "outsider.js" not in reply.text
    assert worker.get_cookie("session") is None

    dailies = {"X-Offline-Pass": passes["/dailies/"]}
    assert answer_in(worker.get("/dailies/")) == SIGN_IN  # though the page is now cached
    assert answer_in(worker.get("/leaderboards/", headers=dailies)) == SIGN_IN
    clock.shift(24 * 3600)
    assert answer_in(worker.get("/dailies/", headers=dailies)) == SIGN_IN


def test_no_page_leads_outside_the_path_and_only_a_board_can_be_framed(walked, host):
    site = "http://localhost/puzzles"
    walked.app = app = host(SITE_URL=site)
    staff = app.test_client()
    cookie = walked.owner.client.get_cookie("session").value
    staff.set_cookie("session-puzzles", cookie, path="/puzzles/")

    seen, framed = set(), set()
    for name, rule in walked.routes().items():
        if name.startswith("GET"):
            reply = staff.get(f"/puzzles{walked.path(rule)}", headers=BEARER, buffered=True)
            assert answer_in(reply) != SIGN_IN, name
            found = [*ADDRESSES.findall(reply.text), reply.location or "/puzzles/"]
            seen |= {each.removeprefix("http://localhost") for each in found}
            if "frame-ancestors 'none'" not in reply.headers["Content-Security-Policy"]:
                framed.add(name)

    outside = {each for each in seen if each.startswith("/") and not each.startswith("/puzzles/")}
    assert outside == set()
    assert any("preview" in each for each in seen)
    assert framed == {"GET embed.board"}
