"""What holds on every route: headers, cookies, CSRF, the size of requests, and a discreet log."""

import json
import re

import pytest

from tests.support.databases import KEY
from tests.support.paths import ROOT
from tests.support.players import PASSWORD, submit, todays_name, token_in
from tests.support.tokenless import needs_no_token
from uo.web.reading import DEEPEST_JSON
from uo.web.security import HEADERS, LARGEST_BODY

FROM_A_PROXY = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "puzzles.example"}
SOLVE = "/games/hashi/api/solve/"


@pytest.fixture
def database_kind():
    return "sqlite"


def test_pages_replies_and_errors_all_carry_the_headers(guest):
    lost_file = "/static/0123456789ab/nothing.js"
    for path in ("/", "/healthz", "/games/hashi/api/daily/", "/nowhere", "/dailies", lost_file):
        headers = guest.get(path).headers

        assert {name: headers[name] for name in HEADERS} == HEADERS
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert "Strict-Transport-Security" not in headers


def test_a_static_file_keeps_the_policy_and_stays_cached_when_the_cookie_changes(ada):
    script = re.search(r'src="(/static/[^"]+)"', ada.client.get("/").text)[1]
    headers = ada.client.get(script).headers

    assert headers["Content-Security-Policy"] == HEADERS["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Vary"] == "Accept-Encoding"


def test_no_template_needs_what_the_policy_forbids():
    inline = re.compile(r'<style|\sstyle=|\s(hx-)?on[a-z:-]+=|<script(?![^>]*(src=|json"))')
    templates = list((ROOT / "uo" / "templates").rglob("*.html"))

    assert templates
    assert [each.name for each in templates if inline.search(each.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("settings", "is_secure"),
    [({}, False), ({"PROXY_HOPS": "1"}, True), ({"SITE_URL": "https://puzzles.example"}, True)],
)
def test_behind_https_the_cookie_is_secure_and_hsts_is_sent(make_app, settings, is_secure):
    reply = make_app(**settings).test_client().get("/accounts/login/", headers=FROM_A_PROXY)

    flags = set(reply.headers["Set-Cookie"].split("; "))
    assert {"HttpOnly", "SameSite=Lax"} < flags
    assert ("Secure" in flags) == ("Strict-Transport-Security" in reply.headers) == is_secure


def test_a_form_works_through_a_proxy_and_not_from_another_site(make_app):
    client = make_app(PROXY_HOPS="1").test_client(use_cookies=False)
    page = client.get("/accounts/signup/", headers=FROM_A_PROXY)
    form = {"username": "Ada", "password": PASSWORD, "csrf_token": token_in(page)}
    headers = FROM_A_PROXY | {"Cookie": page.headers["Set-Cookie"].partition(";")[0]}

    for site, status in (
        ("other.example", 400),
        ("[", 400),
        ("a:b", 400),
        ("puzzles.example", 302),
    ):
        referred = headers | {"Referer": f"https://{site}/accounts/signup/"}
        assert client.post("/accounts/signup/", data=form, headers=referred).status_code == status


def test_of_proxies_that_append_the_scheme_and_host_the_outermost_is_believed(make_app):
    headers = {
        "X-Forwarded-Proto": "http, https, http",
        "X-Forwarded-Host": "claimed.example, puzzles.example, inner.example",
    }
    reply = make_app(PROXY_HOPS="2").test_client().get("/dailies", headers=headers)

    assert reply.location == "https://puzzles.example/dailies/"


@pytest.mark.parametrize("scheme", ["http://[", "ws", "a b"])
def test_a_proxy_that_forwards_no_web_scheme_is_told_so(make_app, scheme):
    reply = make_app(PROXY_HOPS="1").test_client().get("/", headers={"X-Forwarded-Proto": scheme})

    assert (reply.status_code, "malformed scheme" in reply.text) == (400, True)


def test_every_change_needs_this_sessions_token(app, ada, bo):
    changes = [
        (method, re.sub(r"<(?:any\((\w+))?[^>]+>", lambda part: part[1] or "1", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"GET", "HEAD", "OPTIONS"}
        if not needs_no_token(rule)
    ]

    assert ("POST", SOLVE) in changes
    for method, path in changes:
        for headers in ({}, {"X-CSRFToken": bo.token}):
            reply = ada.client.open(path, method=method, headers=headers)
            assert (path, reply.status_code, "CSRF" in reply.text) == (path, 400, True)


def test_a_body_over_the_limit_is_refused_by_its_size(ada):
    as_json = ada.post(SOLVE, data=b" " * (LARGEST_BODY + 1))
    as_form = ada.post("/accounts/login/", data={"username": "a" * LARGEST_BODY})
    in_chunks = ada.client.post(
        SOLVE,
        data=b" " * (LARGEST_BODY + 1),
        headers={"X-CSRFToken": ada.token, "Transfer-Encoding": "chunked"},
        environ_overrides={"wsgi.input_terminated": True},  # as gunicorn sets it
    )

    for reply in (as_json, as_form, in_chunks):
        assert reply.status_code == 413
        assert "512 kB" in reply.text


def test_nesting_is_limited_and_brackets_in_text_are_not_nesting(ada):
    start = json.dumps(todays_name(ada) | {"seconds": 60, "note": '\\"[{' * 50})[:-1]

    def error_at(depth):
        answer = "[" * (depth - 1) + "]" * (depth - 1)
        return ada.post(SOLVE, data=f'{start}, "answer": {answer}}}').json["error"]

    assert "breaks a rule" in error_at(DEEPEST_JSON)
    assert f"{DEEPEST_JSON} levels" in error_at(DEEPEST_JSON + 1) == error_at(100_000)


def test_a_long_run_of_accents_is_refused_before_it_is_normalised(ada, guest):
    accents = "a" + "\u0301" * 35_000 + "\u0316" * 35_000
    for form in ("signup", "login"):
        for name, password in ((accents, PASSWORD), ("Ada", accents)):
            reply = submit(guest, f"/accounts/{form}/", username=name, password=password)
            assert reply.status_code == 400


def test_the_log_says_what_failed_and_where_and_holds_no_secret(make_app, caplog):
    app = make_app(LOG_LEVEL="debug", PROPAGATE_EXCEPTIONS=False)

    @app.get("/reset/<token>/")
    def faulty(token):
        raise LookupError(token, KEY)

    client = app.test_client()
    submit(client, "/accounts/signup/", username="Ada", password=PASSWORD)
    assert client.get("/reset/SECRET/?code=SECRET").status_code == 500
    client.get("/mistyped/SECRET/")

    assert "POST /accounts/signup/ 302" in caplog.text
    assert re.search(r"GET /reset/<token>/ 500 \d+ ms player 1\n", caplog.text)
    assert re.search(r"in faulty\n.*\nLookupError\n", caplog.text, re.DOTALL)
    assert [secret for secret in ("SECRET", KEY, PASSWORD, "Ada") if secret in caplog.text] == []
