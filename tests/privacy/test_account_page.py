"""A player's own page: password, hiding, download and deletion."""

import pytest
from sqlalchemy import select

from tests.support.contents import contents, fill_empty_tables
from tests.support.databases import count
from tests.support.players import PASSWORD, Player, submit
from uo.models import Base, MoveLog, User, db

SESSION = "/accounts/api/session/"
BOARD = "/games/hashi/boards/"


def test_the_page_shows_streaks(ada):
    assert "to start a streak" in ada.get("/accounts/").text
    ada.solve()
    page = ada.get("/accounts/").text
    assert "<strong>1</strong>day streak" in page
    assert "/games/hashi/stats/" in page


def test_a_new_password_ends_other_sessions_and_keeps_this_one(app, ada, guest):
    elsewhere = Player.sign_in(app, "Ada")

    ada.post("/accounts/password/", data={"password": PASSWORD, "new_password": "battery staple"})

    assert "Your password is changed" in ada.get("/accounts/").text
    assert elsewhere.get(SESSION).status_code == 401
    assert submit(guest, "/accounts/login/", username="Ada", password=PASSWORD).status_code == 400
    assert submit(guest, "/accounts/login/", username="Ada", password="battery staple").location


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_wrong_or_short_password_changes_nothing(app, ada):
    cases = [
        ("password", {"password": "wrong", "new_password": "battery staple"}, "not your current"),
        ("password", {"password": PASSWORD, "new_password": "short"}, "8 to 200"),
        ("delete", {"password": "wrong"}, "not your current"),
    ]
    for view, fields, cause in cases:
        reply = ada.post(f"/accounts/{view}/", data=fields)
        assert (reply.status_code, cause in reply.text) == (400, True)
    assert Player.sign_in(app, "Ada").id == ada.id


def test_hiding_takes_a_player_off_the_boards_until_shown_again(ada, guest):
    ada.solve()

    ada.post("/accounts/hiding/", data={"hidden": "on"})
    assert "Ada" not in guest.get(BOARD).text
    ada.post("/accounts/hiding/")
    assert "Ada" in guest.get(BOARD).text


def test_the_download_has_ones_own_results_and_no_secret(ada, bo):
    ada.solve(seconds=95)
    bo.solve()

    reply = ada.get("/accounts/data/")

    assert reply.headers["Content-Disposition"].startswith("attachment")
    data = reply.json
    [result] = data["results"]
    assert data["account"]["name"] == "Ada"
    assert result.items() >= {"game": "hashi", "day": "2026-12-25", "seconds": 95}.items()
    assert result["moves"][-1][0] == 95_000
    assert data["games"][0].items() >= {"game": "hashi", "solved": 1, "streak": 1}.items()
    assert "pbkdf2" not in reply.text
    assert "token" not in reply.text


def test_deletion_leaves_no_row_about_the_player_and_moves_others_up(app, ada, bo):
    ada.solve(seconds=60)
    assert bo.solve(seconds=90)["rank"] == 2

    reply = ada.post("/accounts/delete/", data={"password": PASSWORD})

    assert "Your account is deleted" in reply.text
    assert ada.get(SESSION).status_code == 401
    assert bo.solve().items() >= {"rank": 1, "field": 1}.items()
    assert count(app, MoveLog) == 1
    with app.app_context():
        for table in Base.metadata.tables.values():
            for key in table.foreign_keys:
                if key.target_fullname == "users.id":
                    assert ada.id not in db.session.scalars(select(key.parent)).all()
    assert Player.sign_up(app, "Ada").id != ada.id


def test_deletion_reaches_every_table_that_names_a_player(app):
    def naming_the_first():
        rows = contents(app)
        return {
            table.name
            for table in Base.metadata.tables.values()
            for key in table.foreign_keys
            if key.target_fullname == "users.id"
            and any(row[key.parent.name] == 1 for row in rows[table.name])
        }

    fill_empty_tables(app)
    assert naming_the_first() >= {"email_addresses", "identities", "sessions", "slips"}
    with app.app_context():
        db.session.delete(db.session.get(User, 1))
        db.session.commit()
    assert naming_the_first() == set()
