"""Reading a view from outside, and refusing one that no hand could have led to."""

from typing import Any

from uo.engines.euchre.cards import DECK, suit_of
from uo.engines.euchre.hand import SEATS, TRICKS, Phase, Progress
from uo.engines.euchre.view import GAME_POINTS, View
from uo.engines.shapes import is_whole

_NEEDED = ("seat", "dealer", "upcard", "hand", "actions", "score", "legal")
_MOST_POINTS = 1000


class MalformedView(ValueError):
    pass


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise MalformedView(fault)


def read_view(given: object) -> View:
    """Read the view of a seat whose turn it is."""
    if not isinstance(given, dict):
        raise MalformedView("it is not an object.")
    for key in _NEEDED:
        _require(key in given, f'it has no "{key}".')
    _check_shapes(given)
    view = View(
        seat=given["seat"],
        dealer=given["dealer"],
        upcard=given["upcard"],
        hand=tuple(given["hand"]),
        actions=tuple((seat, action) for seat, action in given["actions"]),
        score=(given["score"][0], given["score"][1]),
        legal=tuple(given["legal"]),
        game_points=given.get("game_points", GAME_POINTS),
    )
    progress = _follow_actions(view)
    _check_cards(view, progress)
    _require(bool(view.legal), '"legal" is empty, so there is nothing to choose.')
    _require(progress.turn == view.seat, f"it is the turn of seat {progress.turn}.")
    possible = progress.legal_with(view.hand, stick_the_dealer=False)
    for action in view.legal:
        _require(action in possible, f'"legal" has {action[:20]!r}, which the rules do not allow.')
    return view


def _check_shapes(given: dict[str, Any]) -> None:
    for key in ("seat", "dealer"):
        _require(is_whole(given[key], 0, SEATS - 1), f'"{key}" must be 0, 1, 2 or 3.')
    for key in ("hand", "actions", "score", "legal"):
        _require(isinstance(given[key], list), f'"{key}" must be a list.')
    _require(given["upcard"] in DECK, '"upcard" must be a card, such as 9C or TH.')
    _require(all(card in DECK for card in given["hand"]), '"hand" must list cards, such as 9C.')
    _require(all(map(_is_action, given["actions"])), '"actions" must list [seat, action].')
    _require(all(isinstance(each, str) for each in given["legal"]), '"legal" must list actions.')
    is_score = all(is_whole(each, 0, _MOST_POINTS) for each in given["score"])
    _require(is_score and len(given["score"]) == 2, '"score" must be two whole numbers.')
    game_points = given.get("game_points", GAME_POINTS)
    _require(is_whole(game_points, 1, _MOST_POINTS), '"game_points" must be a whole number.')


def _is_action(entry: object) -> bool:
    if not isinstance(entry, list) or len(entry) != 2:
        return False
    return is_whole(entry[0], 0, SEATS - 1) and isinstance(entry[1], str)


def _follow_actions(view: View) -> Progress:
    progress = Progress(view.dealer, view.upcard)
    for number, (seat, action) in enumerate(view.actions, 1):
        if progress.phase is Phase.PLAY:
            is_possible = action.startswith("play ") and action.removeprefix("play ") in DECK
        else:
            is_hidden_discard = progress.phase is Phase.DISCARD and action == "discard"
            is_possible = is_hidden_discard or action in progress.legal_with(DECK, False)
        _require(seat == progress.turn, f"action {number} is out of turn.")
        _require(is_possible, f"action {number}, {action[:20]!r}, cannot be done at that point.")
        progress.advance(action)
    return progress


def _check_cards(view: View, progress: Progress) -> None:
    plays = [play for trick in (*progress.tricks, progress.trick) for play in trick]
    seen = [*view.hand, *(play.card for play in plays)]
    _require(len(set(seen)) == len(seen), "a card is in it twice.")
    held = TRICKS + (progress.phase is Phase.DISCARD) - len(progress.tricks)
    _require(len(view.hand) == held, f'"hand" must have {held} cards at this point.')
    is_bidding = progress.phase in (Phase.ORDER, Phase.CALL)
    _require(not is_bidding or view.upcard not in view.hand, '"hand" holds the card turned up.')
    for trick in progress.tricks:
        led = suit_of(trick[0].card, progress.trump)
        own = [suit_of(card, progress.trump) for seat, card in trick if seat == view.seat]
        holds_led = any(suit_of(card, progress.trump) == led for card in view.hand)
        _require(not own or led in own or not holds_led, "this seat has failed to follow suit.")
