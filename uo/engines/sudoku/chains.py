"""Techniques that follow links from candidate to candidate. Each yields the ones to remove.

Two candidates are *rivals* if they cannot both be right. They are also *partners* if one of them
must be: the only two digits of a cell, or the only two places of a digit in a house.
"""

from collections import defaultdict
from collections.abc import Iterator

from uo.engines.sudoku.position import Candidate, Position

Links = dict[Candidate, set[Candidate]]


def colouring(position: Position) -> Iterator[Candidate]:
    """Partners of one digit take two colours in turn, and all of one colour are right."""
    peers = position.layout.peers
    for digit, colours in _coloured_clusters(_partners(position)):
        seen = [{peer for cell in colour for peer in peers[cell]} for colour in colours]
        for colour, seen_by_it in zip(colours, seen, strict=True):
            if colour & seen_by_it:
                yield from position.among(colour, {digit})
        yield from position.among((seen[0] & seen[1]) - colours[0] - colours[1], {digit})


def chain(position: Position, most_links: int) -> Iterator[Candidate]:
    """If a candidate is wrong, its partner is right, whose rivals are wrong, and so on.

    So any of its own rivals that this reaches is wrong either way.
    """
    partners, rivals = _partners(position), _rivals(position)
    for start in partners:
        wrong, latest = {start}, {start}
        for _ in range(most_links):
            right = {partner for each in latest for partner in partners.get(each, ())}
            latest = {rival for each in right for rival in rivals[each]} - wrong
            wrong |= latest
        yield from wrong & rivals[start]


def forcing_chain(position: Position) -> Iterator[Candidate]:
    """If a candidate were right, singles would follow until a cell or a digit had no option."""
    groups_of = defaultdict(list)
    for group in _groups(position):
        for candidate in group:
            groups_of[candidate].append(set(group))
    rivals = _rivals(position)

    def fails(supposed: Candidate) -> bool:
        right = [supposed]
        wrong: set[Candidate] = set()
        for forced in right:
            fallen = rivals[forced] - wrong
            wrong |= fallen
            for left in (group - wrong for each in fallen for group in groups_of[each]):
                if not left:
                    return True
                if len(left) == 1:
                    right += left.difference(right)
        return False

    return filter(fails, rivals)


def _groups(position: Position) -> Iterator[list[Candidate]]:
    """Yield each list of candidates of which exactly one is right."""
    for cell, digits in enumerate(position.candidates):
        yield [(cell, digit) for digit in digits]
    for places in position.places:
        for digit, cells in places.items():
            yield [(cell, digit) for cell in cells]


def _linked(groups: Iterator[list[Candidate]]) -> Links:
    links: Links = defaultdict(set)
    for group in groups:
        for candidate in group:
            links[candidate].update(group)
    return {candidate: others - {candidate} for candidate, others in links.items()}


def _rivals(position: Position) -> Links:
    return _linked(_groups(position))


def _partners(position: Position) -> Links:
    return _linked(group for group in _groups(position) if len(group) == 2)


def _coloured_clusters(partners: Links) -> Iterator[tuple[int, list[set[int]]]]:
    """Yield each network of partners of one digit, as that digit and the cells of each colour."""
    met: set[Candidate] = set()
    for start in partners:
        if start in met:
            continue
        met.add(start)
        digit, cluster = start[1], [(start, 0)]
        for candidate, colour in cluster:
            fresh = [each for each in partners[candidate] - met if each[1] == digit]
            met.update(fresh)
            cluster += [(each, 1 - colour) for each in fresh]
        yield digit, [{cell for (cell, _), own in cluster if own == colour} for colour in (0, 1)]
