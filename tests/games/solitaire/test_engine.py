"""The deal and the rules, in both languages."""

import json

import pytest

from tests.games.solitaire.play import PROBES, SOLITAIRE, WINS, deal
from tests.support.paths import ROOT
from tests.support.tools import in_node
from uo.engines.solitaire.cards import rank_of, suit_of
from uo.engines.solitaire.position import (
    CELLS,
    FOUNDATIONS,
    PILES,
    STOCK,
    TURN,
    VARIANTS,
    WASTE,
    Move,
    Position,
)
from uo.engines.solitaire.rules import fault

each_variant = pytest.mark.parametrize("variant", VARIANTS)

SPADES, HEARTS = FOUNDATIONS[:2]
FULL_CELLS = dict(zip(CELLS, ["Ks", "Kh", "Kc", "Kd"], strict=True))
FULL_COLUMNS = dict(zip(range(12, 18), ["2s", "2h", "2c", "2d", "3s", "3h"], strict=True))


def cards(names):
    return ["A23456789TJQK".index(rank) + 13 * "shcd".index(suit) for rank, suit in names.split()]


def table(variant, piles):
    """Lay out cards by name, bottom first. Those before a bar are face down."""
    names = [piles.get(pile, "") for pile in range(PILES)]
    hidden = [len(cards(each.rpartition("|")[0])) for each in names]
    return Position(VARIANTS[variant], [cards(each.replace("|", "")) for each in names], hidden)


def test_deals_match_the_vectors():
    vectors = json.loads((ROOT / "tests" / "data" / "vectors.json").read_text())["deals"]
    assert vectors
    for vector in vectors:
        assert deal(vector["game"], vector["code"])["deck"] == vector["deck"]


