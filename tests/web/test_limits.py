from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.support.databases import count, rows
from tests.support.players import PASSWORD, Player, submit, todays_name
from uo.lib.refusal import TooMany
from uo.models import RateCount, Result, User
from uo.web import limits

THRICE = limits.Limit("tries", 3, minutes=10)


def passes(app, charges):
    with app.app_context():
        try:
            limits.spend(charges)
        except TooMany:
            return False
        return True


def enter(app, form, name, password=PASSWORD, address="192.0.2.1"):
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = address
    return submit(client, f"/accounts/{form}/", username=name, password=password)


def test_a_limit_holds_across_servers_that_race(make_app):
    apps = [make_app(), make_app()] * 10

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(lambda app: passes(app, {THRICE: "ada"}), apps)) == 3


def test_counts_end_and_are_cleared_away(app, clock):
    assert [passes(app, {THRICE: "ada"}) for _ in range(4)] == [True, True, True, False]
    assert passes(app, {THRICE: "bo"})
    clock.shift(600)

    assert passes(app, {THRICE: "ada"})
    assert [row.used for row in rows(app, RateCount)] == [1]


def test_a_refused_attempt_costs_the_neighbours_nothing(app):
    shared = limits.Limit("tries from here", 4, minutes=10)
    for _ in range(10):
        passes(app, {shared: "school", THRICE: "ada"})

    assert passes(app, {shared: "school", THRICE: "bo"})


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_guessing_is_stopped_without_locking_the_owner_out(app, ada, clock):
    for _ in range(limits.GUESSES_FROM_HERE.times):
        assert enter(app, "login", "ADA", "wrong guess").status_code == 400

    refused = enter(app, "login", "Ada")

    assert refused.status_code == 429
    assert "Too many wrong passwords. Try again in 15 minutes." in refused.text
    assert enter(app, "login", "Ada", address="192.0.2.2").status_code == 302
    clock.shift(int(refused.headers["Retry-After"]))
    assert enter(app, "login", "Ada").status_code == 302


@pytest.mark.parametrize("database_kind", ["sqlite"])
class TestOnOneDatabase:
    def test_guesses_from_many_addresses_add_up(self, app, ada, monkeypatch):
        monkeypatch.setattr(limits, "GUESSES", replace(limits.GUESSES, times=2))
        replies = [enter(app, "login", "Ada", "wrong", f"192.0.2.{host}") for host in range(3)]

        assert [reply.status_code for reply in replies] == [400, 400, 429]

    def test_the_right_password_is_never_a_guess(self, app, ada):
        tries = range(limits.GUESSES_FROM_HERE.times + 1)

        assert {enter(app, "login", "Ada").status_code for _ in tries} == {302}

    def test_a_school_behind_one_address_can_join_and_slip_and_sign_in(self, make_app):
        app = make_app(PLAYERS_PER_ADDRESS="30")
        for name in map("Pupil {}".format, range(30)):
            assert enter(app, "signup", name, "short").status_code == 400
            assert enter(app, "signup", name).status_code == 302
            assert enter(app, "login", name, "a slip").status_code == 400
            assert enter(app, "login", name).status_code == 302

        assert enter(app, "signup", "One more").status_code == 429
        assert count(app, User) == 30

    def test_an_ipv6_household_is_one_address(self, make_app):
        app = make_app(PLAYERS_PER_ADDRESS="1")
        addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"]

        statuses = [enter(app, "signup", each, address=each).status_code for each in addresses]

        assert statuses == [302, 302, 429, 302]

    @pytest.mark.parametrize(("hops", "last"), [("0", 429), ("1", 302)])
    def test_a_forwarded_address_is_believed_only_from_a_proxy(self, make_app, hops, last):
        app = make_app(PLAYERS_PER_ADDRESS="1", PROXY_HOPS=hops)
        for host in range(3):
            client = app.test_client()
            client.environ_base["HTTP_X_FORWARDED_FOR"] = f"198.51.100.7, 192.0.2.{host}"
            reply = submit(client, "/accounts/signup/", username=f"P{host}", password=PASSWORD)

        assert reply.status_code == last

    def test_endless_results_are_limited_and_todays_daily_is_not(self, app, monkeypatch):
        monkeypatch.setattr(limits, "RESULTS", replace(limits.RESULTS, times=2))
        ada = Player.sign_up(app, "Ada")
        wrong = todays_name(ada) | {"code": "AAAAAA", "answer": [], "seconds": 60}

        replies = [ada.post_result(wrong) for _ in range(3)]

        assert [reply.status_code for reply in replies] == [422, 422, 429]
        assert replies[2].json["ok"] is False
        assert 0 < int(replies[2].headers["Retry-After"]) <= 600
        assert ada.solve()["daily"]
        assert count(app, Result) == 1
