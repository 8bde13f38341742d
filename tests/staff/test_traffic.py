import re

import pytest
from sqlalchemy import event

from tests.support.databases import rows
from tests.support.servers import Client, eventually
from uo.models import DayCount, db
from uo.staff import traffic


def counts(app):
    return {row.part: (row.visits, row.refusals) for row in rows(app, DayCount)}


def test_today_counts_visits_solves_and_refusals(app, staff, ada, guest):
    for path in ("/games/hashi/", "/games/hashi/boards/", "/games/hashi/api/daily/", "/nowhere"):
        guest.get(path)
    guest.get("/games/hashi/", headers={"Purpose": "prefetch"})
    guest.get("/games/hashi/boards/", headers={"HX-Request": "true"})
    ada.solve()
    for _ in range(3):
        ada.post_result({})
    for _ in range(2):
        row = re.search('data-game="hashi".*?</tr>', staff.get("/admin/").text, re.DOTALL)[0]
        assert re.findall(r"<td>(\d+)", row) == ["2", "1", "3"]


def test_a_visit_costs_no_query_and_workers_add_up(make_app):
    statements = []
    for app in (make_app(), make_app()):
        guest = app.test_client()
        guest.get("/dailies/")
        guest.get("/games/hashi/api/daily/")
        with app.app_context():
            event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call))
        statements.clear()
        guest.get("/dailies/")
        guest.get("/games/hashi/api/daily/")
        assert statements == []
        app.extensions["uo.traffic"].write()
    assert counts(app) == {"dailies": (4, 0)}


def test_a_server_writes_by_itself_and_keeps_what_it_could_not(make_app, monkeypatch, caplog):
    monkeypatch.setattr(traffic, "WRITE_AFTER_SECONDS", 0.05)
    app = make_app(TESTING=False)
    with app.app_context():
        DayCount.__table__.drop(db.engine)
        app.test_client().get("/", environ_base={"SERVER_SOFTWARE": "gunicorn"})
        eventually(lambda: "could not be written" in caplog.text, "a failed write")
        DayCount.__table__.create(db.engine)
    assert eventually(lambda: counts(app), "the counts") == {"hub": (1, 0)}


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_worker_writes_as_it_stops(app, servers, database_url):
    server = servers.start(database_url, workers=1)
    assert Client(server).get("/games/hashi/").status_code == 200
    assert counts(app) == {}
    server.process.terminate()
    server.process.wait()
    assert counts(app) == {"hashi": (1, 0)}
