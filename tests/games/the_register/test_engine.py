"""Cases against a plain search that shares no code with the engine, and against the referee."""

from datetime import timedelta
from itertools import islice, permutations

import pytest

from tests.support.paths import game_fixture
from tests.support.puzzles import each_slot, make, order, some_codes
from tests.support.search import fillings
from uo import daily
from uo.catalog import GAMES
from uo.engines.interface import Slot
from uo.engines.stream import Stream
from uo.engines.the_register import generator
from uo.models import User, db
from uo.scoring import summaries

REGISTER = GAMES["the-register"]
EASY = Slot(None, "easy")
ROOM, HOUR = 1, 2

# Each form over the guests that its items belong to. The last four are given rooms or hours.
MEANINGS = {
    "same": (None, lambda a, b: a == b),
    "not": (None, lambda a, b: a != b),
    "neither": (None, lambda a, b, c: a not in (b, c)),
    "either": (None, lambda a, b, c: (a == b) != (a == c)),
    "strangers": (None, lambda a, b, c: len({a, b, c}) == 3),
    "pair": (None, lambda a, b, c, d: a != b and {a, b} == {c, d}),
    "earlier": (HOUR, lambda a, b: a < b),
    "hour-before": (HOUR, lambda a, b: b - a == 1),
    "lower": (ROOM, lambda a, b: a < b),
    "next-door": (ROOM, lambda a, b: b - a in (1, -1)),
}


def first_two_registers(size, statements):
    """Try every order of the guests for each kind, judging a statement once its kinds are set."""
    due = [[], [], [], []]
    for statement in statements:
        scale, meaning = MEANINGS[statement["form"]]
        places = [divmod(item, size) for item in statement["items"]]
        due[max(scale or 0, *(kind for kind, _ in places))].append((scale, meaning, places))

    def may_stand(owners):
        for scale, meaning, places in due[len(owners) - 1]:
            guests = [owners[kind][value] for kind, value in places]
            if not meaning(*(map(owners[scale].index, guests) if scale else guests)):
                return False
        return True

    orders = list(permutations(range(size)))
    return list(islice(fillings([orders[:1], orders, orders, orders], may_stand), 2))


@each_slot([REGISTER])
def test_a_case_has_one_solution_and_no_statement_to_spare(game, slot):
    for code in some_codes(game, slot):
        puzzle, answer = make(game, slot, code)
        size, statements = len(puzzle["guests"]), puzzle["statements"]
        [owners] = first_two_registers(size, statements)
        details = [kind.index(guest) for kind in owners[1:] for guest in range(size)]
        assert answer == [*details, sum(owners, ())[puzzle["evidence"]]], code
        for spare in statements:
            rest = [statement for statement in statements if statement is not spare]
            assert len(first_two_registers(size, rest)) == 2, code


def test_the_setting_comes_from_its_fork_of_the_case_numbers_stream():
    draws = Stream("9UK4-TM7C|easy|cold|v1|setting")
    expected = {name: draws.int(count) for name, count in generator.SETTINGS.items()}
    assert make(REGISTER, EASY, "9UK4TM7C").puzzle["setting"] == expected


def test_at_its_caps_the_generator_still_gives_a_case_that_logic_solves(monkeypatch):
    monkeypatch.setattr(generator, "MOST_DRAWS", 2)
    monkeypatch.setattr(generator, "MOST_ATTEMPTS", 1)
    puzzle, answer = make(REGISTER, Slot(None, "hard"), "9UK4TM7C")
    assert REGISTER.engine.solve(puzzle).answer == answer


def test_statements_that_contradict_each_other_have_no_solution():
    puzzle = game_fixture("the-register", "broken.jsonl")[0]["puzzle"]
    untrue = {"form": "earlier", "items": [1, 2]}
    spoiled = puzzle | {"statements": [*puzzle["statements"], untrue]}
    assert REGISTER.engine.solve(puzzle).answer is not None
    assert REGISTER.engine.solve(spoiled).answer is None


def post(player, code, **fields):
    answer = make(REGISTER, EASY, code.replace("-", "").upper()).answer
    body = {**order(REGISTER, EASY, code), "answer": answer, "seconds": 90, **fields}
    return player.post_result(body, "the-register")


def test_a_case_number_is_the_same_however_it_is_typed(ada):
    assert post(ada, "9UK4TM7C").json["first"]
    assert not post(ada, "9uk4-tm7c").json["first"]


def test_the_referee_refuses_a_right_register_with_the_wrong_guest_accused(ada):
    *details, thief = make(REGISTER, EASY, "9UK4TM7C").answer
    reply = post(ada, "9UK4TM7C", answer=[*details, (thief + 1) % 3])
    assert (reply.status_code, "wrong-guest" in reply.json["error"]) == (422, True)


@pytest.mark.parametrize(("days_later", "streak"), [(0, 1), (1, 1), (2, 0)])
def test_a_streak_counts_days_with_a_solved_case(app, ada, days_later, streak):
    for code in ("9UK4TM7C", "9UK4TM7D"):
        post(ada, code)
    post(ada, "9UK4TM7E", outcome="gave-up")
    with app.app_context():
        totals = summaries.totals_by_game(db.session.get_one(User, ada.id))["the-register"]
        assert totals.streak_on(REGISTER, daily.today() + timedelta(days_later)) == streak
