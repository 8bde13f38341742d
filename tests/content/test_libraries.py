"""The libraries that ship, and how a code finds its picture."""

import json

from tests.support.puzzles import PICTURE_GAMES, each_game, each_slot, make, order, static_module
from tests.support.tools import in_node
from uo.content.shelving import read_stock
from uo.engines.library import library_of, place_letters


def test_a_place_is_written_in_base_32_in_both_languages():
    written = {0: "222", 31: "22Z", 32: "232", 1024: "322", 32767: "ZZZ"}
    assert {place: place_letters(place) for place in written} == written
    twins = in_node("uo/static/kit/engines/library.js", "placeLetters", [[p] for p in written])
    assert twins == list(written.values())


@each_slot(PICTURE_GAMES)
def test_a_code_past_the_end_wraps_round_and_its_salt_changes_nothing(game, slot):
    length = len(library_of(game.slug).shelf(slot.size).pictures)
    codes = ["AAA" + place_letters(5), "ZZZ" + place_letters(5 + 3 * length)]
    fifth = make(game, slot, codes[0])._asdict()
    assert make(game, slot, codes[1])._asdict() == fifth
    orders = [[order(game, slot, code)] for code in codes]
    assert in_node(static_module(game, "engine"), "generate", orders) == [fifth, fifth]


@each_slot(PICTURE_GAMES)
def test_every_picture_is_named_distinct_and_obeys_the_rules(game, slot):
    stock = read_stock(library_of(game.slug).shelf(slot.size).folder)
    for picture, (puzzle, answer) in stock:
        assert puzzle["picture"] == picture.id
        assert puzzle["name"]
        assert game.engine.check(puzzle, answer) is None
    assert len({picture.id for picture, _ in stock}) == len(stock)
    assert len({json.dumps(made.answer) for _, made in stock}) == len(stock)


@each_game(PICTURE_GAMES)
def test_the_licence_of_the_art_ships_beside_it(game):
    credits = (library_of(game.slug).folder / "CREDITS.txt").read_text(encoding="utf-8")
    assert "Copyright (c) Microsoft Corporation" in credits
