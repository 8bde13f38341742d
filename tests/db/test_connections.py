"""The database's URL, and the kinds of Postgres that an operator may point it at."""

import uuid

import pytest
from sqlalchemy import NullPool, create_engine, make_url, text

from tests.support.commands import failure_of, run, success_of
from tests.support.contents import AWKWARD_TEXT, contents, fill_empty_tables
from tests.support.pgbouncer import pgbouncer
from tests.support.players import Player, solve_of, todays_name
from uo.models import db


def test_an_option_in_the_url_wins_over_the_default(make_app, database_url, database_kind):
    def seconds_with(**options):
        url = make_url(database_url).update_query_dict(options).render_as_string(False)
        with make_app(DATABASE_URL=url).app_context(), db.engine.connect() as connection:
            if database_kind == "sqlite":
                return connection.scalar(text("PRAGMA busy_timeout")) // 1000
            driver = connection.connection.driver_connection
            return int(driver.info.get_parameters()["connect_timeout"])

    option, default = ("timeout", 20) if database_kind == "sqlite" else ("connect_timeout", 5)
    assert (seconds_with(), seconds_with(**{option: "30"})) == (default, 30)


class TestOnAClusterOfItsOwn:
    @pytest.fixture
    def encoding(self):
        return "UTF8"

    @pytest.fixture
    def administer(self, cluster):
        if not cluster.is_running:
            cluster.start()
        url = make_url(cluster.url).set(drivername="postgresql+psycopg")
        engine = create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool)
        with engine.connect() as connection:
            yield connection.exec_driver_sql

    @pytest.fixture
    def name(self):
        return f"uo_{uuid.uuid4().hex}"

    @pytest.fixture
    def database_url(self, cluster, administer, name, encoding):
        administer(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}' LOCALE 'C'")
        return make_url(cluster.url).set(database=name).render_as_string()

    @pytest.fixture
    def app(self, make_app):
        app = make_app()
        success_of(run(app, "db", "upgrade"))
        return app

    @pytest.mark.parametrize("first", ["post", "health"])
    def test_read_only_is_503_and_the_next_request_has_a_new_connection(
        self, app, ada, administer, name, first
    ):
        solve = solve_of(app, "hashi", todays_name(ada))
        requests = {"post": lambda: ada.post_result(solve), "health": lambda: ada.get("/healthz")}
        administer(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        with app.app_context():
            db.engine.dispose()
        assert "read-only. Point UO_DATABASE_URL" in run(app, "check").stdout
        assert "Point UO_DATABASE_URL" in failure_of(run(app, "key", "accept"))
        assert ada.get("/dailies/api/log/").status_code == 200

        refused = requests[first]()
        administer(f"ALTER DATABASE {name} RESET ALL")  # which only new connections see

        assert refused.status_code == 503
        assert [each().status_code for each in requests.values()] == [200, 200]

    def test_a_server_that_can_write_no_more_fails_both_checks(self, app, administer, name):
        administer(f"ALTER DATABASE {name} SET temp_file_limit = 0")

        health = app.test_client().get("/healthz")

        assert (health.status_code, "Free some space" in health.json["error"]) == (503, True)
        assert failure_of(run(app, "check")).endswith("failed: database.")

    @pytest.mark.parametrize("encoding", ["SQL_ASCII"])
    def test_sql_ascii_holds_any_text(self, app):
        assert "ok  database" in run(app, "check").stdout
        fill_empty_tables(app)

        assert contents(app)["leagues"][0]["name"] == f"{AWKWARD_TEXT}1"

    @pytest.mark.parametrize("encoding", ["SQL_ASCII"])
    def test_sql_ascii_takes_a_solve(self, ada):
        assert ada.solve()["daily"]

    @pytest.mark.parametrize("encoding", ["LATIN1"])
    def test_a_narrow_encoding_fails_the_check_and_can_be_backed_up(self, app):
        assert "encoding is LATIN1" in run(app, "check").stdout
        success_of(run(app, "backup", "-"))

    def test_the_site_and_its_commands_work_through_pgbouncer(
        self, cluster, make_app, database_url
    ):
        with pgbouncer(cluster, pool_size=2) as port:
            url = make_url(database_url).set(port=port).render_as_string()
            apps = [make_app(DATABASE_URL=url) for _ in range(2)]
            success_of(run(apps[0], "db", "upgrade"))

            # Two servers take turns on one connection, often enough for a driver to prepare.
            for app in apps * 8:
                with app.app_context():
                    db.session.execute(text("SELECT count(*) FROM users"))
                    db.session.commit()
            players = [Player.sign_up(app, f"P{number}") for number, app in enumerate(apps)]
            assert [player.solve()["field"] for player in players] == [1, 2]
            assert players[0].get("/healthz").json == {"ok": True}

            before = contents(apps[0])
            backup = success_of(run(apps[0], "backup", "-")).stdout_bytes
            success_of(run(apps[1], "restore", "-", "--replace", stdin=backup))
            assert contents(apps[0]) == before
