"""The sums that the page's script does, against the vectors and their Python twins."""

import random
from datetime import date

from tests.support.dailies import TODAY, days_ago
from tests.support.paths import VECTORS
from tests.support.tools import in_node
from uo import daily
from uo.games.days_off import Calendar
from uo.models import Streak
from uo.scoring import streaks

PROBES = "tests/kit/dailies-probes.js"
ENTRY = {"s": 60, "b": "7"}


def log_of(solved, entry=ENTRY):
    return {slug: {str(day): entry for day in days} for slug, days in solved.items()}


def games_of(case):
    return [
        {"slug": each["item"], "since": each.get("since", "2000-01-01")} for each in case["items"]
    ]


def test_streaks_match_the_vectors():
    cases = VECTORS["streaks"]
    found = in_node(PROBES, "streaksOf", [[case["days"], case["today"]] for case in cases])
    assert found == [[case["current"], case["best"]] for case in cases]


def test_streaks_agree_in_both_languages_and_the_table_on_random_days():
    chance = random.Random(7)
    calls, expected = [], []
    for today in days_ago(*range(-450, 0, 3)):
        days = sorted(chance.sample(days_ago(*range(30), today=today), chance.randrange(31)))
        off = chance.sample(days_ago(*range(30), today=today), chance.choice([0, 3, 12]))
        calls.append([list(map(str, days)), str(today), [[str(day)] * 2 for day in off]])
        expected.append([daily.streak(days, today, off), daily.best_streak(days, off)])
        tally = Streak.unbegun(1, "any_daily")
        for day in days:
            tally.add(day, off)
        assert [tally.running(today, off), tally.best] == expected[-1]
    assert in_node(PROBES, "streaksOf", calls) == expected


def test_sweeps_match_the_vectors_in_javascript():
    calls = [[games_of(case), log_of(case["solved"])] for case in VECTORS["sweeps"]]
    found = in_node("uo/static/kit/dailies/standing.js", "countSweeps", calls)
    assert found == [case["sweeps"] for case in VECTORS["sweeps"]]


def test_sweeps_match_the_vectors_in_python(monkeypatch):
    for case in VECTORS["sweeps"]:
        firsts = {game["slug"]: date.fromisoformat(game["since"]) for game in games_of(case)}
        monkeypatch.setattr(Calendar, "first_dailies", property(lambda _, firsts=firsts: firsts))
        tallies = streaks.Streaks.unbegun(1)
        for day in sorted({day for days in case["solved"].values() for day in days}):
            solved = {slug for slug, days in case["solved"].items() if day in days}
            tallies.add(date.fromisoformat(day), solved)
        assert tallies.full_sweep.total == case["sweeps"]


def test_news_matches_the_vectors():
    def expected(look):
        cheer = look["cheer"]
        cheer = cheer and {"kind": cheer["kind"], "withMilestone": cheer["with_milestone"]}
        return {"changed": look["changed"], "rows": look["rows"], "cheer": cheer}

    stories = [story["looks"] for story in VECTORS["news"]]
    found = in_node(PROBES, "newsOf", [[[look["now"] for look in looks]] for looks in stories])
    assert found == [list(map(expected, looks)) for looks in stories]


def test_the_log_keeps_first_times_and_800_days_or_the_whole_streak():
    unbroken = log_of({"hashi": days_ago(*range(900))})
    broken = log_of({"hashi": days_ago(0, *range(2, 900))})
    slower = log_of({"hashi": [TODAY]}, {"s": 99, "b": "7"})
    calls = [[[unbroken, slower], str(TODAY)], [[broken], str(TODAY)]]

    whole, pruned = in_node(PROBES, "logAfter", calls)

    assert whole == unbroken
    assert pruned == log_of({"hashi": days_ago(0, *range(2, 801))})


def shared(standing, rows):
    keys = ("seconds", "isBest", "isClean")
    rows = [
        {"game": {"emoji": emoji}, "state": state, **dict(zip(keys, rest, strict=True))}
        for emoji, state, *rest in rows
    ]
    call = [{"day": str(TODAY), **standing}, rows, "https://puzzles.example/dailies/"]
    return in_node("uo/static/kit/dailies/share-text.js", "shareText", [call])[0].splitlines()


def test_a_sweeps_text_marks_bests_and_a_clean_solve():
    rows = [("🌉", "solved", 130, False, False), ("⭐", "solved", 95, True, False)]
    rows += [("🔢", "solved", 240, False, False), ("♟️", "solved", 50, False, True)]
    assert shared({"all": True, "done": 4, "streak": 9}, rows) == [
        "🗓️ Dailies · Fri, Dec 25 · 🧹 Full sweep",
        "🌉 2:10 · ⭐ 1:35 🆕 · 🔢 4:00",
        "♟️ 0:50 🎯",
        "⏱️ 8:35 in all · 🔥 9-day streak",
        "https://puzzles.example/dailies/",
    ]


def test_a_part_days_text_has_no_total_and_no_streak_of_one():
    rows = [("🌉", "solved", None, False, False), ("⭐", "playing", 95, False, False)]
    assert shared({"all": False, "done": 1, "streak": 1}, rows) == [
        "🗓️ Dailies · Fri, Dec 25 · 1/2",
        "🌉 ✓",
        "https://puzzles.example/dailies/",
    ]
