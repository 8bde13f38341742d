"""The export's static files: the site's own, and those that stand in for its server."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from uo.declaration import Game
from uo.engines.interface import Slot
from uo.games import registry
from uo.puzzles.sources import PuzzleName, source_of
from uo.web import assets

_FOR_OFFLINE_PLAY = ("kit/offline/", assets.PROGRAM_INDEX)


def static_files() -> dict[str, bytes]:
    names = (
        name
        for name in assets.names()
        if not name.startswith(_FOR_OFFLINE_PLAY) and not assets.is_of_game_off(name)
    )
    files = {name: assets.contents(name) for name in names}
    added = dict(_rota()) | {"package.json": {"type": "module"}}  # so that Node reads the kit too
    for game in registry.puzzle_games().values():
        own = source_of(game).export_files()
        added |= {f"games/{game.slug}/{name}": contents for name, contents in own.items()}
    return files | {name: _encode(contents) for name, contents in added.items()}


def _rota() -> Iterator[tuple[str, Any]]:
    """Yield the files from which `kit/export/schedule.js` tells any day's dailies."""
    index = {}
    for game in (game for game in registry.puzzle_games().values() if game.has_daily):
        lineup = []
        for level, slot in enumerate(game.lineup):
            if cycle := _cycle(game, slot):
                yield f"rota/{game.slug}/{level}.json", cycle
            lineup.append({**slot._asdict(), "label": game.label(slot), "cycles": bool(cycle)})
        index[game.slug] = {
            "since": str(game.since),
            "engine": game.engine.version,
            "lineup": lineup,
        }
    yield "rota/index.json", index


def _cycle(game: Game, slot: Slot) -> list[tuple[str, str]]:
    """List the codes and labels of a slot's pool, in an order that needs no key."""
    source = source_of(game)

    def place(code: str) -> bytes:
        return hashlib.sha256(f"{game.slug}|{slot.key}|{code}".encode()).digest()

    codes = sorted(source.export_pool(slot), key=place)
    return [(code, source.label(PuzzleName(slot, code, game.engine.version))) for code in codes]


def _encode(contents: object) -> bytes:
    if isinstance(contents, bytes):
        return contents
    return json.dumps(contents, separators=(",", ":")).encode()
