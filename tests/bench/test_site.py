import pytest
from sqlalchemy import func, select

from tests.support.commands import failure_of, run
from tests.support.results import derived_rows
from uo import daily
from uo.bench import population, routes, site, worker
from uo.bench.routes import Cost, Route
from uo.bench.scratch import scratch_site
from uo.models import Result, Streak, User, db
from uo.models.results import IS_SOLVE
from uo.puzzles import schedule
from uo.scoring import summaries


def shrink(monkeypatch):
    monkeypatch.setattr(population, "ORIGINALS", 10)
    monkeypatch.setattr(population, "DAYS", 21)


def streak_rows():
    figures = (column for column in Streak.__table__.c if column.name != "edition")
    return sorted(db.session.execute(select(*figures)))


def test_a_site_made_by_copying_is_what_a_rebuild_would_make(app, monkeypatch):
    shrink(monkeypatch)
    with app.app_context():
        built = population.build(30)

        [todays] = schedule.dailies_on(built.busy_game, daily.today())
        assert db.session.scalar(select(func.count(User.id))) == 30
        assert db.session.scalar(select(func.count()).where(Result.daily_id == todays.id)) == 6
        assert 270 <= db.session.scalar(select(func.count()).where(IS_SOLVE)) <= 330
        summaries.settle_absent(built.busy_game)
        kept = derived_rows(), streak_rows()
        summaries.rebuild()
        assert (derived_rows(), streak_rows()) == kept


@pytest.mark.thorough
def test_a_real_worker_answers_every_route_and_keeps_the_posts(monkeypatch):
    shrink(monkeypatch)
    monkeypatch.setattr(routes, "ROUNDS", 1)
    with scratch_site():
        built = population.build(30)
        main, before = routes.main_routes(built), db.session.scalar(select(func.max(Result.id)))
        with worker.running() as running:
            assert len(routes.measure(running, main, count=1)) == len(main)

        posted = db.session.scalars(select(Result).where(Result.id > before))
        assert [(each.timing, bool(each.daily_id)) for each in posted] == [("verified", True)] * 2


def test_a_scratch_database_on_postgres_is_dropped(postgres):
    with scratch_site(postgres.url.render_as_string(hide_password=False)):
        name = db.engine.url.database

    with postgres.engine.connect() as connection:
        assert name != postgres.url.database
        assert name not in connection.exec_driver_sql("SELECT datname FROM pg_database").scalars()


def test_a_route_misses_its_target_by_its_cost_or_by_its_growth():
    def measured(*costs):
        return site.Measured("", [Route("", 12, iter([]))] * 3, [Cost(1, c) for c in costs], 0)

    _, *rows = site.compared(measured(12, 13, 9), measured(6, 13, 4))
    assert [row[-1] for row in rows] == ["12, met", "12, missed", "12, missed"]


def test_an_address_that_is_not_of_postgres_is_refused(app):
    assert "postgresql://" in failure_of(run(app, "bench", "site", "--postgres", "sqlite:///uo"))


def test_a_server_that_will_not_make_a_database_is_reported_in_one_line(app, postgres):
    address = postgres.url.set(database="uo_no_such_database").render_as_string(hide_password=False)
    result = run(app, "bench", "site", "--postgres", address)
    assert result.exit_code == 1
    assert "--postgres did not run `CREATE DATABASE" in result.stderr.splitlines()[-1]
