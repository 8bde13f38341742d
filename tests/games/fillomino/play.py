from uo.engines.grid import grid_of


def middle(puzzle, cell):
    y, x = divmod(cell, puzzle["w"])
    return x + 0.5, y + 0.5


def tour(grid, start, unvisited):
    """Walk to every cell of a patch and back, without ever leaving it."""
    unvisited.discard(start)
    walk = [start]
    for cell in grid.neighbours[start]:
        if cell in unvisited:
            walk += [*tour(grid, cell, unvisited), start]
    return walk


def press(board, name):
    board.click_button(name, within=".keypad")


def solve(board, puzzle, answer):
    """Drag a given over each patch. Select a patch that has none, and use the keypad."""
    grid, givens = grid_of(puzzle["w"], puzzle["h"]), puzzle["givens"]
    for patch in grid.patches(answer):
        if all(givens[cell] for cell in patch):
            continue
        start = max(patch, key=lambda cell: givens[cell])
        board.drag(*(middle(puzzle, cell) for cell in tour(grid, start, set(patch))))
        if not givens[start]:
            press(board, str(len(patch)))
