from itertools import groupby


def runs(flags):
    """Yield where each run of true flags starts and ends."""
    start = 0
    for flag, run in groupby(flags):
        end = start + len(list(run))
        if flag:
            yield start, end
        start = end


def solve(board, puzzle, answer):
    """Draw each straight stretch of border with one drag."""
    width, height = puzzle["w"], puzzle["h"]
    rows = [answer[y * width : (y + 1) * width] for y in range(height)]
    for y in range(1, height):
        for start, end in runs(rows[y - 1][x] != rows[y][x] for x in range(width)):
            board.drag((start, y), (end, y))
    for x in range(1, width):
        for start, end in runs(row[x - 1] != row[x] for row in rows):
            board.drag((x, start), (x, end))
