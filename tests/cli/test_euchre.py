"""`uo euchre`."""

import json
import subprocess
import sys

import pytest

from tests.games.euchre.positions import random_turns, view
from tests.support.commands import failure_of, run, success_of
from tests.support.paths import ROOT
from uo.engines.euchre.bots import Level, choose

SOUND = view("JH AH TH AC 9S", "9H", "order, discard")._asdict()


@pytest.fixture
def database_kind():
    return "sqlite"


def test_choose_answers_each_line_before_the_next_arrives_and_needs_no_site(tmp_path):
    command = [sys.executable, "-m", "uo", "euchre", "choose", "--level", "regular", "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, env={"UO_DATA_DIR": tmp_path / "d"}, **pipes) as bot:
        for _, seen in random_turns("lines", 40):
            needed = {key: value for key, value in seen._asdict().items() if key != "game_points"}
            print(json.dumps(needed), file=bot.stdin, flush=True)
            assert json.loads(bot.stdout.readline()) == {"action": choose(seen, Level.REGULAR)}
    assert bot.returncode == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ([], "not an object"),
        ({"seat": 0}, 'no "dealer"'),
        (SOUND | {"seat": 4}, '"seat" must be'),
        (SOUND | {"upcard": ["2H"]}, '"upcard" must be'),
        (SOUND | {"hand": ["JH", "JH", "TH", "AC", "9S"]}, "twice"),
        (SOUND | {"hand": ["JH"]}, "must have 5 cards"),
        (SOUND | {"actions": [[1, "order"]]}, "action 1 is out of turn"),
        (SOUND | {"actions": [[0, "play JH"]]}, "action 1, 'play JH', cannot"),
        (SOUND | {"score": [1]}, '"score" must be'),
        (SOUND | {"legal": []}, "nothing to choose"),
        (SOUND | {"legal": ["play AS"]}, "'play AS'"),
        (SOUND | {"seat": 2}, "turn of seat 0"),
    ],
)
def test_a_bad_view_is_refused_by_its_line_and_cause(app, line, cause):
    lines = f"{json.dumps(SOUND)}\n{json.dumps(line)}\n"
    message = failure_of(run(app, "euchre", "choose", "--level", "easy", "-", stdin=lines))
    assert "Line 2" in message
    assert cause in message


def test_a_match_against_ismcts_gives_a_margin_with_its_interval(app):
    options = ("--level", "regular", "--simulations", 5, "--deals", 40)
    report = success_of(run(app, "euchre", "match", *options)).stdout
    assert report.startswith("regular against ISMCTS at 5 simulations, 40 deals: +")
