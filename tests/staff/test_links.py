import re
from datetime import timedelta

from tests.support.commands import run, success_of
from tests.support.contents import contents
from tests.support.players import PASSWORD, submit

LOGIN = "/accounts/login/"
NEW = "battery staple"


def link_in(page):
    return re.search("<textarea[^>]*>http://localhost(.*?)</textarea>", page.text)[1]


def reset_link(staff, player):
    return link_in(staff.post(f"/admin/players/{player.id}/reset-link/"))


def invite(staff, **form):
    return staff.post("/admin/invitations/", data={"places": 1} | form)


def sign_up(app, link, name):
    return submit(app.test_client(), link, LOGIN, username=name, password=PASSWORD).status_code


def test_a_reset_link_works_once_and_ends_other_sessions(app, staff, ada, guest):
    link = reset_link(staff, ada)
    assert link.split("/")[-2] not in str(contents(app))
    assert submit(guest, link, password="short").status_code == 400

    assert submit(guest, link, password=NEW).location == "/accounts/"

    assert guest.get("/accounts/api/session/").json["user"] == ada.id
    assert ada.get("/accounts/api/session/").status_code == 401
    assert submit(guest, link, LOGIN, password=PASSWORD).status_code == 404
    assert submit(app.test_client(), LOGIN, username="Ada", password=NEW).status_code == 302


def test_what_voids_a_reset_link(app, staff, ada, guest, clock):
    first = reset_link(staff, ada)
    second = success_of(run(app, "user", "reset-link", "ada")).stdout.strip()
    assert [guest.get(link).status_code for link in (first, second)] == [404, 200]
    ada.post("/accounts/password/", data={"password": PASSWORD, "new_password": NEW})
    assert guest.get(second).status_code == 404

    third = reset_link(staff, ada)
    staff.post(f"/admin/players/{ada.id}/suspension/", data={"on": 1})
    assert guest.get(third).status_code == 404
    staff.post(f"/admin/players/{ada.id}/suspension/")
    clock.shift(timedelta(hours=23))
    assert guest.get(third).status_code == 200
    clock.shift(timedelta(hours=1))
    assert guest.get(third).status_code == guest.get("/accounts/reset/%00/").status_code == 404


def test_an_invitation_admits_its_number_and_no_more(app, staff):
    link = link_in(invite(staff, places=2, note="<i>Class 4</i>"))
    assert link.partition("=")[2] not in str(contents(app))
    assert "&lt;i&gt;Class 4" in staff.get("/admin/invitations/").text
    app.config["SIGNUP"] = "closed"
    assert sign_up(app, link, "Ada") == 403
    app.config["SIGNUP"] = "invite"
    assert sign_up(app, "/accounts/signup/", "Ada") == sign_up(app, f"{link}0", "Ada") == 403
    assert [sign_up(app, link, name) for name in ("Sam", "Ada", "Bo", "Cy")] == [400, 302, 302, 403]


def test_an_invitation_ends_when_revoked_or_old(app, staff, guest, clock):
    app.config["SIGNUP"] = "invite"
    for bad in ({"places": 0}, {"places": "x"}, {"places": 10**30}, {"note": "\0"}):
        assert invite(staff, **bad).status_code == 400
    links = [link_in(invite(staff)) for _ in range(2)]
    assert [staff.post("/admin/invitations/1/revoke/").status_code for _ in range(2)] == [302, 400]
    assert [guest.get(link).status_code for link in links] == [403, 200]
    clock.shift(timedelta(days=14))
    assert guest.get(links[1]).status_code == 403
