import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import delete

from tests.support.results import HASHI, TODAY, derived_rows, finish, new_user
from uo import daily
from uo.models import Outcome, Result, StoredTotals, Tally, Timing, User, db
from uo.scoring import leaderboards, summaries
from uo.scoring.summaries import standings
from uo.scoring.summaries.standings import Kind

ONE_DAY = timedelta(days=1)
YESTERDAY = TODAY - ONE_DAY

only_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture(autouse=True)
def _inside(app):
    with app.app_context():
        yield


def listed(board):
    return [(entry.name, entry.rank) for entry in leaderboards.page_of(board, 1, None).entries]


def assert_a_rebuild_agrees():
    for _ in range(3):
        summaries.settle_absent(HASHI)
    kept = derived_rows()
    summaries.rebuild()
    assert derived_rows() == kept


def test_rows_kept_through_all_that_can_happen_equal_a_rebuild(clock):
    draws = random.Random(3)
    users = [new_user(f"P{number}") for number in range(8)]
    db.session.commit()
    clock.shift(-8 * ONE_DAY)
    for _ in range(8):
        clock.shift(ONE_DAY)
        goes = [(user, slot) for user in users for slot in (None, "7") if draws.random() < 0.6]
        for user, slot in draws.sample(goes, len(goes)):
            outcome = draws.choices(list(Outcome), [8, 1, 1])[0]
            timing = draws.choices(list(Timing), [8, 1, 1, 2, 0, 0])[0]
            go = {"outcome": outcome, "timing": timing, "hints": draws.choice([0, 0, 2])}
            finish(user, draws.randint(60, 70), daily.today(), endless=slot, **go)
        judged = draws.choice(db.session.query(Result).order_by(Result.id).all())
        judged.timing = Timing.VERIFIED if judged.timing is Timing.HELD else Timing.STRUCK
        summaries.refresh(db.session.get(User, judged.user_id))
        shy = draws.choice(users)
        shy.is_hidden = not shy.is_hidden
        summaries.refresh(shy)
        db.session.commit()
    summaries.refresh(users[0], leaving=True)
    db.session.execute(delete(User).where(User.id == users[0].id))
    db.session.commit()
    assert_a_rebuild_agrees()


def test_releasing_and_striking_move_boards_streaks_and_ratings():
    ada, bo = new_user("Ada"), new_user("Bo")
    finish(bo, 90, YESTERDAY)
    finish(ada, 2, YESTERDAY, timing=Timing.HELD)
    held = db.session.query(Result).filter_by(user_id=ada.id).one()

    def after_ruling(timing):
        held.timing = timing
        summaries.refresh(ada)
        totals = summaries.totals_of(ada, HASHI)
        return listed(standings.days_leaderboard(held.daily_id)), totals.streak, totals.rated

    assert after_ruling(Timing.HELD) == ([("Bo", 1)], 1, 0)
    assert after_ruling(Timing.VERIFIED) == ([("Ada", 1), ("Bo", 2)], 1, 1)
    assert after_ruling(Timing.STRUCK) == ([("Bo", 1)], 0, 0)


@only_sqlite
def test_a_players_leaving_does_not_move_the_ratings_of_others():
    ada, bo = new_user("Ada"), new_user("Bo")
    finish(ada, 90, YESTERDAY)
    finish(bo, 60, YESTERDAY)
    rating = summaries.totals_of(ada, HASHI).rating
    summaries.refresh(bo, leaving=True)
    db.session.delete(bo)
    db.session.commit()
    summaries.rebuild()
    assert summaries.totals_of(ada, HASHI).rating == rating


@only_sqlite
def test_a_result_overtaken_at_midnight_takes_its_place_in_the_order():
    ada = new_user("Ada")
    finish(ada, 100, TODAY)
    totals = finish(ada, 100, YESTERDAY)
    assert (totals.streak, totals.rated, totals.unsettled) == (2, 1, TODAY)
    assert_a_rebuild_agrees()


@only_sqlite
def test_a_streak_leaves_its_board_after_a_day_is_missed():
    ada = new_user("Ada")
    finish(ada, day=YESTERDAY - ONE_DAY)
    totals = finish(ada, day=YESTERDAY)
    for day, running in ((TODAY, 2), (TODAY + ONE_DAY, 0)):
        entries = leaderboards.page_of(standings.streaks_leaderboard(HASHI, day), 1, None).entries
        assert sum(entry.figure for entry in entries) == totals.streak_on(HASHI, day) == running
    assert listed(standings.leaderboard(HASHI, Kind.BEST_STREAKS)) == [("Ada", 1)]


@only_sqlite
@pytest.mark.parametrize(("streak_of", "streaks"), [("wins", (1, 3, 1)), ("days", (2, 2, 0))])
def test_a_game_with_no_daily_counts_wins_or_days(streak_of, streaks):
    game = replace(HASHI, since=None, lineup=(), streak_of=streak_of)
    ada = new_user("Ada")
    for _ in range(3):
        finish(ada, day=YESTERDAY, game=game, endless="7")
    finish(ada, game=game, endless="7", outcome=Outcome.LOST)
    totals = finish(ada, game=game, endless="7")
    next_week = totals.streak_on(game, TODAY + 7 * ONE_DAY)
    assert (totals.streak_on(game, TODAY), totals.best_streak, next_week) == streaks
    assert listed(standings.streaks_leaderboard(game, TODAY)) == [("Ada", 1)]


@only_sqlite
def test_a_game_can_rank_the_times_of_dailies_only():
    game = replace(HASHI, ranks_any_time=False)
    ada = new_user("Ada")
    finish(ada, 50, game=game, endless="10")
    finish(ada, 200, game=game)
    page = leaderboards.page_of(standings.leaderboard(game, Kind.TIMES, "10"), 1, None)
    assert [entry.seconds for entry in page.entries] == [200]


def test_results_that_arrive_together_are_all_tallied(app):
    users = [new_user(f"P{number}") for number in range(4)]
    for user in users:
        finish(user, day=YESTERDAY)

    def post(number):
        with app.app_context():
            user = users[number % len(users)]
            summaries.settle_absent(HASHI)
            summaries.lock_players(user.id)
            finish(user, 200 - number // 8, endless="7")

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(post, range(24)))
    page = leaderboards.page_of(standings.leaderboard(HASHI, Kind.SOLVED), 1, None)
    assert (page.size, [entry.figure for entry in page.entries]) == (4, [7] * 4)
    assert_a_rebuild_agrees()


def test_the_command_mends_damaged_summaries(app):
    finish(new_user("Ada"), endless="7")
    sound = derived_rows()
    db.session.execute(delete(StoredTotals))
    db.session.query(Tally).update({"players": 99})
    db.session.commit()
    run = app.test_cli_runner().invoke(args=["ratings", "rebuild"])
    assert (run.exit_code, run.output.endswith("Results read: 1.\n")) == (0, True), run.output
    assert derived_rows() == sound
