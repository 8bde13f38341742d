import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from tests.support.commands import failure_of, run
from tests.support.contents import assert_kept, contents, fill_empty_tables
from uo.db import migrating, schema
from uo.lib.refusal import Refusal
from uo.models import Base, db


def test_migrations_build_what_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


@pytest.mark.thorough(but=1)
def test_each_migration_keeps_every_row(new_site, database_kind):
    app = new_site(database_kind)
    before = {}
    for revision in migrating.revisions():
        with app.app_context(), schema.change() as connection:
            migrating.migrate_on(connection, revision)
        after = contents(app)
        assert_kept(before, after)
        # A backup of an older database takes just the tables that the models still name.
        assert set(after) <= set(Base.metadata.tables)
        fill_empty_tables(app)
        before = contents(app)


def test_a_change_that_fails_leaves_nothing_behind(new_site, database_kind):
    app = new_site(database_kind, migrating.revisions()[0])
    before = contents(app)

    def fail_at_the_end():
        with app.app_context(), schema.change() as connection:
            migrating.migrate_on(connection)
            raise Refusal

    with pytest.raises(Refusal):
        fail_at_the_end()

    assert contents(app) == before


def test_a_database_from_a_newer_version_is_left_alone_but_still_served(app, guest):
    with app.app_context(), db.engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    with app.app_context(), pytest.raises(Refusal, match="newer version"):
        migrating.migrate()
    assert "newer version" in failure_of(run(app, "daily", "show"))
    assert guest.get("/healthz").status_code == 200
