"""A table through its API: whole games, hidden cards, refusals, seats and the clock."""

import json
import re
from datetime import timedelta

from sqlalchemy import event

from tests.support.players import Player
from tests.support.tables import API, Sitter, on_turn, play_until, started
from uo.engines.euchre.hand import Phase
from uo.models import Table, User, db
from uo.tables import playing, store
from uo.tables.euchre.rules import EUCHRE

QUICK = {"bots": "easy", "game_points": 5}
PAST_THE_DEADLINE = EUCHRE.turn_time + timedelta(seconds=1)


def hand_at(app, table_id):
    with app.app_context():
        return EUCHRE.match(store.load(table_id)).game.hands[-1]


def test_a_program_plays_a_whole_game_with_no_cookie(app):
    client = app.test_client(use_cookies=False)
    made = client.post(API, data='{"bots": "strong"}')
    assert "Set-Cookie" not in made.headers
    me = Sitter(client, made.json["table"], made.json["token"])

    view = me.view
    while not view["over"]:
        reply = me.act(view) if view["legal"] else me.get(f"?after={view['version']}")
        assert (reply.status_code, reply.headers.get("Set-Cookie")) == (200, None)
        view = reply.json

    assert max(view["score"]) >= 10
    assert view["last_hand"]["score"] == view["score"]
    is_won = view["winner"] == 0
    expected = {"d": "2026-12-25", "place": 2 - is_won, "seats": 4, "w": is_won}
    assert view["result"].items() >= expected.items()
    assert me.post("act", version=view["version"], action="pass").status_code == 409


def test_no_seat_and_no_onlooker_is_sent_a_hidden_card(app, guest):
    people = started([guest] * 4, **QUICK)
    table = people[0].table
    for step in range(30):
        hand = hand_at(app, table)
        played = {action[-2:] for _, action in hand.actions if action.startswith("play")}
        onlooker = guest.get(f"{API}{table}/").json
        for seat, view in [*enumerate(person.view for person in people), (None, onlooker)]:
            own = set() if seat is None else set(hand.deal.hands[seat])
            last = view.pop("last_hand")
            assert set(re.findall(r"\b[9TJQKA][CDHS]\b", json.dumps(view))) <= (
                own | played | {hand.upcard}
            )
            assert last is None or last["hand_number"] < view["hand_number"]
            assert last is None or ("hands" in last) == (seat is not None)
        assert people[0].get(f"hands/{onlooker['hand_number']}/").status_code == 404
        mover = people[hand.turn]
        assert mover.act(mover.view, "order" if step == 0 else None).status_code == 200
    assert onlooker["hand_number"] == 2


def test_each_refusal_is_clear_and_changes_nothing(app, guest):
    people = started([guest] * 4)

    def could_renege(view):
        return view["phase"] == Phase.PLAY and 0 < len(view["legal"]) < len(view["hand"])

    mover, view = play_until(people, could_renege)
    waiter = people[view["seat"] - 1]
    renege = next(card for card in view["hand"] if f"play {card}" not in view["legal"])
    stranger = Sitter(guest, mover.table, Sitter.create(guest).token)
    anothers = next(
        person.view["hand"][0] for person in people if person is not mover and person.view["hand"]
    )
    refusals = [
        (waiter.act(view), 422, "not your turn"),
        (mover.act(view, f"play {anothers}"), 422, "not in your hand"),
        (mover.act(view, f"play {renege}"), 422, "follow suit"),
        (mover.act(view, "deal 0"), 422, "cannot be done now"),
        (mover.act(view | {"version": view["version"] - 1}), 409, "is at version"),
        (mover.act(view | {"version": 10**30}), 409, "is at version"),
        (mover.act(view | {"version": True}), 400, "whole number"),
        (mover.post("act", version=view["version"], action=[]), 400, "must be text"),
        (stranger.act(view), 403, "no seat at this table"),
        (stranger.get(f"?after={view['version']}"), 403, "no seat at this table"),
        (guest.post(f"{API}{mover.table}/sit/"), 409, "full"),
        (people[1].post("start"), 403, "host"),
        (people[0].post("options", bots="easy"), 409, "already started"),
        (mover.post("say", phrase="my own words"), 400, "phrase must be one of"),
        (mover.post("hint"), 409, "bots alone"),
        (mover.post("rematch"), 409, "not over"),
        (guest.post(API, json={"game_points": 6}), 400, "5, 7, 10"),
        (guest.get(f"{API}{'0' * 32}/?after=1"), 404, "no such table"),
    ]
    for reply, status, words in refusals:
        assert (reply.status_code, words in reply.json["error"]) == (status, True), reply.json
    assert mover.view | {"deadline": 0} == view | {"deadline": 0}


def test_a_poll_with_no_news_never_enters_flask(app, ada):
    entered = []
    app.before_request_funcs[None].insert(0, lambda: entered.append(1))
    me = Sitter.create(ada.client)
    _, view = on_turn([me])
    with app.app_context():
        checkouts = []
        event.listen(db.engine, "checkout", lambda *_: checkouts.append(1))
    entered.clear()

    assert me.get(f"?after={view['version']}").status_code == 204
    assert (entered, checkouts) == ([], [1])
    assert me.get(f"?after={view['version'] - 1}").json == view


