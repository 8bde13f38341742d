import gc
import os
from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.databases import Postgres, Sqlite, configured_app
from tests.support.players import Player
from tests.support.tools import lacking
from uo import site_settings
from uo.models import db

pytest_plugins = [
    "tests.support.brief",
    "tests.support.browser",
    "tests.support.new_site",
    "tests.support.outside",
    "tests.support.servers",
    "tests.support.skips",
]

FRIDAY_NOON = datetime(2026, 12, 25, 18, tzinfo=UTC)  # in Chicago, the site's zone


def pytest_collection_finish():
    """Spare the collector from walking every imported module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _no_settings_from_the_shell(monkeypatch):
    for name in list(os.environ):
        if name.startswith("UO_") and not name.startswith("UO_TEST_"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _no_look_at_site_settings_mid_test(monkeypatch):
    """On a slow machine, one would fall among the statements that a test is counting."""
    monkeypatch.setattr(site_settings, "KEPT_SECONDS", 3600)


@pytest.fixture
def clock():
    """The server's clock, which runs on from noon on Friday 25 December 2026."""
    with time_machine.travel(FRIDAY_NOON) as traveller:
        yield traveller


@pytest.fixture(scope="session")
def sqlite(tmp_path_factory):
    return Sqlite(tmp_path_factory.mktemp("sqlite"))


@pytest.fixture(scope="session")
def postgres():
    url = os.environ.get("UO_TEST_POSTGRES_URL") or lacking("Postgres: set UO_TEST_POSTGRES_URL")
    server = Postgres(url)
    yield server
    server.drop(server.template)


@pytest.fixture(params=["sqlite", "postgres"])
def database_kind(request):
    """Every test of the site runs on both. Override this in a module to run on one."""
    return request.param


@pytest.fixture
def database_url(request, database_kind):
    """A migrated database with nothing in it."""
    server = request.getfixturevalue(database_kind)
    url = server.create()
    yield url
    server.drop(url)


@pytest.fixture
def make_app(database_url, clock):
    """Start another server on the test's database, with any settings changed."""
    apps = []

    def make(**overrides):
        apps.append(configured_app(database_url, **overrides))
        return apps[-1]

    yield make
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def guest(app):
    return app.test_client()


@pytest.fixture
def ada(app):
    return Player.sign_up(app, "Ada")


@pytest.fixture
def bo(app):
    return Player.sign_up(app, "Bo")
