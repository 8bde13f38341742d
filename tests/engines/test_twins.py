"""Every engine makes the same puzzle from a code in every language, and for ever."""

import importlib
import json
import subprocess

import pytest

from tests.support.paths import ROOT, game_fixture
from tests.support.puzzles import (
    MADE_GAMES,
    each_game,
    each_slot,
    make,
    order,
    some_codes,
    static_module,
)
from tests.support.tools import in_node, program
from uo.catalog import GAMES
from uo.engines.interface import Deduced, Slot
from uo.engines.stream import Stream


def goldens(game):
    """Return the pinned orders, and what each must give."""
    lines = game_fixture(game.slug, "golden.jsonl")
    return [line["order"] for line in lines], [line["made"] for line in lines]


def slot_of(order):
    return Slot(order["size"], order["difficulty"])


@each_slot(MADE_GAMES)
def test_node_and_python_make_the_same_puzzles(game, slot):
    codes = some_codes(game, slot)
    orders = [[order(game, slot, code)] for code in codes]
    from_python = [make(game, slot, code)._asdict() for code in codes]
    assert in_node(static_module(game, "engine"), "generate", orders) == from_python


@each_game([GAMES[slug] for slug in ("star-battle", "yin-yang", "aquarium", "sudoku")])
def test_a_code_that_runs_out_of_attempts_gets_the_slots_reserve_puzzle(game):
    generator = importlib.import_module(f"uo.engines.{game.slug.replace('-', '_')}.generator")
    slots = game.engine.slots
    reserves = [generator.generate(slot, Stream("unlucky"), 0) for slot in slots]

    for slot, (puzzle, answer) in zip(slots, reserves, strict=True):
        assert game.engine.solve(puzzle) == Deduced(slot.difficulty, answer)
    calls = [[game.slug, slot._asdict()] for slot in slots]
    from_node = in_node("tests/engines/probes.js", "withNoAttempts", calls)
    assert from_node == [each._asdict() for each in reserves]


@each_game(MADE_GAMES)
def test_goldens_pin_every_slot_of_every_version(game):
    pinned = {(order["engine"], slot_of(order)) for order in goldens(game)[0]}
    engine = game.engine
    assert pinned == {(version, slot) for version in engine.versions for slot in engine.slots}


@each_game(MADE_GAMES)
def test_goldens_in_python(game):
    for pinned, expected in zip(*goldens(game), strict=True):
        made = game.engine.versions[pinned["engine"]](slot_of(pinned), pinned["code"])
        assert made._asdict() == expected


@each_game(MADE_GAMES)
def test_goldens_in_node(game):
    orders, expected = goldens(game)
    assert in_node(static_module(game, "engine"), "generate", [[o] for o in orders]) == expected


@each_game(MADE_GAMES)
def test_javascript_takes_a_code_as_people_write_it(game):
    (pinned, *_), (expected, *_) = goldens(game)
    typed = pinned | {"code": f"{pinned['code'][:4]}-{pinned['code'][4:].lower()}"}
    assert in_node(static_module(game, "engine"), "generate", [[typed]]) == [expected]


@each_game([game for game in MADE_GAMES if game.source == "seeded"])
def test_goldens_in_javascriptcore(game, tmp_path):
    orders, expected = goldens(game)
    script = tmp_path / "goldens.js"
    script.write_text(
        f"import {{ generate }} from {json.dumps(str(ROOT / static_module(game, 'engine')))};"
        f"print(JSON.stringify({json.dumps(orders)}.map((order) => generate(order))));"
    )
    assert json.loads(subprocess.check_output([program("jsc"), "-m", script])) == expected


@each_game(MADE_GAMES)
@pytest.mark.parametrize(
    "wrong", [{"size": 3, "difficulty": "hard"}, {"engine": 0}, {"code": "O0I1"}], ids=str
)
def test_javascript_refuses_what_it_does_not_offer(game, wrong):
    slot = game.engine.slots[0]
    asked = order(game, slot, some_codes(game, slot)[0]) | wrong
    assert in_node("tests/engines/probes.js", "refusal", [[game.slug, asked]]) == ["RangeError"]
