import json

import pytest
from sqlalchemy import event

from tests.support.commands import failure_of, run, success_of
from tests.support.contents import contents
from tests.support.databases import KEY
from tests.support.players import todays_name
from uo.catalog import GAMES
from uo.db import migrating
from uo.models import db
from uo.puzzles.sources import Source

OTHER_KEY = "another-key-entirely"


def failed_checks(app):
    result = run(app, "check", "--json")
    findings = json.loads(result.stdout)
    failed = {each["subject"]: each["detail"] for each in findings if not each["ok"]}
    assert bool(result.exit_code) == bool(failed)
    return failed


def test_check_makes_every_daily_and_stores_no_day_and_shows_no_secret(app, guest):
    report = success_of(run(app, "check")).stdout

    subjects = [line.split()[1] for line in report.splitlines()]
    dailies = [slug for slug, game in GAMES.items() if game.has_daily]
    assert subjects == ["settings", "database", "migrations", "key", *dailies]
    assert contents(app)["dailies"] == []
    assert KEY not in report
    assert todays_name(guest)["code"] not in report


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_check_names_each_fault(make_app, monkeypatch):
    def missing(_source, _name):
        raise FileNotFoundError("index.json")

    monkeypatch.setattr(Source, "make", missing)

    failed = failed_checks(make_app(SITE_URL="https://puzzles.example"))

    assert "UO_PROXY_HOPS" in failed["settings"]
    assert failed["hashi"] == failed["galaxies"] == "FileNotFoundError: index.json"


def test_a_database_that_needs_migrating_is_unfit(new_site, database_kind):
    for revision in (None, migrating.revisions()[0]):
        app = new_site(database_kind, revision)

        assert "uo db upgrade" in failed_checks(app)["migrations"]
        assert app.test_client().get("/healthz").status_code == 503
        success_of(run(app, "db", "upgrade"))
        assert app.test_client().get("/healthz").json == {"ok": True}


def test_a_server_with_another_key_is_unfit_until_that_key_is_accepted(make_app, guest):
    assert guest.get("/healthz").status_code == 200
    stored = todays_name(guest)
    changed = make_app(SECRET_KEY=OTHER_KEY)

    assert "uo key accept" in changed.test_client().get("/healthz").json["error"]
    assert failure_of(run(changed, "check")).endswith("failed: key.")
    success_of(run(changed, "key", "accept"))

    assert changed.test_client().get("/healthz").status_code == 200
    assert guest.get("/healthz").status_code == 503
    assert todays_name(changed.test_client()) == stored


def test_the_daily_api_asks_the_database_nothing_once_the_day_is_known(app, ada, guest):
    todays_name(guest)
    statements = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))

    assert todays_name(guest) == todays_name(ada)
    assert statements == []
