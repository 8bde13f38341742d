"""What the referee makes of a posted answer."""

import pytest

from tests.support.paths import game_fixture
from tests.support.players import timed_log

GOLDEN = game_fixture("target", "golden.jsonl")[2]  # 157 from 1, 6, 8, 9, 10 and 75
ORDER, MADE = GOLDEN["order"], GOLDEN["made"]


@pytest.fixture
def database_kind():
    return "sqlite"


def post(player, answer, moves=None):
    body = {**ORDER, "answer": answer, "seconds": 20, "moves": moves}
    return player.post_result(body, "target")


def test_another_way_than_the_generators_is_timed_after_a_false_start(ada):
    answer = [[10, "-", 8], [75, "*", 2], [150, "+", 6], [156, "+", 1]]
    assert len(answer) > len(MADE["answer"])
    false_start = [[1000, 0, 7], [2000, 0, 0]]
    log = false_start + timed_log("target", MADE | {"answer": answer}, 20)
    reply = post(ada, answer, log).json
    assert (reply["outcome"], reply["timing"], reply["daily"]) == ("solved", "verified", False)


def test_an_illegal_step_is_refused_by_its_number(ada):
    first, (a, sign, b), _ = MADE["answer"]
    for step, broken in [
        ([float(a), sign, b], "shape"),
        ([a, sign, True], "shape"),
        ([a, sign, 10**400], "shape"),
        ([a, {}, b], "shape"),
        ([a, "/", 0], "shape"),
        (first, "no-such-number"),
    ]:
        reply = post(ada, [first, step])
        assert reply.status_code == 422
        assert f"step 2: {broken}" in reply.json["error"]
    assert post(ada, MADE["answer"]).json["first"]
