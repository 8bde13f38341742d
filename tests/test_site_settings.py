from sqlalchemy import event

from uo import site_settings
from uo.models import db


def store(app, **values):
    with app.app_context():
        site_settings.put(values)
        db.session.commit()
        return site_settings.revision()


def seen_by(app):
    with app.app_context():
        site_settings.catch_up()
        return site_settings.get("motto", "none"), site_settings.revision()


def test_another_worker_hears_of_a_change_once_its_copy_is_old(app, make_app, monkeypatch):
    other = make_app()
    assert seen_by(other) == ("none", "")
    first = store(app, motto="Think 🧩")
    assert seen_by(other) == ("none", "")

    other = make_app()
    monkeypatch.setattr(site_settings, "KEPT_SECONDS", 0)
    assert seen_by(other) == ("Think 🧩", first)
    second = store(app, motto=["Think", 2])
    assert seen_by(other) == (["Think", 2], second)
    assert second != first
    store(app, motto=None)
    assert seen_by(other) == ("none", "")


def test_looking_for_a_change_is_one_statement_that_fetches_no_value(app, monkeypatch):
    monkeypatch.setattr(site_settings, "KEPT_SECONDS", 0)
    store(app, motto="Think")
    statements = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    seen_by(app)
    assert ["value" in statement for statement in statements] == [False]


def test_a_change_that_is_rolled_back_is_forgotten(app):
    with app.app_context():
        site_settings.put({"motto": "Think"})
        db.session.rollback()
    assert seen_by(app) == ("none", "")


def test_a_request_sees_one_revision_throughout(app):
    with app.app_context():
        site_settings.catch_up()
        store(app, motto="Think")
        assert site_settings.get("motto") is None
