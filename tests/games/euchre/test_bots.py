"""The bots: what players complain of elsewhere, the search, and their advice."""

import copy
import json

import pytest

from tests.games.euchre.positions import random_turns, view
from uo.bench.euchre import Match
from uo.content.euchre import fitting
from uo.engines.euchre import advice
from uo.engines.euchre.bots import Level, choose
from uo.engines.euchre.bots.bid_model import Model, Offer
from uo.engines.euchre.bots.knowledge import Knowledge
from uo.engines.euchre.bots.masks import BIT_OF, SUIT_OF, mask_of
from uo.engines.euchre.bots.sampling import Sampler
from uo.engines.euchre.bots.search import Search
from uo.engines.euchre.hand import Hand, Phase
from uo.engines.euchre.view import view_of
from uo.engines.stream import Stream

every_level = pytest.mark.parametrize("level", Level)

COMPLAINTS = {
    "trumping a partner's sure winner": (
        view("9H QH 9S TS KD", "9H", "order, discard 9D, play 9C, play AC, play TC"),
        {"play 9S", "play TS", "play KD"},
    ),
    "overtaking a partner's sure winner": (
        view("AC QC 9H 9S KD", "9H", "order, discard 9D, play 9C, play KC, play TC"),
        {"play QC"},
    ),
    "not leading trump as maker": (
        view("JH AH TH AC 9S", "9H", "order, discard"),
        {"play JH", "play AH", "play TH"},
    ),
    "leading trump into the makers": (
        view("KH TH 9C QS TD", "9H", "pass, order, discard"),
        {"play 9C", "play QS", "play TD"},
    ),
    "a discard that makes no void": (
        view("JH AH 9H KC 9S AS", "9H", "pass, order"),
        {"discard KC"},
    ),
    "ordering a jack to an opponent on little": (view("9H TH QH KC 9S", "JH"), {"pass"}),
    "going alone when one point wins": (view("JH JD AH KH AC", "9H", score=(9, 3)), {"order"}),
    "passing a hand that cannot lose": (view("JH JD AH 9C 9S", "9H"), {"order", "order alone"}),
    "passing one in the second round": (
        view("JS JC AS 9D TD", "9H", "pass, pass, pass, pass"),
        {"call S", "call S alone"},
    ),
    "discarding the left bower as a lone diamond": (
        view("JD AH 9H KH 9S TS", "9H", "pass, order"),
        {"discard 9S"},
    ),
    "leading the left bower as a diamond into the makers": (
        view("JD 9C TC 9S TS", "9H", "pass, order, discard"),
        {"play 9C", "play TC", "play 9S", "play TS"},
    ),
}


@every_level
@pytest.mark.parametrize("complaint", COMPLAINTS)
def test_no_bot_is_guilty_of(complaint, level):
    seen, acceptable = COMPLAINTS[complaint]
    assert choose(seen, level) in acceptable


@pytest.mark.parametrize("level", [Level.REGULAR, Level.STRONG])
def test_a_bot_goes_alone_on_five_sure_tricks(level):
    assert choose(view("JH JD AH KH AC", "9H", "pass"), level) == "order alone"


@every_level
def test_a_bot_acts_legally_and_alike_in_any_position(level):
    for _, seen in random_turns("anywhere", 6):
        action = choose(seen, level)
        assert action in seen.legal
        assert choose(seen._replace(hand=seen.hand[::-1], legal=seen.legal[::-1]), level) == action


def test_a_guess_agrees_with_all_that_the_seat_has_seen():
    voids = 0
    for hand, seen in random_turns("guesses", 30):
        if hand.phase is Phase.PLAY:
            known = Knowledge(seen)
            guess = Sampler(known, Stream("guess")).guess()
            assert guess[seen.seat] == mask_of(seen.hand, hand.trump)
            for seat in {0, 1, 2, 3} - {hand.sitting_out, seen.seat}:
                assert guess[seat].bit_count() == len(hand.cards[seat])
                assert not guess[seat] & (known.lacks[seat] | ~known.unseen)
                assert not mask_of(hand.cards[seat], hand.trump) & known.lacks[seat]
                voids += bool(known.lacks[seat])
    assert voids > 100


def tricks_with_best_play(hand):
    """Try everything, by the rules alone."""
    if hand.phase is Phase.OVER:
        return hand.tricks_of(hand.maker % 2)
    outcomes = [tricks_with_best_play(after(hand, action)) for action in hand.legal()]
    return max(outcomes) if hand.turn % 2 == hand.maker % 2 else min(outcomes)


def after(hand, action):
    following = copy.copy(hand)
    for name in ("trick", "tricks", "winners", "actions"):
        setattr(following, name, list(getattr(hand, name)))
    following.cards = [list(cards) for cards in hand.cards]
    following.apply(hand.turn, action)
    return following


def test_the_search_agrees_with_trying_everything():
    tried = 0
    for hand, seen in random_turns("search", 25):
        if len(hand.tricks) != 2 or hand.trick:
            continue
        held = [mask_of(cards, hand.trump) for cards in hand.cards]
        search, seat = Search(held, hand.maker, hand.sitting_out), seen.seat
        for card in seen.hand:
            bit = BIT_OF[hand.trump][card]
            most = tricks_with_best_play(after(hand, f"play {card}"))
            more = most - hand.tricks_of(hand.maker % 2)
            for wanted in (more, more + 1):
                can = search.after(sum(held) ^ bit, seat, wanted, seat, SUIT_OF[bit], bit, seat)
                assert can == (wanted == more)
            tried += 1
    assert tried == 75


def test_the_regular_bot_beats_the_easy_one():
    match = Match(Level.REGULAR, Level.EASY)
    match.play(range(100))
    assert sum(match.margins) > 10


def test_a_small_fit_learns_that_a_strong_hand_beats_a_weak_one(tmp_path):
    *_, model = fitting.fit(deals=150)
    fitting.write(model, tmp_path / "model.json")
    read = Model(**json.loads((tmp_path / "model.json").read_text()))
    strong, weak = (
        read.gains(Offer(mask_of(hand.split(), "H"), BIT_OF["H"]["9H"], 1)).with_partner
        for hand in ("JH JD AH KH AC", "9C TC 9S TS 9D")
    )
    assert strong > 0 > weak


def test_a_hint_is_the_strong_bots_choice_with_a_short_reason():
    for _, seen in random_turns("hints", 5):
        action, reason = advice.hint(seen)
        assert action == choose(seen)
        assert len(reason) < 180
    reason = advice.hint(view("JD AH 9H KC 9S AS", "9H", "pass, order")).reason
    assert reason == "That leaves you no clubs, so you can trump them."


def test_a_review_finds_just_where_a_player_left_the_advice():
    [first, _] = next(random_turns("review", 1))
    hand = Hand(first.deal)
    seat, advised = hand.turn, choose(view_of(hand, hand.turn))
    hand.apply(seat, "order alone")
    while hand.phase is not Phase.OVER:
        hand.apply(hand.turn, choose(view_of(hand, hand.turn)))

    [difference] = advice.review(hand, seat)
    assert (difference.place, difference.taken) == (0, "order alone")
    assert difference.hint.action == advised
    assert advice.review(hand, (seat + 1) % 4) == []
