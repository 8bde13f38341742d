"""The calendar, codes, seeds and streaks."""

from datetime import date, datetime, timedelta

import pytest
import time_machine

from tests.support.databases import configured_app
from tests.support.paths import VECTORS
from uo import daily
from uo.lib.refusal import Refusal


@pytest.fixture
def config(tmp_path):
    app = configured_app(f"sqlite:///{tmp_path / 'unused'}")
    with app.app_context():
        yield app.config


def at(moment):
    return time_machine.travel(datetime.fromisoformat(moment), tick=False)


def test_codes_and_seeds_match_the_vectors(config):
    for vector in VECTORS["codes"]:
        config["SECRET_KEY"] = vector["key"]
        assert daily.code(*vector["parts"], length=6) == vector["code"]
        assert daily.seed(*vector["parts"]) == int(vector["seed"])


def test_a_code_is_no_longer_than_its_digest(config):
    assert len(daily.code("hashi", length=32)) == 32
    with pytest.raises(ValueError, match="1 to 32"):
        daily.code("hashi", length=33)


def test_the_site_day_matches_the_vectors(config):
    for vector in VECTORS["site_day"]:
        with at(vector["utc"]):
            assert daily.today().isoformat() == vector["day"]


@pytest.mark.parametrize(
    ("day", "starts", "hours"),
    [(date(2026, 11, 1), "2026-11-01T05:00Z", 25), (date(2027, 3, 14), "2027-03-14T06:00Z", 23)],
)
def test_the_day_turns_at_local_midnight_when_the_clocks_change(config, day, starts, hours):
    with at(starts) as clock:
        assert (daily.today(), daily.ends_in(day)) == (day, hours * 3600)
        clock.shift(timedelta(hours=hours, seconds=-1))
        assert (daily.today(), daily.ends_in(day)) == (day, 1)
        clock.shift(1)
        assert daily.today() == day + daily.ONE_DAY


def test_the_week_climbs_from_monday_to_sunday():
    week = daily.days_from(date(2026, 12, 21), date(2026, 12, 27))
    assert [daily.week_level(day, 3) for day in week] == [0, 0, 1, 1, 1, 1, 2]


def test_streaks_match_the_vectors():
    for vector in VECTORS["streaks"]:
        days = [date.fromisoformat(day) for day in vector["days"]]
        assert daily.streak(days, date.fromisoformat(vector["today"])) == vector["current"]
        assert daily.best_streak(days) == vector["best"]


@pytest.mark.parametrize("first", [date(2026, 11, 29), date(2026, 12, 30), date(2028, 2, 28)])
def test_a_streak_runs_across_the_end_of_a_month_a_year_and_a_leap_day(first):
    days = list(daily.days_from(first, first + timedelta(days=2)))
    assert daily.streak(days, days[-1]) == 3


def test_a_typed_code_may_have_any_case_spaces_and_hyphens():
    assert daily.read_code(" 9uk-4 tm\n") == "9UK4TM"


@pytest.mark.parametrize(
    ("typed", "reason"), [("9UK4T0", "never has 0"), ("9uk4ti", "never has 0"), ("9UK4T", "has 6")]
)
def test_a_mistyped_code_is_explained(typed, reason):
    with pytest.raises(Refusal, match=reason):
        daily.read_code(typed)
