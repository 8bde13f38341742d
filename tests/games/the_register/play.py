def box(size, kind, guest, value):
    """The middle of a box in the guests' rows. Kinds count from 0: room, hour, thing."""
    return (kind * size + value + 0.5, guest + 0.5)


def fill_register(board, puzzle, answer):
    size = len(puzzle["guests"])
    ticks = [box(size, *divmod(line, size), value) for line, value in enumerate(answer[:-1])]
    board.tap(*ticks, alternate=True)


def accuse(board, guest):
    names = board.read(".suspects button", "all => all.map((each) => each.innerText.trim())")
    board.click_button(names[guest], within=".suspects")


def solve(board, puzzle, answer):
    fill_register(board, puzzle, answer)
    accuse(board, answer[-1])
