"""A race through its API and pages."""

import json

import pytest
from sqlalchemy import func, select

from tests.support.puzzles import each_game
from tests.support.races import Racer, made_at
from uo import daily
from uo.catalog import GAMES
from uo.models import SealedEntry, SealedPuzzle, User, db
from uo.privacy import personal_data

COUNTDOWN, PATIENCE = 5, 120


@pytest.fixture
def host(guest):
    return Racer.host(guest)


@pytest.fixture
def three(host, ada, clock):
    """A guest who is the host, Ada and another guest, with their clocks just started."""
    racers = host, host.invite(ada.client), host.invite()
    assert host.post("start").status_code == 200
    clock.shift(COUNTDOWN)
    return racers


def standings(racer, *names):
    return [tuple(line[name] for name in names) for line in racer.view["racers"]]


def refusal(reply):
    return reply.status_code, reply.json["error"]


@each_game([game for game in GAMES.values() if game.can_be_sealed])
def test_two_guests_race_with_no_cookie(guest, clock, game):
    slot = game.engine.slots[1]
    host = Racer.host(guest, game.slug, slot=slot.key)
    other = host.invite()
    host.post("start")
    clock.shift(600)

    assert host.view["go"]["puzzle"] == other.view["go"]["puzzle"]
    assert host.view["go"]["puzzle"]["w"] == slot.size
    other.finish()
    clock.shift(30)
    host.finish()

    assert standings(host, "seat", "place") == [(1, 1), (0, 2)]
    for page in (f"/games/{game.slug}/races/", host.page, f"{host.page}1/", f"{host.page}answer/"):
        assert guest.get(page).status_code == 200
    assert guest.get_cookie("session") is other.client.get_cookie("session") is None


def test_no_clue_is_sent_before_the_clock_starts(app, host, clock):
    other = host.invite()
    clock.move_to(daily.now(), tick=False)
    started = host.post("start")

    assert started.json["starts_in"] == COUNTDOWN * 1000
    for reply in (started, other.poll(), other.post("sit"), other.client.get(other.page)):
        assert 'islands":' not in reply.text
    assert other.finish().status_code == 403
    assert other.poll(after=started.json["version"]).status_code == 204
    clock.shift(COUNTDOWN)
    go = other.poll(after=started.json["version"]).json["go"]
    assert (go["puzzle"], go["elapsed"]) == (made_at(app, host.table).puzzle, 0)
    assert host.onlooker().view["go"] is None


def test_nothing_holds_the_answer_until_it_is_over_for_all(app, three, clock):
    host, ada, last = three
    answer = json.dumps(made_at(app, host.table).answer).replace(" ", "")
    pages = [f"{host.page}{rest}" for rest in ("answer/", "0/", "1/", "2/")]
    clock.shift(60)

    replies = [ada.finish(), host.post("give-up"), last.finish(answer=[])]
    replies += [each.poll() for each in (*three, host.onlooker())] + [ada.client.get(host.page)]
    with app.app_context():
        download = "".join(personal_data.download(db.session.scalar(select(User))))

    assert not any(answer in reply.text.replace(" ", "") for reply in replies)
    assert json.loads(download)["sealed_puzzles"][0]["moves"] is None
    assert [ada.client.get(page).status_code for page in pages] == [403] * 4
    assert standings(host, "has_replay") == [(False,)] * 3
    last.post("give-up")
    assert [ada.client.get(page).status_code for page in pages] == [200] * 4
    assert answer in host.client.get(f"{host.page}1/").text.replace(" ", "")


def test_a_bar_moves_for_everyone_and_only_a_right_answer_fills_it(three):
    host, ada, _ = three
    version = host.view["version"]

    ada.post("progress", filled=40)

    assert [line["filled"] for line in host.poll(after=version).json["racers"]] == [40, 0, 0]
    for filled in (100, -1, True, "5", None):
        assert ada.post("progress", filled=filled).status_code == 400
    assert ada.finish(answer=[]).status_code == 422
    assert standings(host, "filled", "outcome")[0] == (40, None)


