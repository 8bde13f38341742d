"""Techniques of a fixed shape. Singles yield candidates to place, and the rest those to remove."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations

from uo.engines.sudoku.position import Candidate, Position


def naked_single(position: Position) -> Iterator[Candidate]:
    """A cell has one candidate."""
    for cell, digits in enumerate(position.candidates):
        if len(digits) == 1:
            yield cell, min(digits)


def hidden_single(position: Position) -> Iterator[Candidate]:
    """A digit has one place in a house."""
    for places in position.places:
        for digit, cells in places.items():
            if len(cells) == 1:
                yield cells[0], digit


def pointing(position: Position) -> Iterator[Candidate]:
    """A digit's places in a box lie in one line, so the rest of the line cannot have it."""
    layout = position.layout
    yield from _confined(position, layout.boxes, layout.row_of)
    yield from _confined(position, layout.boxes, layout.column_of)


def claiming(position: Position) -> Iterator[Candidate]:
    """A digit's places in a line lie in one box, so the rest of the box cannot have it."""
    layout = position.layout
    return _confined(position, [*layout.rows, *layout.columns], layout.box_of)


def naked_set(position: Position, size: int) -> Iterator[Candidate]:
    """Some cells of a house have only as many digits between them, so no other cell has those."""
    for house in position.layout.houses:
        options = {cell: position.candidates[cell] for cell in house}
        for cells, digits in _locked_sets(options, size):
            yield from position.among(set(house) - cells, digits)


def hidden_set(position: Position, size: int) -> Iterator[Candidate]:
    """Some digits have only as many places in a house, so those cells hold nothing else."""
    for places in position.places:
        for digits, cells in _locked_sets(places, size):
            yield from position.among(cells, places.keys() - digits)


def fish(position: Position, size: int) -> Iterator[Candidate]:
    """A digit's places in some lines lie in as many crossing lines, which have it nowhere else."""
    layout, places = position.layout, position.places
    for bases, cover_of in ((layout.rows, layout.column_of), (layout.columns, layout.row_of)):
        for digit in layout.digits:
            options = {
                base: [cover_of[cell] for cell in places[base].get(digit, ())] for base in bases
            }
            for lines, covers in _locked_sets(options, size):
                inside = {cell for line in lines for cell in places[line][digit]}
                covered = {cell for cover in covers for cell in places[cover][digit]}
                yield from position.among(covered - inside, {digit})


def xy_wing(position: Position) -> Iterator[Candidate]:
    """A cell of X or Y sees one of X or Z and one of Y or Z, so what sees both is not Z."""
    candidates, peers = position.candidates, position.layout.peers
    two_way = {cell for cell, digits in enumerate(candidates) if len(digits) == 2}
    for pivot in two_way:
        for first, second in combinations(two_way & peers[pivot], 2):
            if candidates[first] ^ candidates[second] == candidates[pivot]:
                shared = candidates[first] & candidates[second]
                yield from position.among(peers[first] & peers[second], shared)


def _confined(
    position: Position, houses: Sequence[int], crossing_of: Sequence[int]
) -> Iterator[Candidate]:
    places = position.places
    for house in houses:
        for digit, cells in places[house].items():
            crossing, *others = {crossing_of[cell] for cell in cells}
            if not others:
                yield from ((cell, digit) for cell in places[crossing][digit] if cell not in cells)


def _locked_sets(
    options: Mapping[int, Collection[int]], size: int
) -> Iterator[tuple[set[int], set[int]]]:
    """Yield each `size` keys that have just `size` options between them, with those options."""
    narrow = [key for key, own in options.items() if 2 <= len(own) <= size]
    for keys in combinations(narrow, size):
        pooled = {option for key in keys for option in options[key]}
        if len(pooled) == size:
            yield set(keys), pooled
