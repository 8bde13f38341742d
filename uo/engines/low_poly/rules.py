"""Cut every pane into triangles along guides that do not cross, and meet every number."""

from itertools import combinations, product

from uo.engines.interface import Answer, Puzzle
from uo.engines.low_poly.geometry import crosses, doubled_area, passes_through
from uo.engines.low_poly.layout import Layout, outlines
from uo.engines.shapes import BAD_SHAPE, are_whole, is_whole, require

LARGEST_SIDE = 1000
MOST_DOTS = 300
MOST_CORNERS = 8
MOST_EDGES = 3000


def _require_points(puzzle: Puzzle) -> None:
    for side in ("w", "h"):
        fits = is_whole(puzzle.get(side), 1, LARGEST_SIDE)
        require(fits, f"{side} must be a whole number from 1 to {LARGEST_SIDE}")
    points = puzzle.get("points")
    fits = isinstance(points, list) and len(points) <= MOST_DOTS
    require(fits, f"points must be a list of at most {MOST_DOTS} dots")
    for point in puzzle["points"]:
        require(
            isinstance(point, list)
            and len(point) == 3
            and is_whole(point[0], 0, puzzle["w"])
            and is_whole(point[1], 0, puzzle["h"])
            and (point[2] is None or is_whole(point[2], 0, MOST_DOTS)),
            "each of points must be [x, y, a number or null], within the frame",
        )
    places = {(x, y) for x, y, _ in puzzle["points"]}
    require(len(places) == len(puzzle["points"]), "no two points may be in one place")


def _require_edges(puzzle: Puzzle) -> None:
    points = puzzle["points"]
    for key in ("lines", "guides"):
        edges = puzzle.get(key)
        require(
            isinstance(edges, list)
            and len(edges) <= MOST_EDGES
            and all(are_whole(edge, 2, 0, len(points) - 1) for edge in edges)
            and all(a != b for a, b in edges),
            f"{key} must be at most {MOST_EDGES} pairs of different points' indexes",
        )
    edges = puzzle["lines"] + puzzle["guides"]
    require(len(set(map(frozenset, edges))) == len(edges), "no line or guide may be repeated")
    require(
        not any(passes_through(points[a], points[b], dot) for a, b in edges for dot in points),
        "no line or guide may pass through a point",
    )


def _require_panes(puzzle: Puzzle) -> None:
    points, lines = puzzle["points"], puzzle["lines"]
    pairs = (combinations(lines, 2), product(lines, puzzle["guides"]))
    require(
        not any(crosses(*(points[dot] for dot in a + b)) for some in pairs for a, b in some),
        "nothing may cross a solid line",
    )
    areas = [
        (doubled_area([points[dot] for dot in outline]), outline)
        for outline in outlines(points, lines)
    ]
    require(
        [area for area, _ in areas if area <= 0] == [-2 * puzzle["w"] * puzzle["h"]]
        and len({dot for line in lines for dot in line}) == len(points),
        "lines must run round the frame, and join every point to it",
    )
    require(
        all(len(set(pane)) == len(pane) <= MOST_CORNERS for area, pane in areas if area > 0),
        f"each pane must be a plain polygon of at most {MOST_CORNERS} corners",
    )


def validate(puzzle: Puzzle) -> None:
    _require_points(puzzle)
    _require_edges(puzzle)
    _require_panes(puzzle)


def check(puzzle: Puzzle, answer: Answer) -> str | None:
    in_range = are_whole(answer, len(answer), 0, len(puzzle["guides"]) - 1)
    if not in_range or answer != sorted(set(answer)):
        return BAD_SHAPE
    layout = Layout(puzzle)
    drawn = set(answer)
    if any(drawn.intersection(layout.rivals[guide]) for guide in drawn):
        return "no-crossing"
    if any(len(drawn.intersection(pane.guides)) != pane.lines_needed for pane in layout.panes):
        return "all-triangles"
    for (_, _, number), guides in zip(puzzle["points"], layout.guides_at, strict=True):
        if number not in (None, len(drawn.intersection(guides))):
            return "dot-number"
    return None
