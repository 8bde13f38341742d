"""Puzzles of our own making, in each format."""

from functools import cache

from uo.catalog import GAMES
from uo.engines.griddles.rules import clues_of
from uo.formats.pzpr_genres import GENRES

PENCIL_GAMES = sorted(GENRES)

HASHI = {"game": "hashi", "w": 3, "h": 3, "islands": [[0, 0, 1], [2, 0, 3], [2, 2, 2]]}
HASHI_OF_TWO_ANSWERS = HASHI | {"islands": [[0, 0, 2], [2, 0, 3], [0, 2, 1], [2, 2, 2]]}
GRIDDLE = clues_of(3, 3, [1, 0, 1, 0, 0, 0, 1, 1, 0])
WIDE_GRIDDLE = clues_of(3, 2, [1, 0, 1, 1, 1, 0])
DIGITS = "12" + "." * 7 + "..3" + "." * 68 + "9"
SUDOKU = {"game": "sudoku", "w": 9, "h": 9, "givens": [*map(int, DIGITS.replace(".", "0"))]}
_ROWS = [DIGITS[start : start + 9] for start in range(0, 81, 9)]
_SHEET = [",".join(row).replace(".", "") for row in _ROWS]

NON = 'title "Tom &amp; Jo"\nby "Ada"\nwidth 3\nheight 3\n\nrows\n1,1\n0\n2\n\ncolumns\n1,1\n1\n1\n'
MATE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n1. Ra8#"

TEXTS = [
    ("https://puzz.link/p?hashi/3/3/1g3k2", HASHI),
    ("http://pzv.jp/p.html?hashikake_edit/3/3/1g3k2/", HASHI),
    ("https://puzz.link/p?hashi%2F3%2F3%2F1g3k2", HASHI),
    ("https://puzz.link/p?hashi/v:/3/3/1g3k2", HASHI),
    ("Try this one (https://puzz.link/p?hashi/3/3/1g3k2).", HASHI),
    ("https://puzz.link/p?hashi/3/3/1g\r\n3k2", HASHI),
    ("https://example.org/play/?puzzle=hashi_3_3_1g3k2", HASHI),
    ("pzprv3\nhashikake\n3\n3\n1 . 3 \n. . . \n. . 2 \n0 0 \n", HASHI),
    ("3x3m2:1a3e2", HASHI),
    ("SAVEFILE:3:abc\nGAME    :7:Bridges\nPARAMS  :5:3x3m2\nDESC    :5:1a3e2\n", HASHI),
    ('{"puzzle": {"game": "hashi", "w": 3, "h": 3, "islands": [[0,0,1],[2,0,3],[2,2,2]]}}', HASHI),
    (NON, GRIDDLE),
    (NON.replace("\n0\n", "\n\n").replace("\n", "\r\n"), GRIDDLE),
    ("3x2:2/1/1/1.1/2", WIDE_GRIDDLE),
    ("pzprv3\nnonogram\n2\n3\n. . 2 1 1\n1 1 . . .\n. 2 . . .\n", WIDE_GRIDDLE),
    ("3x2:2a1c", {"game": "fillomino", "w": 3, "h": 2, "givens": [2, 0, 1, 0, 0, 0]}),
    ("2x2:bf", {"game": "galaxies", "w": 2, "h": 2, "centers": [[2, 1], [2, 3]]}),
    (DIGITS, SUDOKU),
    ("\n".join(_ROWS), SUDOKU),
    ("\n".join(_SHEET), SUDOKU),
    ("\n".join(["Monday,,,,,,,,", *_SHEET]), SUDOKU),
    ("\n,,,,,,,,\n".join(",".join(row.replace(".", "0")) for row in _ROWS), SUDOKU),
    ("\n".join(",".join(f"{digit}.0" for digit in row.replace(".", "0")) for row in _ROWS), SUDOKU),
]


@cache
def made(slug):
    """The smallest puzzle of a game, with its answer."""
    engine = GAMES[slug].engine
    return engine.versions[engine.version](engine.slots[0], "FRMATS")
