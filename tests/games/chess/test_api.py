"""What the board asks for, and what the referee makes of its moves."""

import pytest

from tests.games.chess import samples
from tests.support.tools import in_node
from uo import daily
from uo.catalog import GAMES
from uo.engines.chess.bundle import bundled, bundled_in
from uo.models import db
from uo.puzzles import chess_puzzles, schedule
from uo.puzzles.sources import source_of

API = "/games/chess/api"


def test_an_id_gives_the_same_puzzle_by_the_api_and_in_node(guest):
    reply = guest.get(f"{API}/puzzle/?code=0cvna").json
    made = {key: reply.pop(key) for key in ("puzzle", "answer")}
    assert made == bundled()["0cvna"].made()._asdict()
    assert in_node("uo/static/games/chess/engine.js", "generate", [[reply]]) == [made]


@pytest.mark.parametrize(
    ("path", "status"),
    [("puzzle/?code=0CVNA", 404), ("puzzle/?code=%00", 400), ("puzzle/", 400), ("draw/", 404)],
)
def test_what_names_no_puzzle_is_refused(guest, path, status):
    reply = guest.get(f"{API}/{path}")
    assert (reply.status_code, reply.json["ok"]) == (status, False)


def test_a_draw_reaches_all_of_a_band_but_what_is_retired(app, guest, monkeypatch):
    samples.import_into(app, samples.database(samples.SAMPLES))
    kept, retired = bundled_in("medium")[:2]
    monkeypatch.setattr(chess_puzzles, "bundled_in", lambda _band: [kept, retired])
    with app.app_context():
        source_of(GAMES["chess"]).retire(retired.id)
        db.session.commit()
    codes = guest.get(f"{API}/draw/?slot=medium").json["codes"]
    assert sorted(codes) == sorted([kept.id, "castl", "rook1"])


def test_the_referee_refuses_wrong_moves_and_a_wrong_band(ada):
    chess_puzzle = bundled()["00008"]
    body = {"difficulty": "hard", "code": chess_puzzle.id, "engine": 1, "seconds": 30}
    right = body | {"answer": chess_puzzle.made().answer}
    assert ada.post_result(body | {"answer": ["e6f6"]}, "chess").status_code == 422
    assert ada.post_result(right | {"difficulty": "expert"}, "chess").status_code == 404
    assert ada.post_result(right, "chess").json["first"]


def test_a_puzzle_met_before_its_day_still_counts_on_it(app, ada, clock):
    with app.app_context():
        tomorrow = daily.today() + daily.ONE_DAY
        [coming] = schedule.preview(GAMES["chess"], tomorrow, tomorrow)
    assert not ada.solve("chess", coming.name.as_json())["daily"]
    clock.shift(daily.ONE_DAY)
    assert ada.solve("chess", mistakes=2)["daily"]
