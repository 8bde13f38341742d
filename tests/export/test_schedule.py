"""Which puzzle each day gets in the static export."""

import os
import random
from datetime import date, timedelta

from tests.support.paths import VECTORS
from tests.support.puzzles import each_game, make
from tests.support.tools import in_node
from uo.catalog import GAMES
from uo.daily import week_level
from uo.engines.chess.bundle import bundled_in
from uo.engines.interface import Slot
from uo.engines.library import library_of

PROBES = "tests/export/probes.js"
DAILY_GAMES = [game for game in GAMES.values() if game.has_daily]
FIRST_DAY = date(2026, 12, 25)
DAYS_SOLVED = int(os.environ.get("UO_TEST_EXPORT_DAYS", "3"))


def days(count):
    return [FIRST_DAY + timedelta(days=number) for number in range(count)]


def slot_of(name):
    return Slot(name["size"], name["difficulty"])


def dailies_on(exported, game, wanted):
    return in_node(PROBES, "dailiesOn", [[str(exported), game.slug, list(map(str, wanted))]])[0]


def test_codes_match_the_vectors(exported):
    cases = VECTORS["keyless"]
    calls = [[case["game"], case["day"], case["tag"]] for case in cases]
    codes = in_node(exported / "static/kit/keyless.js", "keylessCode", calls)
    assert codes == [case["code"] for case in cases]

    calls = [[str(exported), case["game"], [case["day"]]] for case in cases]
    assert [name["code"] for [name] in in_node(PROBES, "dailiesOn", calls)] == codes


def test_the_slot_follows_the_week(exported):
    game, fortnight = GAMES["galaxies"], days(14)
    slots = map(slot_of, dailies_on(exported, game, fortnight))
    assert list(slots) == [game.lineup[week_level(day, 3)] for day in fortnight]


@each_game([game for game in DAILY_GAMES if game.source != "seeded"])
def test_a_pool_is_used_up_before_any_of_it_comes_again(exported, game):
    names = dailies_on(exported, game, days(27 * 365))
    for slot in game.lineup:
        codes = [name["code"] for name in names if slot_of(name) == slot]
        if game.source == "pictures":
            shelf = library_of(game.slug).shelf(slot.size)
            pool = {picture.id for picture in shelf.pictures if not picture.retired}
            shown = [shelf.pictures[shelf.place_of(code)].id for code in codes]
        else:
            pool, shown = {each.id for each in bundled_in(slot.key) if each.turns > 1}, codes
        assert sorted(shown[: len(pool)]) == sorted(pool)
        assert shown[len(pool) :] == shown[: -len(pool)]


def test_the_coming_years_dailies_are_made_and_solved_by_logic(exported):
    cases = [
        (game, day)
        for game in DAILY_GAMES
        for day in random.Random(game.slug).sample(days(365), DAYS_SOLVED)
    ]
    calls = [[str(exported), game.slug, str(day)] for game, day in cases]
    made = in_node(PROBES, "makeAndSolve", calls)

    # One of each is enough to show that the export has the puzzles that the server has.
    for (game, _), daily in list(zip(cases, made, strict=True))[::DAYS_SOLVED]:
        name = daily["name"]
        assert daily["puzzle"] == make(game, slot_of(name), name["code"]).puzzle
