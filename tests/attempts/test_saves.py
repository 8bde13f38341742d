"""The attempt routes, as a program that knows only their fields would use them."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import event

from tests.support.databases import count
from tests.support.players import PASSWORD, todays_name
from uo import daily
from uo.attempts import preferences, reading, saves
from uo.catalog import GAMES
from uo.models import Attempt, Preference, db
from uo.puzzles import schedule

ENDLESS = {"size": 7, "difficulty": None, "code": "AAAAAA", "engine": 1}
NOTHING = {"revision": 0, "save": None, "result": None}
PREFERENCES = "/accounts/api/preferences/"


def get(player, name=ENDLESS, slug="hashi", **request):
    query = {field: "" if value is None else value for field, value in name.items()}
    return player.get(f"/games/{slug}/api/attempt/", query_string=query, **request)


def put(player, revision, save, name=ENDLESS, slug="hashi"):
    body = json.dumps(name | {"revision": revision, "save": save})
    headers = {"X-CSRFToken": player.token}
    return player.client.put(f"/games/{slug}/api/attempt/", data=body, headers=headers)


def listed(player):
    return player.get("/accounts/api/attempts/").json["attempts"]


def coded(letter):
    return ENDLESS | {"code": letter * 6}


def test_any_object_is_kept_in_every_game_for_its_player_alone(ada, bo):
    save = {"text": "Zoë 🧩 \0 \ud800", "deep": [{"n": 10**30}], "milliseconds": "soon"}
    for slug, game in GAMES.items():
        dealt = {**game.engine.slots[0]._asdict(), "code": "A" * game.code_length, "engine": 1}
        name = todays_name(ada, slug) if game.has_daily else dealt
        assert get(ada, name, slug).json == NOTHING

        assert put(ada, 0, {}, name, slug).json == {"revision": 1}
        assert put(ada, 1, save, name, slug).json == {"revision": 2}

        assert get(ada, name, slug).json == {"revision": 2, "save": save, "result": None}
        assert get(bo, name, slug).json == NOTHING
    assert (len(listed(ada)), listed(bo)) == (len(GAMES), [])
    assert [each["save"] for each in download(ada)["attempts"]] == [save] * len(GAMES)


def download(player):
    return json.loads(player.get("/accounts/data/").text)


def test_a_stale_revision_gets_the_servers_save_and_changes_nothing(ada):
    assert put(ada, 3, {}).json == {"revision": 0, "save": None}
    put(ada, 0, {"n": 1})
    put(ada, 1, {"n": 2})
    for stale in (0, 1, 3):
        reply = put(ada, stale, {"n": "lost"})
        assert (reply.status_code, reply.json) == (409, {"revision": 2, "save": {"n": 2}})


def test_of_saves_that_race_from_one_revision_exactly_one_is_kept(ada):
    for revision in (0, 1):
        with ThreadPoolExecutor(4) as pool:
            replies = list(pool.map(put, [ada] * 4, [revision] * 4, [{"n": n} for n in range(4)]))
        statuses = [reply.status_code for reply in replies]
        assert sorted(statuses) == [200, 409, 409, 409]
        assert get(ada).json["save"] == {"n": statuses.index(200)}


@pytest.mark.parametrize(
    ("revision", "save", "name", "status", "cause"),
    [
        (True, {}, ENDLESS, 400, "revision"),
        (2**40, {}, ENDLESS, 400, "revision"),
        (1, [], ENDLESS, 400, "JSON object"),
        (1, {"n": float("nan")}, ENDLESS, 400, "finite"),
        (1, {"n": "x" * reading.LARGEST_SAVE}, ENDLESS, 413, "256 kB"),
        (1, {}, ENDLESS | {"size": 8}, 404, "no such size"),
        (1, {}, ENDLESS | {"day": 5}, 400, "YYYY-MM-DD"),
    ],
    ids=range(7),
)
def test_bad_input_is_refused_with_its_cause(ada, revision, save, name, status, cause):
    put(ada, 0, {"n": 1})
    reply = put(ada, revision, save, name)
    assert reply.status_code == status
    assert cause in reply.json["error"]
    assert get(ada).json["save"] == {"n": 1}


def test_a_page_of_another_account_is_told_nothing(ada, bo):
    put(ada, 0, {"n": 1})
    assert get(ada, headers={"X-Player": str(bo.id)}).status_code == 401


def test_a_daily_and_the_same_puzzle_in_endless_are_two_attempts(ada, clock):
    name = todays_name(ada)
    put(ada, 0, {"as": "daily"}, name)
    put(ada, 0, {"as": "endless"}, name | {"day": None})
    clock.shift(timedelta(days=2))

    assert get(ada, name).json["save"] == {"as": "daily"}
    assert get(ada, name | {"day": "2026-12-25"}).json["save"] == {"as": "daily"}
    assert get(ada, name | {"day": None}).json["save"] == {"as": "endless"}


def test_no_reply_tells_tomorrows_code_from_any_other(app, ada):
    with app.app_context():
        tomorrow = daily.today() + timedelta(days=1)
        [secret] = schedule.preview(GAMES["hashi"], tomorrow, tomorrow)

    def replies(name):
        dated = name | {"day": tomorrow.isoformat()}
        asked = [get(ada, name), put(ada, 0, {}, name), get(ada, dated), put(ada, 0, {}, dated)]
        return [(reply.status_code, reply.json) for reply in asked]

    right = secret.name.as_json()
    assert replies(right) == replies(right | {"code": "AAAAAA"})
    assert [each["day"] for each in listed(ada)] == [None, None]


def test_a_result_is_told_with_or_without_an_attempt_and_ends_its_listing(ada):
    put(ada, 0, {"log": [[5, 0, 1]], "milliseconds": 65_400})
    put(ada, 0, {"log": []}, coded("B"))
    put(ada, 0, {"outcome": "gave-up"}, coded("C"))
    put(ada, 0, {"discarded": True}, coded("D"))
    assert [(each["name"], each["begun"], each["seconds"]) for each in listed(ada)] == [
        (coded("B"), False, 0),
        (ENDLESS, True, 65),
    ]

    ada.solve(name=ENDLESS)
    ada.solve(seconds=90, hints=2)

    assert [each["name"] for each in listed(ada)] == [coded("B")]
    told = get(ada, todays_name(ada)).json
    assert (told["revision"], told["save"]) == (0, None)
    assert told["result"].items() >= {"seconds": 90, "hints": 2, "daily": True}.items()


def test_past_the_cap_unfinished_boards_are_the_last_to_go(ada, bo, monkeypatch):
    monkeypatch.setattr(saves, "MOST_KEPT", 3)
    put(bo, 0, {})

    def kept_after(letter, save):
        put(ada, 0, save, coded(letter))
        return "".join(each for each in "ABCDE" if get(ada, coded(each)).json["revision"])

    kept_after("A", {})
    kept_after("B", {"outcome": "solved"})
    assert kept_after("C", {}) == "ABC"
    assert kept_after("D", {}) == "ACD"
    assert kept_after("E", {"log": []}) == "CDE"
    assert get(bo).json["revision"] == 1


def test_an_attempt_expires_after_its_last_save_and_is_swept(app, ada, bo, clock):
    for player, letter in ((ada, "A"), (ada, "B"), (bo, "A")):
        put(player, 0, {}, coded(letter))
    clock.shift(saves.LIFETIME / 2)
    put(ada, 1, {}, coded("B"))
    clock.shift(saves.LIFETIME * 0.6)

    assert get(ada).json == NOTHING
    assert put(ada, 1, {}).status_code == 409
    assert [each["name"] for each in listed(ada)] == [coded("B")]
    assert put(ada, 0, {}).json == {"revision": 1}
    assert count(app, Attempt) == 2


def test_a_flood_of_saves_waits_for_the_next_minute(ada, clock):
    clock.move_to(daily.now(), tick=False)
    most = saves.MOST_SAVES_A_MINUTE
    replies = [put(ada, revision, {}) for revision in range(most + 1)]
    assert [reply.status_code for reply in replies] == [200] * most + [429]
    clock.shift(int(replies[-1].headers["Retry-After"]))
    assert put(ada, most, {}).status_code == 200


def test_a_later_save_is_one_statement_beside_knowing_the_player(app, ada):
    name = todays_name(ada)
    put(ada, 0, {}, name)
    verbs = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *sent: verbs.append(sent[2][:6]))
    put(ada, 1, {}, name)
    assert verbs == ["SELECT", "UPDATE"]


def test_preferences_are_set_one_by_one_and_capped(ada, bo):
    ada.post(PREFERENCES, json={"preferences": {"a": True, "b": True}})
    ada.post(PREFERENCES, json={"preferences": {"b": False}})
    many = {f"n{number}": True for number in range(preferences.MOST_KEPT)}
    for bad, status in (({"a": 0}, 400), ({"\0": True}, 400), ([], 400), (many, 413)):
        assert ada.post(PREFERENCES, json={"preferences": bad}).status_code == status

    assert ada.get(PREFERENCES).json == {"preferences": {"a": True, "b": False}}
    assert bo.get(PREFERENCES).json == {"preferences": {}}
    assert download(ada)["preferences"][1] == {"name": "b", "is_on": False}


def test_attempts_and_preferences_go_with_the_account(app, ada):
    put(ada, 0, {})
    ada.post(PREFERENCES, json={"preferences": {"a": True}})
    ada.post("/accounts/delete/", data={"password": PASSWORD})
    assert (count(app, Attempt), count(app, Preference)) == (0, 0)
