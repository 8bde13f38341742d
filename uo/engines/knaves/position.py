"""What is known of each islander's role, and what a single statement adds to that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uo.engines.knaves.statements import KNAVE, KNIGHT, SPY, Statement, roles_on, true_counts

# A set of roles has a bit for each.
AS_KNIGHT = 1 << KNIGHT
AS_KNAVE = 1 << KNAVE
AS_SPY = 1 << SPY

Position = tuple[int, ...]
"""The roles that each islander may still have."""


class Link(NamedTuple):
    """One plain inference: an islander has one of these roles."""

    islander: int
    roles: int


def narrowed(position: Position, link: Link) -> Position:
    """Take a link as known. Once the spy is found, nobody else may be the spy."""
    kept = ~AS_SPY if link.roles == AS_SPY else ~0
    return tuple(
        link.roles if islander == link.islander else roles & kept
        for islander, roles in enumerate(position)
    )


class Island:
    """A puzzle's statements, ready to be read against any position."""

    def __init__(self, statements: Sequence[Statement], has_spy: bool) -> None:
        self.has_spy = has_spy
        self.speakers = range(len(statements))
        self.start: Position = (sum(1 << role for role in roles_on(has_spy)),) * len(statements)
        self._counts = [true_counts(statement) for statement in statements]
        self._claims = [
            [(islander, 1 << role) for islander, role in statement["claims"]]
            for statement in statements
        ]

    def read(self, position: Position, speaker: int) -> list[Link] | None:
        """List what follows from one statement, or return None if it cannot have been said."""
        held = 0
        unsure = []
        for islander, role in self._claims[speaker]:
            if position[islander] == role:
                held += 1
            elif position[islander] & role:
                unsure.append((islander, role))
        possible = ((2 << len(unsure)) - 1) << held
        if_true, if_false = possible & self._counts[speaker], possible & ~self._counts[speaker]

        roles = position[speaker]
        left = roles & (AS_SPY | (AS_KNIGHT if if_true else 0) | (AS_KNAVE if if_false else 0))
        if left != roles:
            return [Link(speaker, left)] if left else None
        counts = if_true if roles == AS_KNIGHT else if_false if roles == AS_KNAVE else possible
        if counts == 1 << held:
            return [Link(islander, position[islander] & ~role) for islander, role in unsure]
        if counts == 1 << (held + len(unsure)):
            return [Link(islander, role) for islander, role in unsure]
        return []

    def seek_spy(self, position: Position) -> list[Link] | None:
        """Name the last islander who may be the spy, or return None if nobody may."""
        if not self.has_spy:
            return []
        suspects = [islander for islander, roles in enumerate(position) if roles & AS_SPY]
        if len(suspects) == 1 and position[suspects[0]] != AS_SPY:
            return [Link(suspects[0], AS_SPY)]
        return [] if suspects else None

    def readings(self, position: Position) -> Iterator[list[Link] | None]:
        yield self.seek_spy(position)
        for speaker in self.speakers:
            yield self.read(position, speaker)
