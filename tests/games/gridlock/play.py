from uo.engines.gridlock.lot import SIDE, after, read_lot

ARROWS = {1: ("ArrowLeft", "ArrowRight"), SIDE: ("ArrowUp", "ArrowDown")}


def middle(cell):
    return cell % SIDE + 0.5, cell // SIDE + 0.5


def steps(puzzle, answer):
    """Yield each move as its car, where that stands, and how far it goes."""
    cars, position = read_lot(puzzle["lot"])
    for letter, cells in answer:
        index = [car.letter for car in cars].index(letter)
        yield cars[index], position[index], cells
        position = after(position, index, cells)


def solve(board, puzzle, answer):
    for car, offset, cells in steps(puzzle, answer):
        board.drag(middle(car.cells(offset)[0]), middle(car.cells(offset + cells)[0]))


def solve_by_keyboard(board, puzzle, answer):
    """Find each car by what a screen reader hears, take hold of it, and slide it."""
    for car, _, cells in steps(puzzle, answer):
        name = "The red car," if car.letter == "A" else f" {car.letter}, "
        for _ in puzzle["lot"]:
            board.keys("ArrowRight")
            if name in board.heard.inner_text().split(".")[0]:
                break
        board.keys("Space", *[ARROWS[car.stride][cells > 0]] * abs(cells))
        if not board.is_finished():
            board.keys("Space")
