import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "uo" / "static"
VECTORS = json.loads((ROOT / "tests" / "data" / "vectors.json").read_text(encoding="utf-8"))

# Other people's puzzles, which may not be copied into the project. See `skips.py`.
BORROWED = ROOT.parent / "shared"


def json_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def game_fixture(slug, name):
    return json_lines(ROOT / "tests" / "games" / slug.replace("-", "_") / name)
