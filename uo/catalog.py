"""Every game on the site, one declaration each, in the order that pages list them."""

from datetime import date

from uo.declaration import Game
from uo.engines import (
    aquarium,
    fillomino,
    galaxies,
    griddles,
    hashi,
    low_poly,
    solitaire,
    star_battle,
    yin_yang,
)
from uo.engines.interface import Slot

LAUNCH = date(2026, 10, 1)

_SHELF: tuple[Game, ...] = (
    Game(
        slug="hashi",
        title="Hashi",
        emoji="🌉",
        colour="#1f6f8b",
        tagline="Join the islands with bridges.",
        rules=(
            "Join the islands with straight bridges, across or down, one or two to a gap.",
            "An island’s number says how many bridges touch it.",
            "Bridges never cross each other or pass over an island.",
            "In the end, every island can be reached from every other.",
        ),
        controls=(
            ("Drag from an island, or tap a gap", "One bridge, then two, then none"),
            ("Right-click or long-press a gap", "Mark “no bridge”"),
        ),
        keys=(
            ("Space, then an arrow", "Pick the island, and build that way"),
            ("Shift + arrow", "Build that way"),
            ("X, then an arrow", "Mark “no bridge” that way"),
        ),
        engine=hashi.ENGINE,
        par={Slot(7): 60, Slot(10): 180, Slot(15): 480},
        lineup=(Slot(7), Slot(10), Slot(15)),
        since=LAUNCH,
        peers={Slot(n): f"sgt-bridges {n}x{n}i30e10m2d1" for n in (7, 10, 15)},
    ),
    Game(
        slug="star-battle",
        title="Star Battle",
        emoji="⭐",
        colour="#9a6700",
        tagline="Find room for the stars, with no two touching.",
        rules=(
            "Put one star in every row, every column and every outlined region.",
            "On a 10×10 board, put two in each.",
            "Stars never touch, not even at a corner.",
        ),
        controls=(
            ("Tap a cell", "A dot for “no star”, then a star, then blank"),
            ("Right-click or long-press", "Place a star, or take it away"),
            ("Drag", "Paint dots, or rub them out if you start on one"),
        ),
        keys=(
            ("X", "Place a star, or take it away"),
            ("Shift + arrows", "Paint dots"),
        ),
        engine=star_battle.ENGINE,
        par={
            Slot(6, "easy"): 50,
            Slot(6, "medium"): 90,
            Slot(8, "easy"): 110,
            Slot(8, "medium"): 200,
            Slot(10, "medium"): 540,
            Slot(10, "hard"): 840,
        },
        lineup=(Slot(6, "easy"), Slot(8, "medium"), Slot(10, "hard")),
        since=LAUNCH,
    ),
    Game(
        slug="fillomino",
        title="Fillomino",
        emoji="🔢",
        colour="#b4462d",
        tagline="Grow every number into a patch of its own size.",
        rules=(
            "Write a number in every cell.",
            "Equal numbers that share a side make a patch, with as many cells as its number says.",
            "So two patches of the same size never share a side.",
            "A patch may hold several given numbers, or none at all.",
        ),
        controls=(
            ("Drag from a number", "Copy it into the cells that you pass"),
            ("Tap a cell, or drag from an empty one", "Select, then use the keypad or type"),
            ("Right-drag or long-press", "Select without copying"),
            ("Notes", "The keypad makes pencil marks"),
            ("10+", "Write 10, and one more at each press"),
        ),
        keys=(
            ("1 to 9", "Write the number. For 10 to 19, type both digits quickly"),
            ("Shift + 1 to 9", "Make a pencil mark"),
            ("Backspace or 0", "Erase"),
            ("Shift + arrows", "Copy a number, or select empty cells"),
        ),
        engine=fillomino.ENGINE,
        par={
            Slot(6, "easy"): 60,
            Slot(6, "medium"): 100,
            Slot(8, "easy"): 120,
            Slot(8, "medium"): 220,
            Slot(8, "hard"): 380,
            Slot(10, "easy"): 210,
            Slot(10, "medium"): 390,
            Slot(10, "hard"): 690,
        },
        lineup=(Slot(6, "easy"), Slot(8, "medium"), Slot(10, "hard")),
        since=LAUNCH,
        peers={Slot(10, "medium"): "sgt-filling 10x10"},
    ),
    Game(
        slug="yin-yang",
        title="Yin-Yang",
        emoji="☯️",
        colour="#4f5d75",
        tagline="Wind black and white around each other.",
        rules=(
            "Put a black or a white stone in every cell.",
            "All the black stones join up, across or down, and so do all the white.",
            "No 2×2 block is all one colour.",
        ),
        controls=(
            ("Tap a cell", "Black, then white, then empty"),
            ("Right-click or long-press", "White, then black, then empty"),
            ("Drag from a stone", "Copy it into empty cells"),
        ),
        keys=(
            ("B or 1, W or 2", "A black stone, a white stone"),
            ("Backspace or 0", "Empty the cell"),
            ("Shift + arrows", "Copy a stone along"),
        ),
        engine=yin_yang.ENGINE,
        par={
            Slot(6, "easy"): 60,
            Slot(6, "medium"): 90,
            Slot(8, "easy"): 120,
            Slot(8, "medium"): 190,
            Slot(8, "hard"): 330,
            Slot(10, "medium"): 330,
            Slot(10, "hard"): 560,
            Slot(12, "medium"): 520,
            Slot(12, "hard"): 860,
        },
        lineup=(Slot(6, "easy"), Slot(8, "medium"), Slot(10, "hard")),
        since=LAUNCH,
    ),
    Game(
        slug="galaxies",
        title="Galaxies",
        emoji="🌌",
        colour="#5b4bb5",
        tagline="Give every centre a galaxy that survives a half turn.",
        rules=(
            "Draw lines along the grid to divide it into galaxies, one around each centre.",
            "A galaxy is all in one piece, and every cell belongs to one.",
            "A galaxy looks the same after a half turn: each cell has a twin across the centre.",
        ),
        controls=(
            ("Tap an edge, or drag along the grid", "Draw lines, or rub them out"),
            ("Drag from a centre or a mark", "Mark cells, and their twins, for that galaxy"),
            ("Tap a mark, or right-drag from an empty cell", "Rub marks out"),
        ),
        keys=(
            ("Space on an edge", "Draw a line, or rub it out"),
            ("Shift + arrows", "Draw along the grid, or mark from a centre"),
        ),
        engine=galaxies.ENGINE,
        par={
            Slot(7, "easy"): 90,
            Slot(7, "medium"): 140,
            Slot(10, "easy"): 220,
            Slot(10, "medium"): 330,
            Slot(10, "hard"): 480,
            Slot(12, "medium"): 540,
            Slot(12, "hard"): 780,
            Slot(15, "medium"): 960,
            Slot(15, "hard"): 1380,
        },
        lineup=(Slot(7, "easy"), Slot(10, "medium"), Slot(12, "hard")),
        since=LAUNCH,
        peers={Slot(10, "medium"): "sgt-galaxies 10x10dn"},
        moved=((date(2026, 10, 23), Slot(7, "easy")),),
    ),
    Game(
        slug="aquarium",
        title="Aquarium",
        emoji="🐠",
        colour="#0b7f86",
        tagline="Fill each tank to just the right level.",
        rules=(
            "Thick lines divide the grid into tanks. Each is empty, full, or filled part way.",
            "Water fills a tank from the bottom, to one flat level across all of its arms.",
            "A number says how many cells of water its row or column has.",
        ),
        controls=(
            ("Tap or drag", "Fill a tank up to that cell, or drain it from there"),
            ("Right-click or long-press", "Mark air, there and above"),
            ("Tap a number that is met", "Mark the rest of its line as air"),
        ),
        keys=(
            ("X", "Mark air"),
            ("Shift + arrows", "Fill or drain as you go"),
        ),
        engine=aquarium.ENGINE,
        par={
            Slot(6, "easy"): 50,
            Slot(8, "easy"): 110,
            Slot(8, "medium"): 190,
            Slot(8, "hard"): 360,
            Slot(10, "easy"): 200,
            Slot(10, "medium"): 320,
            Slot(10, "hard"): 660,
            Slot(12, "medium"): 500,
            Slot(12, "hard"): 1080,
        },
        lineup=(Slot(6, "easy"), Slot(8, "medium"), Slot(10, "hard")),
        since=LAUNCH,
    ),
    Game(
        slug="griddles",
        title="Griddles",
        emoji="🔲",
        colour="#2e7d4f",
        tagline="Fill in the runs to uncover a picture.",
        rules=(
            "The numbers by a row or column are the lengths of its runs of filled cells, in order.",
            "At least one empty cell lies between two runs.",
            "Crosses are only your notes. Fill the right cells, and the picture takes its colours.",
        ),
        controls=(
            ("Tap, or drag along a line", "Fill cells"),
            ("Right-click or long-press, then drag if you like", "Cross cells off"),
            ("Do the same from a marked cell", "Rub those marks out"),
        ),
        keys=(("X", "Cross a cell off"), ("Shift + arrows", "Fill along a line")),
        engine=griddles.ENGINE,
        par={Slot(10, "easy"): 150, Slot(15, "medium"): 480, Slot(20, "hard"): 1080},
        lineup=(Slot(10, "easy"), Slot(15, "medium"), Slot(20, "hard")),
        since=LAUNCH,
        source="pictures",
    ),
    Game(
        slug="low-poly",
        title="Low Poly",
        emoji="🔺",
        colour="#b83b7a",
        tagline="Cut the panes into triangles, and a picture fills in.",
        rules=(
            "Solid lines split the square into panes. Draw along the dotted guides until every "
            "pane is cut into triangles.",
            "Lines never cross.",
            "A number says how many more lines its dot needs. Solid lines do not count.",
            "Any triangle that you close takes colour, right or wrong.",
        ),
        controls=(
            ("Tap a guide, or drag from dot to dot", "Draw a line"),
            ("Right-click or long-press a guide", "Rule it out"),
            ("Do the same again", "Take the line or mark away"),
        ),
        keys=(("X", "Rule a guide out"),),
        engine=low_poly.ENGINE,
        par={Slot(40, "easy"): 100, Slot(55, "medium"): 270, Slot(90, "hard"): 720},
        lineup=(Slot(40, "easy"), Slot(55, "medium"), Slot(90, "hard")),
        since=LAUNCH,
        source="pictures",
        size_label="{size} dots",
        ranks_any_time=False,
    ),
    Game(
        slug="solitaire",
        title="Solitaire",
        emoji="🃏",
        colour="#1d6b52",
        tagline="Klondike, FreeCell and Spider, from a fair shuffle.",
        rules=(
            "Klondike: build each suit on its foundation, from ace to king. Columns go down in "
            "rank, red and black in turn, and only a king fills an empty one. Draw from the "
            "stock as often as you like.",
            "FreeCell: the same, but every card shows and any card fills an empty column. Each "
            "free cell holds one card, and a run moves only if there is room to ferry it.",
            "Spider: a card goes on any card of the next rank up, but only a run of one suit moves "
            "together. A run from king to ace leaves the table. Fill every column before you deal.",
            "Not every deal can be won, and your first result on a deal stands.",
        ),
        controls=(
            ("Drag a card", "Move it, with the run on top of it"),
            ("Tap a card", "Send it to the likeliest place"),
            ("Tap the stock", "Draw, or deal a row"),
            ("Right-click or long-press", "Send a card to its foundation"),
        ),
        keys=(
            ("Up, Down", "Take more or less of a run"),
            ("1 to 9, 0", "Send the cards to that column"),
            ("D", "Draw, or deal a row"),
        ),
        engine=solitaire.ENGINE,
        par={
            Slot(None, "klondike-1"): 240,
            Slot(None, "klondike-3"): 300,
            Slot(None, "freecell"): 330,
            Slot(None, "spider-1"): 420,
            Slot(None, "spider-2"): 900,
            Slot(None, "spider-4"): 1800,
        },
        difficulty_labels={
            "klondike-1": "Klondike, draw 1",
            "klondike-3": "Klondike, draw 3",
            "freecell": "FreeCell",
            "spider-1": "Spider, 1 suit",
            "spider-2": "Spider, 2 suits",
            "spider-4": "Spider, 4 suits",
        },
        streak_of="wins",
    ),
)

GAMES = {game.slug: game for game in _SHELF}


def daily_games(day: date) -> list[Game]:
    """List the games that have a daily on `day`."""
    return [game for game in GAMES.values() if game.exists_on(day)]
