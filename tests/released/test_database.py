"""The release's database and its backup open whole."""

import pytest

from tests.released.figures import figures_in
from tests.support.commands import run, success_of
from tests.support.contents import contents
from tests.support.players import Player, submit
from tests.support.released import STORED, load_database, released
from uo.accounts import stored_sessions, users
from uo.models import db


def assert_whole(before, after):
    """Every table has just the rows that it had, with each of their columns."""
    for name, rows in before.items():
        assert rows, f"The release left nothing in {name}"
        assert [{column: row[column] for column in rows[0]} for row in after[name]] == rows, name


def in_todays_words(figures):
    """The release said "not solved" in a league, and left clean solves out of chess's solved."""
    worded = [figure.replace("not solved", "no place") for figure in figures]
    tiles = dict(figure.split(" ", 1) for figure in figures)
    if "recovered" in tiles:
        worded.remove(f"recovered {tiles['recovered']}")
        clean = worded.pop(worded.index(f"clean {tiles['clean']}"))
        worded.insert(1, f"solved {int(tiles['clean']) + int(tiles['recovered'])}")
        worded.insert(3, clean)
    return worded


def client_of(app, name):
    client = app.test_client()
    client.set_cookie("session", released("cookies")[name])
    return client


@pytest.fixture
def app(new_site, database_kind):
    """Today's code on the release's database, which it has yet to migrate."""
    app = new_site(database_kind)
    load_database(app, database_kind)
    return app


def test_every_row_and_column_survives_migration(app):
    before = contents(app)
    success_of(run(app, "db", "upgrade"))
    assert len(before) == 22
    assert_whole(before, contents(app))


def test_the_backup_restores_all_that_the_database_held(app, new_site, database_kind):
    restored = new_site(database_kind)
    success_of(run(restored, "restore", STORED / "backup.jsonl.gz"))
    assert_whole(contents(app), contents(restored))


def test_players_find_their_figures_and_play_on(app):
    success_of(run(app, "db", "upgrade"))
    ada, shown = client_of(app, "Ada"), released("figures")

    assert len(shown) > 30
    for path, figures in shown.items():
        assert figures_in(ada.get(path).text) == in_todays_words(figures), path
    assert client_of(app, "Zoë").get("/admin/").status_code == 200
    assert ada.get("/admin/").status_code == 403
    assert ada.get("/games/hashi/replay/1/").status_code == 200

    bo = Player.sign_in(app, "Bo")
    assert (bo.solve()["first"], bo.solve()["streak"]) == (False, 7)
    assert bo.solve("galaxies")["rank"] == 1
    assert Player.sign_up(app, "Cy").id == 4


def test_a_released_cookie_is_listed_and_can_be_ended_for_good(app):
    success_of(run(app, "db", "upgrade"))
    leaver, unseen = list(released("cookies"))[:2]

    browser = client_of(app, leaver)
    assert browser.get("/accounts/sessions/").text.count("This one") == 1
    assert client_of(app, leaver).get("/accounts/sessions/").text.count('id="device-') == 1
    submit(browser, "/accounts/logout/", page="/accounts/")
    assert client_of(app, leaver).get("/accounts/api/session/").status_code == 401

    with app.app_context():
        stored_sessions.end_all(users.find_user(unseen))
        db.session.commit()
    assert client_of(app, unseen).get("/accounts/api/session/").status_code == 401