def test_cards_are_dealt_row_by_row_and_the_next_tops_the_stock():
    position = Position.dealt({"variant": "klondike-1", "deck": list(range(52))})
    assert position.piles[10:13] == [[0], [1, 7], [2, 8, 13]]
    assert position.hidden[10:17] == [0, 1, 2, 3, 4, 5, 6]
    assert position.piles[STOCK] == list(range(51, 27, -1))


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_spider_has_eight_runs_shared_among_its_suits(suits):
    dealt = [card for pile in Position.dealt(deal(f"spider-{suits}")).piles for card in pile]
    faces = [(suit, rank) for suit in range(suits) for rank in range(13)] * (8 // suits)
    assert sorted((suit_of(card), rank_of(card)) for card in dealt) == sorted(faces)
    assert len(set(dealt)) == 104


@pytest.mark.parametrize(
    ("variant", "piles", "move", "broken"),
    [
        ("klondike-1", {10: "8s", 11: "7h 6c"}, (11, 10, 2), None),
        ("klondike-1", {10: "8s", 11: "7h | 6c"}, (11, 10, 2), "cannot-lift"),
        ("klondike-1", {10: "8s", 11: "7h 6d"}, (11, 10, 2), "cannot-lift"),
        ("klondike-1", {10: "8s", STOCK: "7h"}, (STOCK, 10, 1), "cannot-lift"),
        ("klondike-3", {10: "8s", WASTE: "7h 6c"}, (WASTE, 10, 2), "cannot-lift"),
        ("klondike-1", {10: "8s", 11: "7c"}, (11, 10, 1), "alternate-colours"),
        ("klondike-1", {10: "8s", 11: "6h"}, (11, 10, 1), "build-down"),
        ("klondike-1", {10: "As", 11: "Kh"}, (11, 10, 1), "build-down"),
        ("klondike-1", {11: "Qh"}, (11, 10, 1), "kings-only"),
        ("klondike-1", {11: "Kh"}, (11, 10, 1), None),
        ("klondike-1", {11: "Kh"}, (11, 17, 1), "no-such-place"),
        ("klondike-1", {11: "Kh"}, (11, CELLS[0], 1), "no-such-place"),
        ("klondike-1", {11: "Ah"}, (11, SPADES, 1), "foundation-order"),
        ("klondike-1", {11: "3h", HEARTS: "Ah"}, (11, HEARTS, 1), "foundation-order"),
        ("klondike-1", {11: "2h As", HEARTS: "Ah"}, (11, HEARTS, 2), "foundation-order"),
        ("klondike-1", {10: "3s", HEARTS: "Ah 2h"}, (HEARTS, 10, 1), None),
        ("klondike-1", {}, TURN, "empty-stock"),
        ("freecell", {10: "3s", HEARTS: "Ah 2h"}, (HEARTS, 10, 1), "cannot-lift"),
        ("freecell", {11: "5h"}, (11, 10, 1), None),
        ("freecell", {11: "5h", **FULL_CELLS}, (11, CELLS[0], 1), "one-to-a-cell"),
        ("freecell", {11: "5h 4s"}, (11, CELLS[0], 2), "one-to-a-cell"),
        ("freecell", {10: "8s", 11: "7h 6c", **FULL_CELLS}, (11, 10, 2), None),
        ("freecell", {11: "7h 6c", **FULL_CELLS, **FULL_COLUMNS}, (11, 10, 2), "too-few-cells"),
        ("freecell", {11: "9h 8c 7h 6c 5h", **FULL_COLUMNS}, (11, 10, 5), None),
        ("freecell", {11: "9h 8c 7h 6c 5h 4c", **FULL_COLUMNS}, (11, 10, 6), "too-few-cells"),
        ("spider-4", {10: "8s", 11: "7c 6c"}, (11, 10, 2), None),
        ("spider-4", {10: "8s", 11: "7h 6c"}, (11, 10, 2), "cannot-lift"),
        ("spider-4", {11: "As"}, (11, SPADES, 1), "no-such-place"),
        ("spider-1", {STOCK: "As " * 10, 10: "2s " * 10}, TURN, "empty-column"),
        ("spider-1", {STOCK: "As " * 10, 10: "2s " * 9}, TURN, None),
    ],
)
def test_a_move_is_judged_by_its_variants_rules(variant, piles, move, broken):
    assert fault(table(variant, piles), Move(*move)) == broken


def test_drawing_three_goes_round_the_stock_in_the_same_order():
    position = table("klondike-3", {STOCK: "4s 3s 2s As"})
    wastes = []
    for _ in range(4):
        position.play(TURN)
        wastes.append(list(position.piles[WASTE]))
    assert wastes == [cards("As 2s 3s"), cards("As 2s 3s 4s"), [], cards("As 2s 3s")]


def test_a_whole_run_leaves_the_table_and_the_card_under_it_turns_up():
    position = table("spider-2", {10: "5s 9s | Kh Qh Jh Th 9h 8h 7h 6h 5h 4h 3h 2h", 11: "Ah"})
    position.play(Move(11, 10, 1))
    assert len(position.piles[HEARTS]) == 13
    assert (position.piles[10], position.hidden[10]) == (cards("5s 9s"), 1)


@each_variant
def test_a_winning_line_wins_and_one_move_short_does_not(variant):
    answer = WINS[variant]["answer"]
    cases = [[deal(variant), answer], [deal(variant), answer[:-1]]]
    assert [SOLITAIRE.engine.check(*case) for case in cases] == [None, "unfinished"]
    assert in_node("uo/static/games/solitaire/engine.js", "check", cases) == [None, "unfinished"]


@each_variant
def test_random_play_agrees_move_by_move(variant):
    """Random play alone seldom gets far, so some games first follow a winning line part way."""
    line = WINS[variant]["answer"]
    games = [[deal(variant, f"RANDM{letter}"), [], 150, letter] for letter in "ABCD"]
    games += [[deal(variant), line[: len(line) * n // 5], 60, str(n)] for n in (2, 4, 5)]
    for (puzzle, *_), record in zip(games, in_node(PROBES, "randomPlay", games), strict=True):
        position = Position.dealt(puzzle)
        assert record
        for turn in record:
            verdicts = [[move, fault(position, Move(*move))] for move, _ in turn["verdicts"]]
            assert verdicts == turn["verdicts"]
            position.play(Move(*turn["move"]))
            assert (position.piles, position.hidden) == (turn["piles"], turn["hidden"])
