import pytest

from tests.support.cluster import private_cluster
from tests.support.databases import configured_app
from uo.db import migrating, schema
from uo.models import db


@pytest.fixture
def new_site(request, clock):
    """Make an app on a database of its own, which is empty or at the revision given."""
    made = []

    def make(kind, revision=None, **overrides):
        server = request.getfixturevalue(kind)
        url = server.create_empty()
        app = configured_app(url, **overrides)
        made.append((server, url, app))
        if revision:
            with app.app_context(), schema.change() as connection:
                migrating.migrate_on(connection, revision)
        return app

    yield make
    for server, url, app in made:
        with app.app_context():
            db.engine.dispose()
        server.drop(url)


@pytest.fixture
def other_kind(database_kind):
    return "postgres" if database_kind == "sqlite" else "sqlite"


@pytest.fixture(scope="session")
def cluster():
    """A Postgres that tests may stop and alter. One that needs it running starts it."""
    with private_cluster() as private:
        yield private
