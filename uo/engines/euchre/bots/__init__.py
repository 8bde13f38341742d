"""Three levels of bot. Each is a function of one seat's view, and of nothing else."""

from enum import StrEnum

from uo.engines.euchre.bots import bidding, looking_ahead, rules_of_thumb
from uo.engines.euchre.bots.knowledge import Knowledge
from uo.engines.euchre.bots.masks import CARD_OF, each_of, mask_of
from uo.engines.euchre.view import View
from uo.engines.stream import Stream


class Level(StrEnum):
    EASY = "easy"
    REGULAR = "regular"
    STRONG = "strong"


_VALUERS: dict[Level, bidding.Valuer] = {
    Level.EASY: bidding.timidly,
    Level.REGULAR: bidding.by_rule_of_thumb,
    Level.STRONG: bidding.by_model,
}
_EASY_LAPSES = 3
"""The easy bot plays one card in this many without thinking."""


def choose(view: View, level: Level = Level.STRONG) -> str:
    """Choose one of `view.legal`."""
    if len(view.legal) == 1:
        return view.legal[0]
    verb = view.legal[0].split()[0]
    if verb not in ("discard", "play"):
        return bidding.bid(view, _VALUERS[level])
    cards = [action.split()[1] for action in view.legal]
    if verb == "discard":
        trump = view.upcard[1]
        return f"discard {CARD_OF[trump][rules_of_thumb.discard(mask_of(cards, trump))]}"
    known = Knowledge(view)
    trump = known.progress.trump
    return f"play {CARD_OF[trump][_play(known, mask_of(cards, trump), level)]}"


def _play(known: Knowledge, legal: int, level: Level) -> int:
    turn, view = known.turn(), known.view
    choices = rules_of_thumb.sensible(turn) & legal or legal
    stream = Stream(f"{view.upcard}|{turn.hand}|{turn.unseen}")
    if level is Level.STRONG:
        return looking_ahead.play(known, choices, stream)
    if level is Level.EASY and not turn.has_partner_won and stream.int(_EASY_LAPSES) == 0:
        return stream.pick(each_of(choices))
    return rules_of_thumb.play(turn, choices)
