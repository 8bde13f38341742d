"""Which moves are legal, and whether a list of them wins a deal."""

from uo.engines.interface import Answer, Puzzle
from uo.engines.shapes import BAD_SHAPE, are_whole, require
from uo.engines.solitaire.cards import KING, rank_of, suit_of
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


def validate(puzzle: Puzzle) -> None:
    require(
        puzzle.get("variant") in list(VARIANTS), f"variant must be one of {', '.join(VARIANTS)}"
    )
    cards = VARIANTS[puzzle["variant"]].cards
    deck = puzzle.get("deck")
    is_shuffle = are_whole(deck, cards, 0, cards - 1) and len(set(deck)) == cards
    require(is_shuffle, f"deck must hold each number from 0 to {cards - 1} once")


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    """Replay the moves, and name the first illegal one by its number, counting from 1."""
    position = Position.dealt(puzzle)
    for number, move in enumerate(answer, 1):
        is_move = are_whole(move, len(TURN), 0, PILES - 1)
        if broken := fault(position, Move(*move)) if is_move else BAD_SHAPE:
            return f"move {number}: {broken}"
        position.play(Move(*move))
    return None if position.is_won else "unfinished"


def fault(position: Position, move: Move) -> str | None:
    """Name the rule that a move would break."""
    if move == TURN:
        return _stock_fault(position)
    source, target, cards = move
    if not 1 <= cards <= liftable(position, source):
        return "cannot-lift"
    card = position.piles[source][-cards]
    family = position.variant.family
    if target in position.columns and target != source:
        return _column_fault(position, card, move)
    if target in FOUNDATIONS and family != "spider":
        is_next = rank_of(card) == len(position.piles[target])
        is_own = target == FOUNDATIONS[suit_of(card)]
        return None if cards == 1 and is_own and is_next else "foundation-order"
    if target in CELLS and family == "freecell":
        return None if cards == 1 and not position.piles[target] else "one-to-a-cell"
    return "no-such-place"


def liftable(position: Position, pile: int) -> int:
    """Count the cards that a player may take from a pile."""
    is_final = pile in FOUNDATIONS and position.variant.family != "klondike"
    return 0 if pile == STOCK or is_final else position.run_length(pile)


def _stock_fault(position: Position) -> str | None:
    if not position.piles[STOCK] and not position.piles[WASTE]:
        return "empty-stock"
    heights = [len(position.piles[column]) for column in position.columns]
    # With too few cards left to fill every column, the rule would end the game.
    if position.variant.family == "spider" and 0 in heights and sum(heights) >= len(heights):
        return "empty-column"
    return None


def _column_fault(position: Position, card: int, move: Move) -> str | None:
    family = position.variant.family
    column = position.piles[move.target]
    if not column:
        if family == "klondike" and rank_of(card) != KING:
            return "kings-only"
    elif rank_of(card) != rank_of(column[-1]) - 1:
        return "build-down"
    elif family != "spider" and not position.continues(column[-1], card):
        return "alternate-colours"
    if family == "freecell" and move.cards > most_movable(position, move.target):
        return "too-few-cells"
    return None


def most_movable(position: Position, target: int) -> int:
    """Count the cards that could be ferried to `target` singly, through cells and empty columns."""
    cells = sum(not position.piles[cell] for cell in CELLS)
    columns = sum(not position.piles[column] for column in position.columns if column != target)
    return (cells + 1) << columns
