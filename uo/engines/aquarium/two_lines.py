"""Two lines side by side share most of their tanks, so their numbers are read together."""

from uo.engines.aquarium.position import Finding, Position


def paired_lines(position: Position) -> list[int]:
    """List the lines that have a next one beside them, where both have numbers."""
    clued = [position.has_clue(line) for line in range(len(position.layout.lines))]
    last_row = position.layout.grid.height - 1
    lines = range(len(clued) - 1)
    return [line for line in lines if line != last_row and clued[line] and clued[line + 1]]


def two_lines(position: Position, line: int) -> list[Finding] | None:
    """A tank's highest or lowest level goes if a line and the next could not then both be met.

    Return None if no levels at all meet them.
    """
    low, high = position.low, position.high
    # What both lines gain is one number, with this place value for the second. Sums are bits.
    place = len(position.layout.lines[line]) + 1
    gains: dict[int, list[int]] = {}
    for tank, own, wet in position.open_shares(line) + position.open_shares(line + 1):
        counts = wet[low[tank] : high[tank] + 1]
        gain = gains.setdefault(tank, [0] * len(counts))
        for above, count in enumerate(counts):
            gain[above] += (count - counts[0]) * (1 if own == line else place)

    reached = [1]
    for gain in gains.values():
        sums = 0
        for shift in gain:
            sums |= reached[-1] << shift
        reached.append(sums)
    wanted = 1 << position.water[line] + place * position.water[line + 1]
    if not reached.pop() & wanted:
        return None

    findings = []
    for tank, gain in reversed(gains.items()):
        before = reached.pop()
        levels = [level for level, shift in enumerate(gain, low[tank]) if wanted >> shift & before]
        if (levels[0], levels[-1]) != (low[tank], high[tank]):
            findings.append((tank, levels[0], levels[-1]))
        sums = 0
        for shift in gain:
            sums |= wanted >> shift
        wanted = sums
    return findings
