"""Counting the stars of neighbouring rows, or columns, against those of the regions they meet.

A set of regions is a number in which each region has a bit for every star that it needs, so
counting its bits counts those stars.
"""

from collections.abc import Iterator, Sequence

from uo.engines.star_battle.position import Position

_Rooms = list[tuple[int, int]]
"""Each unfinished region's open cells, and its bits in a set of regions."""


def _region_rooms(position: Position) -> _Rooms:
    rooms = []
    used = 0
    for region in position.units.regions:
        if room := region & position.open:
            need = position.need(region)
            rooms.append((room, ((1 << need) - 1) << used))
            used += need
    return rooms


def _regions_met(rooms: _Rooms, line: int) -> int:
    met = 0
    for room, bits in rooms:
        if room & line:
            met |= bits
    return met


def _room_of(rooms: _Rooms, regions: int) -> int:
    return sum(room for room, bits in rooms if bits & regions)


def _bands_among(
    position: Position, rooms: _Rooms, all_lines: Sequence[int], widest: int
) -> Iterator[int]:
    lines = [room for line in all_lines if (room := line & position.open)]
    needs = [position.need(line) for line in all_lines if line & position.open]
    met = [_regions_met(rooms, line) for line in lines]
    met_after = [0] * len(lines)
    for index in range(len(lines) - 1, 0, -1):
        met_after[index - 1] = met_after[index] | met[index]
    met_before = 0
    for first in range(len(lines)):
        covering = need = 0
        for last in range(first, min(first + widest, len(lines))):
            covering |= met[last]
            need += needs[last]
            inside = covering & ~(met_before | met_after[last])
            if inside == covering:
                continue
            if inside.bit_count() == need:
                yield sum(lines[first : last + 1]) ^ _room_of(rooms, inside)
            elif covering.bit_count() == need:
                yield sum(lines[first : last + 1]) ^ _room_of(rooms, covering)
        met_before |= met[first]


def tight_bands(position: Position, widest: int) -> list[int]:
    """List the spare cells of each band of up to `widest` lines. Full lines are passed over.

    A band is tight when it needs just as many stars as the regions whose room lies inside it, or
    as those that its own room lies in. Open cells in only one of the two then hold no star.
    """
    rooms = _region_rooms(position)
    board = position.units.board
    return [
        *_bands_among(position, rooms, board.rows, widest),
        *_bands_among(position, rooms, board.columns, widest),
    ]