def test_superhuman_and_unproven_times_have_no_place(app, host, clock):
    hasty, logless, twin = host.invite(), host.invite(), host.invite()
    clock.move_to(daily.now(), tick=False)
    host.post("start")
    clock.shift(COUNTDOWN)
    hasty.finish()
    clock.shift(30)
    logless.finish(moves=None)
    clock.shift(30)
    first, _ = host.finish(), twin.finish()
    clock.shift(30)

    assert host.finish().json == first.json
    assert standings(host, "seat", "place", "timing", "seconds") == [
        (0, 1, "verified", 60),
        (3, 1, "verified", 60),
        (1, None, "held", 0),
        (2, None, "unranked", 30),
    ]


def test_a_class_on_one_address_fills_a_race_and_its_rematch(make_app, clock):
    host = Racer.host(make_app(PLAYERS_PER_ADDRESS=30).test_client())
    racers = [host, *(host.invite() for _ in range(29))]

    assert refusal(host.onlooker().post("sit")) == (409, "This table is full.")
    host.post("start")
    assert refusal(host.post("rematch")) == (409, "This race is not over yet.")
    clock.shift(3600)
    assert host.view["over"]
    [table] = {racer.post("rematch").json["table"] for racer in racers}
    assert None not in Racer(host.client, table).view["seats"]


def test_a_start_needs_the_host_and_two_and_shuts_the_door(host):
    assert refusal(host.post("start")) == (409, "It takes 2 people to start.")
    other = host.invite()
    assert other.post("start").status_code == 403
    assert refusal(other.post("give-up")) == (409, "This race has not started yet.")
    host.post("start")

    for reply in (host.onlooker().post("sit"), host.post("start")):
        assert refusal(reply) == (409, "This race has already started.")
    assert host.onlooker().finish().status_code == 403


def test_the_next_to_have_come_takes_over_from_a_host_who_leaves(host):
    second, _ = host.invite(), host.invite()

    host.post("leave")

    assert second.post("start").json["status"] == "playing"
    assert standings(second, "seat") == [(1,), (2,)]


def test_anyone_seated_may_start_once_the_host_has_gone_quiet(host, clock):
    other = host.invite()
    clock.shift(PATIENCE)
    host.post("options")
    assert other.post("start").status_code == 403

    clock.shift(PATIENCE)

    assert host.onlooker().post("start").status_code == 403
    assert other.post("start").json["status"] == "playing"


def test_a_racer_who_vanishes_keeps_nobody_waiting_long(three, clock):
    host, ada, gone = three
    clock.shift(5 * PATIENCE)
    assert not host.view["over"]
    host.finish()
    for _ in range(3):
        clock.shift(PATIENCE / 2)
        ada.post("progress", filled=10)
        assert not host.view["over"]
    version = host.view["version"]

    clock.shift(PATIENCE)

    assert host.poll(after=version).json["over"]
    assert standings(host, "outcome") == [("solved",), ("expired",), ("expired",)]
    assert gone.finish().status_code == 409


def test_a_host_who_is_done_can_call_time(three, clock):
    host, ada, _ = three
    assert host.post("last-call").status_code == 409
    host.post("give-up")
    assert ada.post("last-call").status_code == 403

    assert host.post("last-call").json["last_call"]
    clock.shift(20)
    ada.finish()
    clock.shift(40)

    assert host.view["over"]
    assert standings(host, "seat", "place")[0] == (1, 1)


def test_a_race_outlasts_a_leaver_and_a_deleted_account(app, three, clock):
    host, _, last = three
    clock.shift(60)
    host.post("leave")
    with app.app_context():
        personal_data.erase(db.session.scalar(select(User)))

    last.finish()

    assert last.view["over"]
    assert standings(last, "seat", "outcome") == [(2, "solved"), (0, "gave-up")]


def test_an_account_finds_its_race_on_another_device(three, ada):
    host, *_ = three

    assert host.page in ada.get("/games/hashi/races/").text
    assert host.onlooker(ada.client).view["go"]["entry"] == three[1].view["go"]["entry"]


def test_an_old_race_is_cleared_away_with_its_puzzle(app, three, guest, clock):
    clock.shift(3 * 24 * 3600)

    host = Racer.host(guest)
    host.invite()
    host.post("start")

    assert guest.get(three[0].page).status_code == 404
    with app.app_context():
        kept = [
            db.session.scalar(select(func.count(each.id))) for each in (SealedPuzzle, SealedEntry)
        ]
    assert kept == [1, 2]
