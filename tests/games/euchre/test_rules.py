"""Euchre's rules, judged by OpenSpiel's, and what a seat may see."""

import copy
import json
import re
from collections import Counter

import pytest

from tests.games.euchre.positions import random_action, random_deal, random_turns
from uo.bench.open_spiel import TwinHand
from uo.engines.euchre.cards import DECK
from uo.engines.euchre.game import EuchreGame
from uo.engines.euchre.hand import SEATS, Deal, Hand, IllegalAction, Phase
from uo.engines.euchre.view import view_of
from uo.engines.stream import Stream

HANDS = ("JD AH KH 9C TC", "9D AD QH AC KC", "JH TH AS KS QS", "9S TS JS QC JC")
DEAL = Deal(3, tuple(tuple(hand.split()) for hand in HANDS), "9H")


def hand_after(actions):
    hand = Hand(DEAL)
    for action in filter(None, actions.split(", ")):
        hand.apply(hand.turn, action)
    return hand


@pytest.mark.thorough
def test_ten_thousand_hands_agree_with_open_spiel():
    stream, endings = Stream("against OpenSpiel"), Counter()
    for number in range(10_000):
        twin = TwinHand(random_deal(stream), stick_the_dealer=number % 4 > 0)
        ours, theirs = twin.ours, twin.theirs
        while ours.phase is not Phase.OVER:
            assert ours.turn == theirs.current_player()
            legal = twin.legal_in_both()
            assert set(legal) == twin.legal_in_theirs()
            twin.apply(random_action(stream, legal))
        assert theirs.is_terminal()
        assert ours.winners == [trick.winner() for trick in theirs.tricks()[: len(ours.tricks)]]
        assert ours.points[0] - ours.points[1] == theirs.returns()[0]
        endings[max(ours.points), ours.is_alone] += 1
    assert set(endings) == {(0, False), (1, False), (2, False), (1, True), (2, True), (4, True)}


def test_the_dealer_may_discard_the_card_turned_up():
    assert "9H" not in hand_after("order, discard 9H").cards[3]


@pytest.mark.parametrize(
    ("actions", "seat", "action", "reason"),
    [
        ("", 1, "pass", "not your turn"),
        ("", 0, "play AH", "You can: pass, order, order alone"),
        ("order, discard 9S", 0, "play AS", "not in your hand"),
        ("order, discard 9S, play JD", 1, "play AD", "hearts were led, and the ace of diamonds"),
        ("pass, pass, pass, pass", 0, "call H", "turned down"),
        (", ".join(["pass"] * 7), 3, "pass", "the dealer must name a suit"),
    ],
)
def test_an_illegal_action_is_refused_with_its_reason_and_changes_nothing(
    actions, seat, action, reason
):
    hand = hand_after(actions)
    before = copy.deepcopy(vars(hand))
    with pytest.raises(IllegalAction, match=reason):
        hand.apply(seat, action)
    assert vars(hand) == before


def test_a_view_holds_only_its_own_cards_and_those_shown_to_all():
    for hand, _ in random_turns("secrets", 100):
        shown = {hand.upcard, *(action[-2:] for _, action in hand.actions if "play" in action)}
        for seat in range(SEATS):
            seen = re.findall(r"\b[9TJQKA][CDHS]\b", json.dumps(view_of(hand, seat)))
            assert set(hand.cards[seat]) <= set(seen) <= shown | set(hand.deal.hands[seat])


@pytest.mark.parametrize("points", [5, 7, 10])
def test_the_deal_goes_round_until_a_team_has_enough(points):
    stream, game = Stream("a game"), EuchreGame(2, points, stick_the_dealer=False)
    while game.winning_team is None:
        assert max(game.score) < points
        if game.needs_deal:
            game.deal(stream.shuffle(list(DECK)))
        seat = game.hands[-1].turn
        game.apply(seat, random_action(stream, game.view(seat).legal))
    assert game.score[game.winning_team] >= points
    assert [hand.dealer for hand in game.hands] == [(2 + n) % 4 for n in range(len(game.hands))]
    with pytest.raises(IllegalAction):
        game.deal(DECK)
