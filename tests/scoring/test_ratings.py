import random
import re
from dataclasses import replace
from datetime import timedelta
from statistics import correlation

import pytest

from tests.support.contents import contents
from tests.support.players import solve_of, todays_name
from tests.support.results import HASHI, TODAY, derived_rows, finish, new_result, new_user
from uo import daily
from uo.catalog import GAMES
from uo.models import Outcome, Result, Timing, User, db
from uo.play import referee, shown_puzzles
from uo.play.submissions import read_submission
from uo.puzzles import schedule
from uo.puzzles.sources import Source
from uo.scoring import summaries
from uo.scoring.ratings import fields, scoring
from uo.scoring.ratings.glicko import WIDEST_DEVIATION, Bout, Rating, after_bouts, after_idling
from uo.scoring.summaries import updating

ONE_DAY = timedelta(days=1)
PAR = 180  # of today's Hashi, which is 10×10


@pytest.fixture
def database_kind():
    """Both databases are put through the same code in test_summaries.py."""
    return "sqlite"


@pytest.fixture
def _inside(app):
    with app.app_context():
        yield


inside = pytest.mark.usefixtures("_inside")


def test_the_update_reproduces_glickmans_example():
    bouts = [Bout(Rating(1400, 30), 1), Bout(Rating(1550, 100), 0), Bout(Rating(1700, 300), 0)]
    rating = after_bouts(Rating(1500, 200), bouts)
    assert (round(rating.value), round(rating.deviation, 1)) == (1464, 151.4)


def test_two_games_at_half_weight_are_one_game():
    half = Bout(Rating(1600, 60), 0.8, weight=0.5)
    whole = after_bouts(Rating(), [half._replace(weight=1)])
    assert after_bouts(Rating(), [half, half]) == pytest.approx(whole)


def test_idle_days_widen_the_deviation_up_to_a_newcomers():
    settled = Rating(1700, 50)
    assert after_idling(settled, 0) == settled
    assert 50 < after_idling(settled, 30).deviation < 100
    assert after_idling(settled, 10_000) == (1700, WIDEST_DEVIATION)


@inside
def test_a_daily_is_rated_once_its_day_is_over(clock):
    ada = new_user("Ada")
    assert finish(ada, 60).rated == 0
    assert summaries.totals_of(ada, HASHI).rated == 0
    clock.shift(ONE_DAY)
    totals = summaries.totals_of(ada, HASHI)
    assert (totals.rated, totals.unsettled) == (1, None)
    assert totals.rating > 1500  # a field of one still has par to beat


