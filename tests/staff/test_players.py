import re

from tests.support.commands import failure_of, run, success_of
from tests.support.contents import contents
from tests.support.players import PASSWORD, Player
from tests.support.results import new_user
from uo.models import db

BOARD = "/games/hashi/boards/"


def change(by, player, what, **form):
    return by.post(f"/admin/players/{player.id}/{what}/", data=form)


def found(staff, **query):
    return re.findall("<bdi>(.*?)</bdi>", staff.get("/admin/players/", query_string=query).text)


def test_nobody_else_gets_in_by_any_route(app, staff, ada, guest):
    before = contents(app)
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/admin/")]
    assert rules
    for rule in rules:
        path = re.sub("<.*?>", "1", re.sub("<any.*?>", "strike", rule.rule))
        if "GET" in rule.methods:
            assert guest.get(path).location.startswith("/accounts/login/")
            assert ada.get(path).status_code == 403
            is_missing = path in ("/admin/sealed/1/", "/admin/specials/1/")  # none was made
            assert staff.get(path).status_code == (404 if is_missing else 200)
        else:
            assert guest.post(path).status_code == staff.client.post(path).status_code == 400
            assert ada.post(path, data={"on": 1}).status_code == 403
    assert contents(app) | {"day_counts": []} == before
    assert "/admin/" in staff.get("/accounts/").text
    assert "/admin/" not in ada.get("/accounts/").text


def test_a_search_is_plain_text(app, staff):
    with app.app_context():
        for name in ("ann", "100% <b>", "a_b", "axb", *(f"joanna {n}" for n in range(30))):
            new_user(name)
        db.session.commit()
    assert found(staff, q="%") == found(staff, q="<B>") == ["100% &lt;b&gt;"]
    assert found(staff, q="A_B") == ["a_b"]
    assert found(staff, q="\0") == found(staff, q="' OR 1=1 --") == found(staff, q="\\") == []
    first, second = found(staff, q=" ANN "), found(staff, q="ann", page=2)
    assert (first[0], len(first), len({*first, *second})) == ("ann", 25, 31)
    assert found(staff, group="staff") == ["Sam"]
    assert staff.get(f"/admin/players/{2**40}/").status_code == 404


def test_renaming_and_suspending_reach_the_boards_and_the_log(app, staff, ada, guest):
    ada.solve()
    taken = change(staff, ada, "name", name="SAM")
    assert (taken.status_code, "is taken" in taken.text) == (400, True)
    assert change(staff, ada, "name", name="\0").status_code == 400
    change(staff, ada, "name", name="Lovelace")
    assert Player.sign_in(app, "lovelace").id == ada.id
    assert "Lovelace" in guest.get(BOARD).text

    change(staff, ada, "suspension", on=1)
    assert "Lovelace" not in guest.get(BOARD).text
    assert ada.get("/accounts/api/session/").status_code == 401
    assert change(staff, ada, "staff", on=1).status_code == 400
    change(staff, ada, "suspension")
    assert "Lovelace" in guest.get(BOARD).text

    ada = Player.sign_in(app, "Lovelace")
    done = [entry["what"] for entry in ada.get("/accounts/data/").json["staff_log"]]
    assert done == ["Renamed from “Ada” to “Lovelace”", "Suspended", "Suspension lifted"]
    ada.post("/accounts/delete/", data={"password": PASSWORD})
    assert "Lovelace" not in str(contents(app))


def test_the_last_member_of_staff_stays(staff, ada):
    assert "only member of staff" in change(staff, staff, "staff").text
    assert "cannot be suspended" in change(staff, staff, "suspension", on=1).text
    leaving = staff.post("/accounts/delete/", data={"password": PASSWORD})
    assert "only member of staff" in leaving.text

    change(staff, ada, "staff", on=1)
    assert change(staff, staff, "staff").location == "/accounts/"
    assert staff.get("/admin/").status_code == 403
    staff.post("/accounts/delete/", data={"password": PASSWORD})
    assert re.search("Made staff.*a deleted account", ada.get("/admin/log/").text, re.DOTALL)


def test_commands_make_and_promote_accounts(make_app):
    app = make_app(SIGNUP="closed")
    success_of(run(app, "user", "create", "Zoë", "--staff", stdin=f"\ufeff{PASSWORD}\r\n"))
    zoe = Player.sign_in(app, "zoë")
    assert "a command" in zoe.get("/admin/log/").text
    assert "taken" in failure_of(run(app, "user", "create", "ZOË", stdin=PASSWORD))
    assert "8 to 200" in failure_of(run(app, "user", "create", "Bo", stdin=""))
    assert "already staff" in failure_of(run(app, "user", "promote", "Zoë"))
    assert "no player named 'Bo'" in failure_of(run(app, "user", "reset-link", "Bo"))
    success_of(run(app, "user", "promote", "Zoë", "--undo"))
    assert zoe.get("/admin/").status_code == 403
