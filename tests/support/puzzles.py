import os
import random

import pytest

from uo.catalog import GAMES
from uo.engines.interface import ALPHABET

CODES_A_SLOT = int(os.environ.get("UO_TEST_CODES", "6"))

# Chess puzzles are rows in a database, so they have no engine version to pin.
MADE_GAMES = [game for game in GAMES.values() if game.source != "positions"]
PICTURE_GAMES = [game for game in MADE_GAMES if game.source == "pictures"]
DEDUCED_GAMES = [game for game in MADE_GAMES if game.engine.solve]


def each_game(games):
    return pytest.mark.parametrize("game", games, ids=lambda game: game.slug)


def each_slot(games):
    cases = [
        pytest.param(game, slot, id=f"{game.slug}-{slot.key}")
        for game in games
        for slot in game.engine.slots
    ]
    return pytest.mark.parametrize(("game", "slot"), cases)


def some_codes(game, slot, count=CODES_A_SLOT):
    draws = random.Random(f"{game.slug} {slot.key}")
    if game.source == "pictures":
        return [f"AAA2{draws.choice('234')}{draws.choice(ALPHABET)}" for _ in range(count)]
    return ["".join(draws.choices(ALPHABET, k=game.code_length)) for _ in range(count)]


def make(game, slot, code):
    return game.engine.versions[game.engine.version](slot, code)


def order(game, slot, code):
    """The argument of a JavaScript engine's `generate`."""
    return {**slot._asdict(), "code": code, "engine": game.engine.version}


def static_module(game, name):
    return f"uo/static/games/{game.slug}/{name}.js"
