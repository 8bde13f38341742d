"""The games in which things must be joined up. A piece that is cut off meets an objection."""

from collections.abc import Iterator

from uo.engines.galaxies.sky import NOWHERE, Centre, centres_of, core_of, twin_of
from uo.engines.grid import Grid, grid_of
from uo.engines.hashi.network import network_of, numbers_of
from uo.engines.hashi.state import answer_of
from uo.engines.interface import Answer, Puzzle
from uo.engines.yin_yang.layout import BLACK, COLOURS, WHITE, layout_of
from uo.formats.verdict.formula import Clause, Formula, Rules, Truths, cells_around


def hashi(formula: Formula, puzzle: Puzzle) -> Rules:
    network, numbers = network_of(puzzle), numbers_of(puzzle)
    spans = [formula.variables(2) for _ in network.gaps]
    for gap, (first, second) in enumerate(spans):
        formula.add([-second, first])
        for other in network.crossing[gap]:
            formula.add([-first, -spans[other][0]])
    if sum(numbers) % 2:  # each bridge has two ends
        formula.add([])
    for gaps, number in zip(network.gaps_at, numbers, strict=True):
        formula.exactly(number, [bridge for gap in gaps for bridge in spans[gap]])

    def bridges(truths: Truths) -> list[int]:
        return [len(truths.intersection(span)) for span in spans]

    def objections(truths: Truths) -> Iterator[Clause]:
        groups = network.groups(bridges(truths))
        for group in map(set, groups if len(groups) > 1 else ()):
            yield [
                spans[gap][0]
                for island in group
                for gap in network.gaps_at[island]
                if network.across(gap, island) not in group
            ]

    cells = [y * puzzle["w"] + x for x, y, _ in puzzle["islands"]]
    return Rules(
        {
            bridge: [cells[island] for island in ends]
            for span, ends in zip(spans, network.gaps, strict=True)
            for bridge in span
        },
        lambda truths: answer_of(puzzle, bridges(truths)),
        objections,
    )


def yin_yang(formula: Formula, puzzle: Puzzle) -> Rules:
    layout, givens = layout_of(puzzle["w"], puzzle["h"]), puzzle["givens"]
    grid = layout.grid
    black = formula.variables(grid.size)
    has = {BLACK: black, WHITE: [-stone for stone in black]}
    for cell, given in enumerate(givens):
        if given:
            formula.add([has[given][cell]])
    # A chequered block, or a third change of colour round the border, would part one colour.
    for stone in has.values():
        for a, b, c, d in layout.blocks:
            formula.add([stone[a], stone[b], stone[c], stone[d]])
            formula.add([stone[a], -stone[b], -stone[c], stone[d]])
    turns_white = formula.variables(len(layout.border))
    for index, cell in enumerate(layout.border):
        formula.add([-black[layout.border[index - 1]], black[cell], turns_white[index]])
    formula.at_most(1, turns_white)

    def answer(truths: Truths) -> Answer:
        return [BLACK if stone in truths else WHITE for stone in black]

    def objections(truths: Truths) -> Iterator[Clause]:
        stones = answer(truths)
        all_patches = grid.patches(stones)
        for colour in COLOURS:
            stone = has[colour]
            patches = [patch for patch in all_patches if stones[patch[0]] == colour]
            anchors = [max(patch, key=givens.__getitem__) for patch in patches]
            for patch, anchor in zip(patches, anchors, strict=True):
                if others := [other for other in anchors if other != anchor]:
                    other = max(others, key=givens.__getitem__)
                    way_out = [stone[cell] for cell in cells_around(grid, patch)]
                    yield [-stone[anchor], -stone[other], *way_out]

    return Rules({stone: [cell] for cell, stone in enumerate(black)}, answer, objections)


def galaxies(formula: Formula, puzzle: Puzzle) -> Rules:
    grid, centres = grid_of(puzzle["w"], puzzle["h"]), centres_of(puzzle)
    cores = [core_of(grid, centre) for centre in centres]
    taken = {cell for core in cores for cell in core}
    owners: list[dict[int, int]] = [{} for _ in range(grid.size)]
    for galaxy, centre in enumerate(centres):
        for cell in cores[galaxy]:
            owners[cell][galaxy] = formula.variable()
            formula.add([owners[cell][galaxy]])
        for cell, twin in _twins_in_reach(grid, centre, taken):
            owners[cell][galaxy] = owners[twin][galaxy] = formula.variable()

    def way_out(patch: list[int], galaxy: int) -> Clause:
        around = (owners[cell] for cell in cells_around(grid, patch))
        return [-owners[patch[0]][galaxy], *(each[galaxy] for each in around if galaxy in each)]

    choices: dict[int, list[int]] = {}
    for cell, possible in enumerate(owners):
        formula.exactly(1, list(possible.values()))
        for galaxy, owns in possible.items():
            choices.setdefault(owns, []).append(cell)
            if cell not in taken:
                formula.add(way_out([cell], galaxy))

    def answer(truths: Truths) -> Answer:
        return [galaxy for each in owners for galaxy, owns in each.items() if owns in truths]

    def objections(truths: Truths) -> Iterator[Clause]:
        owner = answer(truths)
        for patch in grid.patches(owner):
            if taken.isdisjoint(patch):
                yield way_out(patch, owner[patch[0]])

    return Rules(dict(choices), answer, objections)


def _twins_in_reach(grid: Grid, centre: Centre, taken: set[int]) -> Iterator[tuple[int, int]]:
    """Yield each pair of cells that a galaxy could spread to, past those that are `taken`."""
    reached = list(core_of(grid, centre))
    seen = set(taken)
    for start in reached:
        for cell in grid.neighbours[start]:
            twin = twin_of(grid, centre, cell)
            if twin != NOWHERE and cell not in seen and twin not in seen:
                seen.update((cell, twin))
                reached += (cell, twin)
                yield cell, twin
