"""What is known of a puzzle's answer: the cells whose galaxy is settled."""

from dataclasses import dataclass, replace

from uo.engines.bitboard import cells_in
from uo.engines.galaxies.sky import Sky
from uo.engines.interface import Answer


@dataclass(slots=True)
class Position:
    sky: Sky
    free: int
    owned: list[int]
    """By galaxy, the cells that it has."""

    reaches: list[int]
    """By galaxy, the free cells in its reach at the last survey."""

    uncontested: int = 0
    """The cells that just one galaxy had in reach at the last survey."""

    has_fault: bool = False

    @classmethod
    def opening(cls, sky: Sky) -> "Position":
        """Make the position in which each galaxy has the cells under its centre."""
        everything, count = sky.board.all, len(sky.cores)
        position = cls(sky, everything, owned=[0] * count, reaches=[everything] * count)
        for galaxy, core in enumerate(sky.cores):
            position.claim(galaxy, core)
        return position

    def copy(self) -> "Position":
        return replace(self, owned=self.owned.copy(), reaches=self.reaches.copy())

    @property
    def undecided(self) -> int:
        return self.free.bit_count()

    def is_decided(self) -> bool:
        return not self.free

    def owners(self) -> Answer:
        owner = {cell: galaxy for galaxy, own in enumerate(self.owned) for cell in cells_in(own)}
        return [owner[cell] for cell in range(self.sky.grid.size)]

    def claim(self, galaxy: int, cells: int) -> None:
        """Give cells, and their twins, to a galaxy."""
        cells |= self.sky.twins(galaxy, self.sky.turned(cells))
        if cells & ~self.free:
            self.has_fault = True
        self.owned[galaxy] |= cells
        self.free &= ~cells

    def survey(self) -> bool:
        """Bring `reaches` and `uncontested` up to date. Return False if there is a fault."""
        sky, free = self.sky, self.free
        taken, turned = ~free, sky.turned(free)
        once = twice = 0
        for galaxy, reach in enumerate(self.reaches):
            if reach & taken:
                reach = self.spread(galaxy, free & sky.twins(galaxy, turned))
                if self.owned[galaxy] & ~reach:
                    self.has_fault = True
                    return False
                reach = self.reaches[galaxy] = reach & free
            twice |= once & reach
            once |= reach
        self.uncontested = once ^ twice
        self.has_fault |= once != free
        return not self.has_fault

    def spread(self, galaxy: int, through: int) -> int:
        """Spread from a galaxy's centre, through its own cells and these."""
        return self.sky.board.flood(self.sky.cores[galaxy], self.owned[galaxy] | through)

    def suitors_of(self, cell: int) -> list[int]:
        """List the galaxies that had a cell in reach at the last survey."""
        return [galaxy for galaxy, reach in enumerate(self.reaches) if reach >> cell & 1]
