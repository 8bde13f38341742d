from tests.support.paths import game_fixture
from tests.support.puzzles import make
from tests.support.tools import in_node
from uo.catalog import GAMES
from uo.engines.interface import Slot

SOLITAIRE = GAMES["solitaire"]
PROBES = "tests/games/solitaire/probes.js"

# A winnable deal of each variant: its `order`, and an `answer` that wins it.
WINS = {win["order"]["difficulty"]: win for win in game_fixture("solitaire", "wins.jsonl")}


def deal(variant, code=None):
    return make(SOLITAIRE, Slot(None, variant), code or WINS[variant]["order"]["code"]).puzzle


def state_of(answer):
    return [1 + source + 20 * target + 400 * cards for source, target, cards in answer]


def solve(board, puzzle, answer, first=0):
    aspect = board.read("#stage", "([room]) => room.clientHeight / room.clientWidth")
    [strokes] = in_node(PROBES, "strokesFor", [[puzzle, answer, aspect, first]])
    for points in strokes:
        board.drag(*points)
