"""`uo games`, `uo daily` and `uo puzzle`."""

import json
import re
from datetime import date

import pytest

from tests.support.commands import failure_of, run
from tests.support.databases import rows
from tests.support.paths import game_fixture
from tests.support.players import todays_name
from tests.support.tools import program
from uo.catalog import GAMES
from uo.models import Daily


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def uo(app):
    return lambda line, text=None: run(app, *line.split(), stdin=text)


def lines_of(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_games_lists_every_slot(uo):
    [games] = lines_of(uo("games --json"))

    assert [game["slug"] for game in games] == list(GAMES)
    slots = [{"size": size, "difficulty": None} for size in (7, 10, 15)]
    hashi = {"slug": "hashi", "title": "Hashi", "daily": True, "engine": 1, "slots": slots}
    assert games[0] == hashi


def test_daily_show_stores_no_later_day_and_foretells_it_truly(app, uo, guest, clock):
    [shown] = lines_of(uo("daily show --days 3 --json"))

    assert max(row.day for row in rows(app, Daily)) == date(2026, 12, 25)
    clock.shift(2 * 24 * 3600)
    sundays = [each for each in shown if each["date"] == "2026-12-27"]
    assert len(sundays) == sum(game.has_daily for game in GAMES.values())
    for each in sundays:
        assert each.items() >= todays_name(guest, each["game"]).items()


def test_a_made_puzzle_checks_and_solves(uo):
    made = uo("puzzle make hashi --size 7 9uk-4tm ZZZZZZ")

    assert lines_of(uo("puzzle check -", made.stdout)) == [{"ok": True, "broken": None}] * 2
    solved = lines_of(uo("puzzle solve -", made.stdout))
    assert [line["answer"] for line in solved] == [line["answer"] for line in lines_of(made)]


def test_check_names_the_broken_rule(uo):
    cases = game_fixture("hashi", "broken.jsonl")
    verdicts = lines_of(uo("puzzle check -", "\n".join(map(json.dumps, cases))))
    assert [verdict["broken"] for verdict in verdicts] == [case["broken"] for case in cases]


def test_a_file_saved_on_windows_reads_like_a_clean_one(uo):
    clean = uo("puzzle make hashi --size 7 9UK4TM ZZZZZZ").stdout
    saved = ("\n" + clean + "\n").replace("\n", "\r\n").encode("utf-8-sig")
    assert lines_of(uo("puzzle check -", saved)) == lines_of(uo("puzzle check -", clean))


@pytest.mark.parametrize(
    ("bad_line", "cause"),
    [
        ("{", "not JSON"),
        ("[]", 'no "puzzle"'),
        ('{"puzzle": {}}', 'no "game"'),
        pytest.param(" " * 1_000_001 + "{}", "limit of 1,000,000 characters", id="endless"),
        ('{"puzzle": {"game": "noughts"}}', 'no game "noughts"'),
        ('{"puzzle": {"game": "hashi", "w": 99, "h": 2, "islands": []}}', "40"),
    ],
)
def test_a_bad_line_is_named_by_its_number(uo, bad_line, cause):
    good_line = uo("puzzle make hashi --size 7 9UK4TM").stdout
    failure = failure_of(uo("puzzle solve -", f"{good_line}\n{bad_line}"))
    assert failure.startswith("Error: Line 3:")
    assert cause in failure


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("puzzle make noughts --size 7 9UK4TM", "no game"),
        ("puzzle make hashi --size 8 9UK4TM", "offers 7, 10, 15"),
        ("puzzle make hashi --size 7 --engine 9 9UK4TM", "engine version"),
        ("puzzle make hashi --size 7 9UK4TM 000000", "never has 0"),
        ("puzzle check missing.jsonl", "No such file"),
        ("daily show --date tomorrow", "YYYY-MM-DD"),
        ("daily show --date 9999-12-31", "ten years"),
    ],
)
def test_a_failure_is_one_line_and_prints_nothing_else(uo, line, cause):
    result = uo(line)
    assert cause in failure_of(result)
    assert result.stdout == ""


@pytest.mark.thorough
def test_bench_reports_every_slot_in_both_languages(uo):
    program("node")
    report = uo("bench generators --game hashi --codes 2").stdout
    assert re.findall(r"hashi +(\d+)(?: +[\d.]+ / [\d.]+){2}", report) == ["7", "10", "15"]


def test_bench_checks_answers_on_a_site_of_its_own(app, uo):
    assert re.search(r"hashi +15 +[\d.]+ / [\d.]+", uo("bench checks --game hashi").stdout)
    assert rows(app, Daily) == []
