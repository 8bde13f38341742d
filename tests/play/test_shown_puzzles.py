from tests.support.results import HASHI, TODAY
from uo.models import User, db
from uo.play import shown_puzzles
from uo.puzzles import schedule


def test_only_the_solve_of_a_puzzle_that_was_shown_is_unranked(app, ada, bo):
    with app.app_context():
        user = db.session.get_one(User, ada.id)
        [todays] = schedule.dailies_on(HASHI, TODAY)
        assert [shown_puzzles.note(user, HASHI, todays.identity) for _ in range(2)] == [True, False]
        db.session.commit()
    reply = ada.solve()
    assert (reply["timing"], reply["streak"]) == ("unranked", 1)
    assert not ada.solve()["first"]
    assert ada.solve(name=todays.name.as_json() | {"code": "ABCDEF"})["timing"] == "verified"
    assert bo.solve()["timing"] == "verified"
    shown = ada.get("/accounts/data/").json["sightings"]
    assert shown == [{"game": "hashi", "identity": todays.identity}]
