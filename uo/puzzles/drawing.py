"""Drawing puzzles at random for others to solve, as Endless does for one player in a browser."""

import json
from collections.abc import Container, Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from uo.declaration import Game
from uo.engines.interface import ALPHABET, Slot
from uo.lib.refusal import Refusal
from uo.puzzles.sources import PuzzleName, source_of
from uo.puzzles.sources.pictures import picture_in


class Kind(NamedTuple):
    """A game at one of its slots, as a form offers it."""

    game: Game
    slot: Slot

    @property
    def key(self) -> str:
        return f"{self.game.slug}:{self.slot.key}"

    @property
    def label(self) -> str:
        return f"{self.game.title}, {self.game.label(self.slot)}"


def kinds_of(games: Iterable[Game]) -> list[Kind]:
    return [Kind(game, slot) for game in games for slot in game.engine.slots]


def read_kind(key: str, offered: Iterable[Kind]) -> Kind:
    kind = next((each for each in offered if each.key == key), None)
    if kind is None:
        raise Refusal("One of those puzzles is not on offer. Choose each from its list.")
    return kind


def draw(kind: Kind, count: int, met: Container[str] = ()) -> list[PuzzleName]:
    """Name different puzzles, and run no generator. Identities that were `met` come last."""
    source, dice = source_of(kind.game), Random()
    stock = _stock(kind)
    if not stock:
        return [source.name(kind.slot, code) for code in islice(_codes(kind.game, dice), count)]
    names = (source.name(kind.slot, code) for code in dice.sample(stock, len(stock)))
    by_identity = {source.identity(name): name for name in names}
    retired = source.retired()
    in_service = [identity for identity in by_identity if picture_in(identity) not in retired]
    if len(in_service) < count:
        raise Refusal(f"There are only {len(in_service)} puzzles of {kind.label}.")
    in_service.sort(key=lambda identity: identity in met)
    return [by_identity[identity] for identity in in_service[:count]]


def _stock(kind: Kind) -> list[str]:
    """List a library's codes, or those of deals that can be won. Empty if any code will do."""
    winnable = kind.game.folder / "winnable" / f"{kind.slot.key}.json"
    if winnable.is_file():
        return list(json.loads(winnable.read_bytes()))
    return source_of(kind.game).export_pool(kind.slot)


def _codes(game: Game, dice: Random) -> Iterator[str]:
    while True:
        yield "".join(dice.choices(ALPHABET, k=game.code_length))
