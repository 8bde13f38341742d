"""What is known of a case: for each item, the items that could still be the same guest's."""

import copy
from collections.abc import Iterator, Sequence

from uo.engines.bitboard import cells_in
from uo.engines.the_register.statements import KINDS, Row, Statement


class Position:
    """Sets of items are bit masks. Of its own kind, an item may go only with itself."""

    def __init__(self, size: int, statements: Sequence[Statement]) -> None:
        self.size = size
        self.statements = statements
        self.kinds = [((1 << size) - 1) << (kind * size) for kind in KINDS]
        self.kin = [kind for kind in self.kinds for _ in range(size)]
        """For each item, all of its kind."""
        self.may = [sum(self.kinds) & ~kin | 1 << item for item, kin in enumerate(self.kin)]
        self.is_broken = False

    def copy(self) -> "Position":
        twin = copy.copy(self)
        twin.may = list(self.may)
        return twin

    def rivals(self, item: int) -> int:
        """Return the others of an item's kind."""
        return self.kin[item] ^ 1 << item

    def rule_out(self, item: int, others: int) -> None:
        may, kin = self.may, self.kin
        for other in cells_in(others & may[item]):
            may[item] &= ~(1 << other)
            may[other] &= ~(1 << item)
            if not (may[item] & kin[other] and may[other] & kin[item]):
                self.is_broken = True

    def links(self) -> Iterator[tuple[int, int]]:
        """Yield each item with every partner that is the only one of its kind left for it."""
        for item, may in enumerate(self.may):
            others = may & ~(1 << item)
            for kind in self.kinds:
                left = others & kind
                if left.bit_count() == 1:
                    yield item, left.bit_length() - 1

    def is_settled(self, item: int) -> bool:
        return self.may[item].bit_count() == len(KINDS)

    def is_decided(self) -> bool:
        return all(map(self.is_settled, range(self.size)))

    def rows(self) -> list[Row]:
        """Read the register from a decided position."""
        return [list(cells_in(may)) for may in self.may[: self.size]]
