"""A board's houses, which are its rows, columns and boxes, and the cells that share one."""

from functools import cache

from uo.engines.grid import cells_by_region, grid_of

BOX_WIDTHS = {4: 2, 6: 3, 9: 3}
"""For each side that a board may have."""


class Layout:
    def __init__(self, side: int) -> None:
        grid = grid_of(side, side)
        box_width = BOX_WIDTHS[side]
        box_height = side // box_width
        self.side = side
        self.cells = range(grid.size)
        self.digits = range(1, side + 1)

        # A house is known by its number, and `houses` lists the cells of each.
        self.rows = range(side)
        self.columns = range(side, 2 * side)
        self.boxes = range(2 * side, 3 * side)
        self.row_of = [cell // side for cell in self.cells]
        self.column_of = [self.columns[cell % side] for cell in self.cells]
        self.box_of = [
            self.boxes[y // box_height * (side // box_width) + x // box_width]
            for y in range(side)
            for x in range(side)
        ]
        self.houses = [*grid.rows, *grid.columns, *cells_by_region(self.box_of)]
        self.houses_of = list(zip(self.row_of, self.column_of, self.box_of, strict=True))

        self.peers = [
            {peer for house in self.houses_of[cell] for peer in self.houses[house]} - {cell}
            for cell in self.cells
        ]
        """The cells that each cell sees: the others in its houses."""


@cache
def layout_of(side: int) -> Layout:
    return Layout(side)
