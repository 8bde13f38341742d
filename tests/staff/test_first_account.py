import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.commands import failure_of, run, success_of
from tests.support.databases import rows
from tests.support.players import PASSWORD, submit, token_in
from tests.support.servers import Client
from uo.models import StaffAction, User

only_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


def new_link(app):
    return success_of(run(app, "user", "first-link")).stdout.strip()


@only_sqlite
def test_a_first_start_prints_a_link_that_any_worker_takes_once(database_url, servers):
    server = servers.start(database_url, SIGNUP="closed")
    host = Client(server)
    assert "staff" not in host.get("/").text
    [link] = re.findall(r"/accounts/first-staff/\S+", server.log)

    form = {"username": "Ada", "password": PASSWORD, "csrf_token": token_in(host.get(link))}
    landing = host.get(host.post(link, form).headers["Location"])

    assert "Set here" in landing.text
    assert Client(server).get(link).status_code == 404
    restarted = servers.start(database_url, workers=1)
    assert restarted.port
    assert "first-staff" not in restarted.log


def test_of_several_who_send_it_at_once_one_gets_an_account(app):
    link = new_link(app)
    clients = [app.test_client() for _ in range(4)]
    forms = [
        {"username": f"Host {n}", "password": PASSWORD, "csrf_token": token_in(client.get(link))}
        for n, client in enumerate(clients)
    ]
    with ThreadPoolExecutor(len(clients)) as pool:
        replies = pool.map(lambda client, form: client.post(link, data=form), clients, forms)

    assert sorted(reply.status_code for reply in replies) == [302, 404, 404, 404]
    assert [user.is_staff for user in rows(app, User)] == [True]
    assert [line.what for line in rows(app, StaffAction)] == [
        "Created as the first member of staff"
    ]


@only_sqlite
def test_a_refused_name_does_not_use_the_link(app, ada, guest):
    link = new_link(app)
    assert "taken" in submit(guest, link, username="ada", password=PASSWORD).text
    assert submit(guest, link, username="Bo", password=PASSWORD).location == "/admin/site/"


@only_sqlite
def test_only_a_fresh_link_of_this_sites_works(app, make_app, guest, clock):
    link = new_link(app)
    foreign = new_link(make_app(SECRET_KEY="the key of another site"))
    extended = re.sub(r"/\d+-", "/9999999999-", link)
    for wrong in (foreign, extended, "/accounts/first-staff/é/", "/accounts/first-staff/-/"):
        assert guest.get(wrong).status_code == 404
    assert guest.get(link).status_code == 200
    clock.shift(24 * 3600 + 1)
    assert guest.get(link).status_code == 404


@only_sqlite
def test_a_link_dies_for_good_once_there_is_staff(app, ada, guest):
    link = new_link(app)
    success_of(run(app, "user", "promote", "Ada"))
    assert guest.get(link).status_code == 404
    assert "has staff already" in failure_of(run(app, "user", "first-link"))

    success_of(run(app, "user", "promote", "Ada", "--undo"))
    assert guest.get(link).status_code == 404
    assert guest.get(new_link(app)).status_code == 200