@inside
def test_the_score_is_the_share_of_the_field_beaten(clock):
    goes = [
        {"seconds": 60},
        {"seconds": 120},
        {"seconds": 120 - PAR // 4, "hints": 1},
        {"seconds": 400},
        {"seconds": 5, "outcome": Outcome.GAVE_UP, "timing": Timing.UNTIMED},
        {"seconds": 1, "timing": Timing.HELD},
    ]
    for number, go in enumerate(goes):
        finish(new_user(f"P{number}"), **go)
    clock.shift(ONE_DAY)
    summaries.settle_absent(HASHI)
    scores = [result.score for result in db.session.query(Result).order_by(Result.id)]
    assert scores == [5 / 5, 4 / 5, 2 / 5, 2 / 5, 0, None]


@inside
def test_a_strong_field_is_worth_more():
    strong, ada = new_user("Strong"), new_user("Ada")
    for _ in range(5):
        rating = finish(strong, 30, endless="10").rating
    finish(strong, 100)
    finish(ada, 90)
    field = fields.Field(db.session.query(Result).filter_by(user_id=ada.id).one().daily_id)
    assert field.rating_of_rivals(1500) == pytest.approx((rating + scoring.PAR_RATING) / 2, abs=1)


@inside
def test_endless_is_rated_at_once_against_par():
    def rating_after(seconds, **go):
        return finish(new_user(repr((seconds, go))), seconds, endless="10", **go).rating

    assert rating_after(PAR) == 1500
    assert rating_after(PAR // 2) - 1500 == pytest.approx(1500 - rating_after(PAR * 2))
    assert rating_after(PAR // 2, hints=2) == 1500
    assert rating_after(5, timing=Timing.UNTIMED) == 1500
    assert rating_after(5, outcome=Outcome.GAVE_UP) < rating_after(100 * PAR) < 1500


@inside
def test_a_rating_is_provisional_until_its_fifth_result():
    ada = new_user("Ada")
    all_totals = [finish(ada, endless="7").is_provisional for _ in range(6)]
    assert all_totals == [True] * 4 + [False] * 2


@inside
def test_par_follows_past_dailies_once_there_are_enough():
    def par_after_more(players):
        for number in players:
            new_result(new_user(f"P{number}"), 40 + number, TODAY - ONE_DAY)
        summaries.rebuild()
        return fields.par_on(HASHI, "10", TODAY)

    assert par_after_more(range(fields.ENOUGH_FOR_PAR - 1)) == PAR
    assert par_after_more([fields.ENOUGH_FOR_PAR]) == 55
    assert fields.par_on(HASHI, "10", TODAY - ONE_DAY) == PAR
    assert fields.par_on(HASHI, "7", TODAY) == 60


@inside
def test_accuracy_is_rated_against_the_puzzle_and_only_at_the_first_attempt(monkeypatch):
    game = replace(HASHI, judged_by="accuracy")
    monkeypatch.setattr(Source, "rating", lambda self, name: 1900)
    clean = finish(new_user("Clean"), 999, game=game)
    slipped = finish(new_user("Slipped"), 10, game=game, mistakes=1)
    repeated = finish(new_user("Repeated"), 10, game=game, is_repeat=True)
    assert clean.rating - 1500 > 5 * (1500 - slipped.rating) > 0
    assert [(each.solved, each.clean) for each in slipped.slots.values()] == [(1, 0)]
    assert (repeated.rated, repeated.slots, repeated.streak) == (0, {}, 1)


def test_replaying_a_puzzle_gains_nothing(app, ada, clock):
    def standing():
        with app.app_context():
            totals = summaries.totals_of(db.session.get(User, ada.id), HASHI)
            return totals.rating, totals.rated, totals.solved

    yesterdays = todays_name(ada.client)
    endless = yesterdays | {"code": "ABCDEF"}
    for name in (yesterdays, endless):
        ada.solve(name=name, seconds=300)
    clock.shift(ONE_DAY)
    before = standing()
    for name in (yesterdays, endless):
        assert ada.solve(name=name, seconds=40)["first"] is False
    assert standing() == before
    assert before[1:] == (2, 2)


def test_an_unranked_solve_keeps_the_streak_with_no_time_or_rating(app, ada, clock):
    body = solve_of(app, "hashi", todays_name(ada.client))
    with app.app_context():
        user = db.session.get(User, ada.id)
        shown_puzzles.note(user, HASHI, schedule.dailies_on(HASHI, daily.today())[0].identity)
        verdict = referee.finish(user, HASHI, read_submission(HASHI, body))
        assert (verdict.result.timing, verdict.totals.streak) == (Timing.UNRANKED, 1)
        assert verdict.totals.slots["10"].best is None
        clock.shift(ONE_DAY)
        assert summaries.totals_of(user, HASHI).rated == 0


def test_the_board_writes_nothing_and_posts_to_settle_a_few(app, guest, clock, monkeypatch):
    monkeypatch.setattr(updating, "_ABSENT", updating._ABSENT.limit(5))
    with app.app_context():
        for number in range(8):
            finish(new_user(f"P{number}"), 60 + number)
    clock.shift(ONE_DAY)
    board = "/games/hashi/boards/?board=ratings"
    for players in (5, 8):
        before = contents(app)
        [address] = re.findall(r'hx-post="(.*?)"', guest.get(board).text)
        assert contents(app) == before
        settled = guest.post(address).text
        assert f"{players} players" in settled
        assert "hx-post" not in settled
    assert "hx-post" not in guest.get(board).text
    assert guest.get_cookie("session") is None


def ranks(values):
    order = sorted(values)
    return [order.index(value) for value in values]


@inside
@pytest.mark.thorough
def test_ratings_find_the_skill_of_200_players_in_30_days():
    draws = random.Random(5)
    skills = {new_user(f"P{number}"): draws.gauss(0, 0.4) for number in range(200)}
    for day in (TODAY - back * ONE_DAY for back in range(30, 0, -1)):
        length = draws.gauss(5, 0.3)  # of the day's puzzle, in log seconds
        for user, skill in skills.items():
            if draws.random() < 0.7:
                outcome = Outcome.GAVE_UP if draws.random() < 0.02 else Outcome.SOLVED
                seconds = round(draws.lognormvariate(length - skill, 0.35))
                new_result(user, seconds, day, outcome=outcome)
    summaries.rebuild()
    ratings = [summaries.totals_of(user, HASHI).rating for user in skills]
    spearman = correlation(ranks(list(skills.values())), ranks(ratings))
    print(f"Spearman: {spearman:.3f}")
    assert spearman >= 0.9

    before = derived_rows()
    summaries.rebuild()
    assert derived_rows() == before


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_explanation_is_three_to_six_points_from_the_constants(game, monkeypatch):
    monkeypatch.setattr(scoring, "PROVISIONAL_RESULTS", 17)
    points = scoring.explanation(game)
    assert 3 <= len(points) <= 6
    assert "17 rated results" in points[-1]
    assert any("daily" in point for point in points) == game.has_daily
