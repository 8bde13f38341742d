"""A full disk and a read-only folder, under SQLite and under commands."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.support.commands import failure_of, run, success_of
from tests.support.contents import fill_empty_tables
from tests.support.databases import KEY, migrated
from tests.support.disks import heeding_permissions, read_only, room_for_only
from tests.support.paths import ROOT
from tests.support.players import solve_of, todays_name
from tests.support.servers import PATIENCE_SECONDS, Client
from uo.models import db


@pytest.fixture
def database_url(tmp_path):
    """A database in a folder of its own, which a test may make read-only."""
    (tmp_path / "data").mkdir()
    return migrated(f"sqlite:///{tmp_path}/data/uo.sqlite3")


@pytest.fixture
def database_file(database_url):
    return Path(make_url(database_url).database)


@pytest.fixture
def uo(database_url):
    def run_alone(*arguments):
        return subprocess.run(
            [*heeding_permissions(), sys.executable, "-m", "uo", *arguments],
            cwd=ROOT,
            env=os.environ | {"UO_DATABASE_URL": database_url, "UO_SECRET_KEY": KEY},
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )

    return run_alone


def test_a_full_disk_fails_both_checks_until_there_is_room(app, ada, database_file):
    solve = solve_of(app, "hashi", todays_name(ada))
    log = Path(f"{database_file}-wal")

    with room_for_only(log.stat().st_size):
        refused, health, check = ada.post_result(solve), ada.get("/healthz"), run(app, "check")

    assert refused.status_code == health.status_code == 503
    assert "Free some space" in health.json["error"]
    assert str(database_file.parent) not in health.text
    assert failure_of(check).endswith("failed: database.")
    assert "Free some space" in check.stdout
    assert ada.get("/healthz").status_code == ada.post_result(solve).status_code == 200


def test_a_read_only_folder_fails_the_check_and_will_not_serve(uo, database_file):
    folder = database_file.parent
    with read_only(folder, *folder.iterdir()):
        check, serve = uo("check"), uo("serve", "--port=0")

    assert check.returncode == serve.returncode == 1
    assert "folder: Permission denied. Let this user write there" in check.stdout
    [line] = serve.stderr.splitlines()
    assert f"Cannot write {database_file}.lock: Permission denied. Let this user" in line


def test_a_server_is_unfit_while_its_file_is_read_only_and_then_recovers(
    servers, app, ada, database_url, database_file
):
    solve = solve_of(app, "hashi", todays_name(ada))
    servers.launcher = heeding_permissions()
    server = servers.start(database_url, workers=1)
    client = Client.of(ada, server)
    assert server.port

    with read_only(database_file):
        refused, health = client.post_result(solve), client.get("/healthz")

    assert refused.status_code == health.status_code == 503
    assert "read-only" in health.json["error"]
    assert client.post_result(solve).status_code == client.get("/healthz").status_code == 200


def test_the_health_check_does_not_wait_for_a_writer(app, guest):
    guest.get("/healthz")
    with app.app_context():
        engine = db.engine

    with engine.connect() as writer:
        writer.exec_driver_sql("BEGIN IMMEDIATE")
        assert guest.get("/healthz").json == {"ok": True}


def test_a_backup_with_no_room_says_so_and_keeps_the_last_one(app, tmp_path):
    fill_empty_tables(app)
    (tmp_path / "vault").mkdir()
    file = tmp_path / "vault" / "uo.jsonl.gz"
    success_of(run(app, "backup", file))
    last = file.read_bytes()

    with room_for_only(len(last) // 2):
        result = run(app, "backup", file, "--force")

    assert f"Cannot write the backup to {file}: " in failure_of(result)
    assert "Free some space" in failure_of(result)
    assert {each: each.read_bytes() for each in file.parent.iterdir()} == {file: last}


def test_an_export_with_no_room_says_so(app, tmp_path):
    with room_for_only(1000):
        result = run(app, "export-static", tmp_path / "site")

    assert f"Cannot write the site to {tmp_path}/site: " in failure_of(result)
