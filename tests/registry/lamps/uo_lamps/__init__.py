"""The least that a package needs to add games: Lamps, a puzzle, and Snap, a table game."""

from datetime import date
from pathlib import Path

from flask import render_template

from uo.declaration import Game, TableGame
from uo.engines.interface import Engine, Made, Slot, seeded

HERE = Path(__file__).parent
SLOTS = (Slot(2), Slot(3), Slot(4))


def generate(slot, stream):
    """Each row's clue is the column of its one lamp."""
    size = slot.size
    puzzle = {"game": "lamps", "w": size, "h": size}
    puzzle["columns"] = [stream.int(size) for _ in range(size)]
    return Made(puzzle, lit(puzzle))


def lit(puzzle):
    return [int(x == column) for column in puzzle["columns"] for x in range(puzzle["w"])]


LAMPS = Game(
    slug="lamps",
    title="Lamps",
    emoji="💡",
    colour="#8a5a00",
    tagline="Light the lamp that each row names.",
    static=HERE / "static",
    engine=Engine(
        slots=SLOTS,
        versions=seeded("lamps", {1: generate}),
        validate=lambda puzzle: None,
        check=lambda puzzle, answer: None if answer == lit(puzzle) else "lamps",
        solve=None,
        blank=lambda puzzle: [0] * puzzle["w"] * puzzle["h"],
        answer_of=lambda puzzle, state: list(state),
        gestures=lambda puzzle, answer: puzzle["h"],
    ),
    par=dict.fromkeys(SLOTS, 30),
    lineup=SLOTS,
    since=date(2026, 12, 1),
)


def add_snaps_routes(blueprint):
    @blueprint.get("/")
    def play():
        return render_template("games/base.html")

    @blueprint.get("/stats/")
    def stats():
        return render_template("games/base.html")


SNAP = TableGame(
    slug="snap",
    title="Snap",
    emoji="👏",
    colour="#334488",
    tagline="Be first to the pair.",
    static=HERE / "snap",
    add_routes=add_snaps_routes,
)
