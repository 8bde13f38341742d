"""Who may watch a replay, and what watching costs."""

import json
import re
from datetime import timedelta

import pytest
from sqlalchemy import update

from tests.support.players import Player, todays_name
from tests.support.results import TODAY
from uo.catalog import GAMES
from uo.leagues import changes
from uo.models import Result, Timing, User, db
from uo.puzzles import schedule

ENDLESS = {"size": 7, "difficulty": None, "code": "ABCDEF", "engine": 1}
A_DAY = timedelta(days=1)


def replay_of(player, slug="hashi", **solve):
    return f"/games/{slug}/replay/{player.solve(slug, **solve)['replay']}/"


def recording(reply):
    found = re.search(r'id="recording">(.*?)</script>', reply.text)
    return found and json.loads(found[1])


def seen(watcher, path):
    """The status, and whether the log came with it."""
    reply = watcher.get(path)
    return reply.status_code, recording(reply) is not None


WATCHES, IS_ASKED, MUST_WAIT, FINDS_NOTHING = (200, True), (200, False), (403, False), (404, False)


def change(app, table, row_id, **columns):
    with app.app_context():
        db.session.execute(update(table).filter_by(id=row_id).values(columns))
        db.session.commit()


def test_todays_opens_with_solving_it_and_gives_nothing_away_before(ada, bo, guest):
    path, name = replay_of(ada), todays_name(guest)
    bo.post(path)
    for outsider in (bo, guest):
        assert seen(outsider, path) == MUST_WAIT
        assert name["code"] not in outsider.get(path).text

    assert bo.solve()["timing"] == "verified"

    shown = recording(bo.get(path))
    assert shown == recording(ada.get(path))
    assert shown["name"] == name
    assert shown["log"][-1][0] == 120_000


def test_giving_up_is_not_solving(ada, bo):
    path = replay_of(ada)
    bo.post_result({**todays_name(bo), "outcome": "gave-up", "seconds": 5})
    assert seen(bo, path) == MUST_WAIT


def test_once_the_day_is_over_watching_costs_the_time_and_only_a_post_agrees(app, ada, bo, clock):
    path, name = replay_of(ada), todays_name(ada)
    cy = Player.sign_up(app, "Cy")
    clock.shift(A_DAY)
    for watcher in (bo, cy):
        assert seen(watcher, path) == IS_ASKED
        assert "will not be timed or rated" in watcher.get(path).text
    assert cy.client.post(path).status_code == 400  # no token

    assert bo.post(path).location == path

    assert seen(bo, path) == WATCHES
    assert bo.solve(name=name).items() >= {"timing": "unranked", "replay": None}.items()
    assert cy.solve(name=name)["timing"] == "verified"


def test_a_guest_is_asked_to_sign_in_even_when_the_day_is_over(ada, guest, clock):
    path = replay_of(ada)
    clock.shift(A_DAY)
    assert seen(guest, path) == MUST_WAIT
    assert "Set-Cookie" not in guest.get(path).headers


def test_an_endless_solve_waits_for_the_end_of_the_day_that_it_was_made_on(ada, bo, clock):
    path = replay_of(ada, name=ENDLESS)
    assert seen(bo, path) == MUST_WAIT
    clock.shift(A_DAY)
    assert seen(bo, path) == IS_ASKED
    assert ENDLESS["code"] not in bo.get(path).text
    bo.solve(name=ENDLESS)
    assert seen(bo, path) == WATCHES


def test_an_archive_solve_does_not_wait(ada, bo, clock):
    name = todays_name(ada)
    clock.shift(A_DAY)
    assert seen(bo, replay_of(ada, name=name)) == IS_ASKED


def test_a_picture_that_comes_up_as_the_daily_closes_its_older_replays(app, ada, bo, clock):
    with app.app_context():
        [coming] = schedule.preview(GAMES["griddles"], TODAY + 2 * A_DAY, TODAY + 2 * A_DAY)
    name = coming.name.as_json() | {"code": "AAA" + coming.name.code[3:]}
    path = replay_of(ada, "griddles", name=name)
    bo.solve("griddles", name=name)
    cy = Player.sign_up(app, "Cy")
    clock.shift(A_DAY)
    assert seen(cy, path) == IS_ASKED  # a refusal here would foretell tomorrow
    cy.post(path)
    assert seen(bo, path) == seen(cy, path) == WATCHES

    clock.shift(A_DAY)

    assert seen(bo, path) == seen(cy, path) == MUST_WAIT
    assert bo.solve("griddles")["timing"] == "verified"
    assert cy.solve("griddles").items() >= {"timing": "unranked", "daily": True}.items()
    assert seen(bo, path) == WATCHES


def test_hidden_and_suspended_players_are_seen_by_league_mates_and_staff(app, ada, bo, guest):
    path = replay_of(ada)
    mate, staff = Player.sign_up(app, "Cy"), Player.sign_up(app, "Di")
    change(app, User, staff.id, is_staff=True)
    with app.app_context():
        league = changes.create(db.session.get(User, ada.id), "Breakfast")
        changes.join(league, db.session.get(User, mate.id))
        db.session.commit()
    change(app, User, ada.id, is_hidden=True)
    assert seen(ada, path) == WATCHES
    assert seen(mate, path) == MUST_WAIT
    for watcher in (bo, mate, staff):
        watcher.solve()

    for is_hidden in (True, False):
        change(app, User, ada.id, is_hidden=is_hidden, is_suspended=not is_hidden)
        assert seen(mate, path) == seen(staff, path) == WATCHES
        assert seen(bo, path) == seen(guest, path) == FINDS_NOTHING
        assert bo.post(path).status_code == 404


@pytest.mark.parametrize("timing", [Timing.HELD, Timing.STRUCK])
def test_staff_can_watch_a_doubtful_solve_on_its_day_at_the_same_price(app, ada, bo, timing):
    result_id = ada.solve(seconds=1)["replay"]
    path = f"/games/hashi/replay/{result_id}/"
    change(app, Result, result_id, timing=timing)
    assert seen(ada, path) == WATCHES
    assert seen(bo, path) == FINDS_NOTHING

    change(app, User, bo.id, is_staff=True)

    assert seen(bo, path) == IS_ASKED
    bo.post(path)
    assert seen(bo, path) == WATCHES
    assert bo.solve()["timing"] == "unranked"


def test_boards_link_the_times_that_have_a_replay_and_other_addresses_have_none(ada, bo, guest):
    path = replay_of(ada)
    assert bo.solve(moves=None)["replay"] is None
    for board in ("", "?board=times"):
        page = guest.get(f"/games/hashi/boards/{board}").text
        assert re.findall(r'href="([^"]*/replay/[^"]*)"', page) == [path]
    for wrong in (
        path.replace("hashi", "chess"),
        *(f"/games/hashi/replay/{n}/" for n in (2, 9**30)),
    ):
        assert seen(ada, wrong) == FINDS_NOTHING
