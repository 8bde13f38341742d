"""How the site and its commands fail when their surroundings are at fault."""

import socket
from urllib.parse import parse_qs, urlsplit

import pytest
from click.testing import CliRunner
from sqlalchemy import QueuePool
from werkzeug.test import create_environ, run_wsgi_app

from tests.support.commands import failure_of, run
from tests.support.databases import configured_app
from tests.support.forms import form_in
from uo.cli import main
from uo.models import db


@pytest.fixture
def database_kind():
    return "sqlite"


def with_one_connection(app):
    with app.app_context():
        engine = db.engine
    engine.dispose()
    engine.pool = QueuePool(engine.pool._creator, pool_size=1, max_overflow=0, timeout=0.01)
    return engine


def test_with_every_connection_in_use_a_request_is_told_to_try_again(app, ada):
    with with_one_connection(app).connect():
        replies = [ada.get(path) for path in ("/dailies/", "/dailies/api/log/", "/healthz")]

    assert {(each.status_code, each.headers["Retry-After"]) for each in replies} == {(503, "5")}
    assert ada.get("/dailies/").status_code == 200


@pytest.mark.parametrize("spoiled", [{}, {"csrf_token": "stale"}])
def test_a_form_sent_while_the_database_is_busy_comes_back_as_typed(app, ada, spoiled):
    form = form_in(ada.get("/leagues/"), "/leagues/")
    engine = with_one_connection(app)

    with engine.connect():
        onward = form.send(ada.client, name="Elevenses", **spoiled).location
        assert ada.get(onward).status_code == 503

    again = form_in(ada.get(onward), "/leagues/")
    assert (again.fields["name"], "back in a moment" in again.notice) == ("Elevenses", True)


def test_a_swap_that_needs_an_account_comes_back_only_to_a_page_of_this_site(guest):
    def onward_from(page):
        reply = guest.get("/leagues/1/", headers={"HX-Request": "true", "HX-Current-URL": page})
        assert reply.status_code == 401
        return parse_qs(urlsplit(reply.headers["HX-Redirect"]).query).get("next")

    assert onward_from("http://localhost/dailies/?done=1#top") == ["/dailies/?done=1"]
    assert [onward_from(page) for page in ("//[", "http://[", "http://a//b", "")] == [None] * 4


def test_an_address_that_cannot_be_read_is_refused(make_app):
    app = make_app(PROXY_HOPS="1")

    def status_with(**environ):
        _, status, _ = run_wsgi_app(app, create_environ("/admin/") | environ, buffered=True)
        return int(status[:3])

    assert status_with(QUERY_STRING="q=caf\xe9") == 400
    for host in ("x" * 64, "xn--"):
        assert status_with(HTTP_HOST=host) == status_with(HTTP_X_FORWARDED_HOST=host) == 400
    for host in ("[::1]:8000", "puzzles.xn--p1ai:8000"):
        assert status_with(HTTP_HOST=host, QUERY_STRING="q=caf\xc3\xa9") == 302


def test_an_error_keeps_the_headers_that_a_client_needs(guest):
    assert "POST" in guest.get("/games/hashi/api/solve/").headers["Allow"]
    assert "HX-Request" in guest.get("/nowhere").vary


@pytest.mark.parametrize("line", ["db upgrade", "daily show", "backup -", "serve --port 0"])
def test_a_file_that_is_no_database_is_one_line(tmp_path, line):
    (tmp_path / "site").write_text("Dear diary, " * 100)
    app = configured_app(f"sqlite:///{tmp_path}/site")

    assert "not a database" in failure_of(run(app, *line.split()))


@pytest.mark.parametrize("line", ["puzzle frob", "db upgrade --frob", "--frob", "frob"])
def test_a_mistyped_command_is_one_line(monkeypatch, tmp_path, line):
    monkeypatch.setenv("UO_DATA_DIR", str(tmp_path))

    assert "frob" in failure_of(CliRunner().invoke(main, line.split()))


def test_a_port_in_use_is_one_line(app):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in failure_of(run(app, "serve", "--port", taken.getsockname()[1]))


def test_another_programs_cookies_on_the_same_host_are_ignored(app):
    client = app.test_client(use_cookies=False)
    cookies = "session=x; remember_token=1|é".encode().decode("latin-1")

    assert client.get("/dailies/", headers={"Cookie": cookies}).status_code == 200