def test_a_phrase_is_heard_and_spoils_no_move(guest):
    people = started([guest] * 2, **QUICK)
    mover, view = on_turn(people)
    for _ in range(10):
        assert people[1].post("say", phrase="luck").status_code == 200
    assert people[1].post("say", phrase="luck").status_code == 429

    assert mover.act(view).json["said"][-1].items() >= {"seat": 1, "phrase": "luck"}.items()
    assert mover.act(view).status_code == 409


def test_people_pick_seats_and_bots_fill_the_rest(app, guest, ada):
    host = Sitter.create(ada.client, invite=True)
    friend = host.bring(guest)
    assert friend.post("sit", seat=0).status_code == 409
    assert friend.post("sit", seat=2).json["seat"] == 2
    assert host.post("options", game_points=7).json["options"]["game_points"] == 7
    lobby = guest.get(f"{API}{host.table}/").json
    assert [seat and seat["name"] for seat in lobby["seats"]] == ["Ada", None, "Guest 3", None]

    assert [seat["bot"] for seat in host.post("start").json["seats"]] == [False, True] * 2
    assert guest.post(f"{API}{host.table}/sit/").json["error"] == "This game has already started."
    assert host.bring(Player.sign_in(app, "Ada").client).token == host.token
    with app.app_context():
        assert store.latest_unfinished(EUCHRE, db.session.get(User, ada.id)) == host.table


def test_a_form_from_another_site_cannot_use_an_accounts_seat(ada):
    me = Sitter.create(ada.client)
    assert "CSRF" in ada.client.post(f"{API}{me.table}/leave/", data={"a": 1}).json["error"]
    assert me.view["seat"] == 0


def test_a_bot_stands_in_after_the_deadline_until_the_player_is_back(guest, clock):
    people = started([guest] * 2, **QUICK)
    late, view = on_turn(people)
    other = people[1 - view["seat"]]
    assert 0 < view["deadline"] <= EUCHRE.turn_time.seconds

    clock.shift(PAST_THE_DEADLINE)
    after = other.get(f"?after={view['version']}").json
    assert after["seats"][view["seat"]]["away"]
    assert after["actions"] != view["actions"]
    assert on_turn([other])[1]["deadline"] is None

    back = late.post("back").json
    assert not back["seats"][view["seat"]]["away"]
    assert back["deadline"] > 0


def test_alone_there_is_no_clock_but_an_idle_table_expires(app, guest, clock):
    me, view = on_turn([Sitter.create(guest)])
    clock.shift(timedelta(hours=5))
    assert (view["deadline"], me.get(f"?after={view['version']}").status_code) == (None, 204)

    clock.shift(store.IDLE_LIFE)
    assert me.get(f"?after={view['version']}").status_code == 404
    Sitter.create(guest)
    with app.app_context():
        assert db.session.get(Table, me.table) is None


def test_bots_that_one_request_has_no_time_for_move_at_the_next(guest, monkeypatch):
    monkeypatch.setattr(playing, "MOST_MOVES", 1)
    me = Sitter.create(guest, guided=True)
    view = me.act(me.view, "pass").json
    assert len(view["actions"]) == 2
    assert len(me.get(f"?after={view['version']}").json["actions"]) == 3


def test_a_rematch_gathers_the_same_people_once_each(guest):
    people = started([guest] * 2, **QUICK)
    play_until(people)
    first, again, second = (people[n].post("rematch").json for n in (1, 1, 0))
    assert first == again
    assert first["table"] == second["table"] == people[0].view["rematch"]
    view = Sitter(guest, second["table"], second["token"]).view
    assert (view["status"], view["seat"], view["host"]) == ("lobby", 0, 1)
    assert view["options"].items() >= QUICK.items()


def test_the_guided_hand_has_hints_a_review_and_no_result(ada):
    me = Sitter.create(ada.client, guided=True)
    hint = me.post("hint").json
    assert (hint["action"], "trumps" in hint["reason"]) == ("order", True)
    me.act(me.view, "pass")

    _, view = play_until([me])

    assert (view["hand_number"], view["result"], view["hinted"]) == (1, None, True)
    review = me.get("hands/1/").json
    assert review["differences"][0] == {"place": 0, "taken": "pass"} | hint
    assert [len(hand) for hand in review["hands"]] == [5] * 4
    following = me.post("rematch").json
    view = Sitter(ada.client, following["table"], following["token"]).view
    assert (view["status"], view["options"]["guided"]) == ("playing", False)


def test_making_tables_is_rate_limited(make_app):
    guest = make_app(PLAYERS_PER_ADDRESS=1).test_client()
    statuses = [guest.post(API, json={"invite": True}).status_code for _ in range(11)]
    assert statuses == [200] * 10 + [429]
