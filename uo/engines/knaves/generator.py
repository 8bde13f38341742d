"""From a stream to an island: deal the roles, then change statements until they make a puzzle."""

from typing import NamedTuple

from uo.engines.interface import Made, Slot
from uo.engines.knaves.position import Island
from uo.engines.knaves.rules import LOOKS
from uo.engines.knaves.solver import EASY_CHAIN, LONGEST_CHAIN, argue
from uo.engines.knaves.statements import KNAVE, KNIGHT, SPY, Statement, could_say
from uo.engines.knaves.worlds import worlds_of
from uo.engines.stream import Stream

MOST_ATTEMPTS = 200
MOST_DRAWS = 400
MOST_OF_A_SHAPE = 2
WORDINGS = 1000
RESERVE_SEED = "knaves|reserve"


class Recipe(NamedTuple):
    form: str
    subjects: int
    """How many islanders it is about."""

    roles: tuple[int, ...] = (KNIGHT, KNAVE)
    is_mixed: bool = False
    """Whether its second claim is of the other role."""


class Level(NamedTuple):
    sizes: tuple[int, ...]
    has_spy: bool
    chains: range
    """How long the longest what-if may be."""

    recipes: tuple[Recipe, ...]
    """One that is listed twice is drawn twice as often."""


EVERYONE = 8

_PLAIN = (
    Recipe("all", 1),
    Recipe("all", 1),
    Recipe("none", 1),
    Recipe("all", 2),
    Recipe("all", 2, is_mixed=True),
    Recipe("none", 2),
    Recipe("some", 2),
    Recipe("one", 2),
)
_COUNTING = (
    Recipe("some", 2, is_mixed=True),
    Recipe("one", 3),
    Recipe("two", 3),
    Recipe("several", 3),
)
_OF_EVERYONE = (Recipe("one", EVERYONE), Recipe("two", EVERYONE), Recipe("some", EVERYONE))
_OF_THE_SPY = (Recipe("all", 1, (SPY,)), Recipe("none", 1, (SPY,)), Recipe("some", 2, (SPY,)))
_ALIKE = Recipe("alike", 2)

_SHORT = range(EASY_CHAIN + 1)
_LONG = range(EASY_CHAIN + 1, LONGEST_CHAIN + 1)
LEVELS = {
    "easy": Level((3, 4, 4), False, _SHORT, (*_PLAIN, _ALIKE, *_OF_EVERYONE)),
    "medium": Level((5, 6), False, _LONG, (*_PLAIN, _ALIKE, *_COUNTING)),
    "hard": Level((6, 7, 8), True, _LONG, (*_PLAIN, *_COUNTING, *_OF_THE_SPY)),
}
SLOTS = tuple(Slot(None, difficulty) for difficulty in LEVELS)


def generate(slot: Slot, stream: Stream, attempts: int = MOST_ATTEMPTS) -> Made:
    level = LEVELS[slot.key]
    size = stream.pick(level.sizes)
    for _ in range(attempts):
        roles = _deal_roles(size, level.has_spy, stream)
        if statements := _find_statements(level, roles, stream):
            puzzle = {
                "game": "knaves",
                "islanders": [stream.int(LOOKS) for _ in roles],
                "spy": level.has_spy,
                "statements": [{**each, "wording": stream.int(WORDINGS)} for each in statements],
            }
            return Made(puzzle, roles)
    return generate(slot, Stream(RESERVE_SEED))


def _deal_roles(size: int, has_spy: bool, stream: Stream) -> list[int]:
    roles = [stream.pick((KNIGHT, KNAVE)) for _ in range(size)]
    if has_spy:
        roles[stream.int(size)] = SPY
    return roles


def _find_statements(level: Level, roles: list[int], stream: Stream) -> list[Statement] | None:
    """Offer each speaker in turn new words, and keep any that let in no more answers."""
    size = len(roles)
    worlds = worlds_of(size, level.has_spy)
    said: dict[int, Statement] = {}
    allowed = [worlds.every] * size
    answers = worlds.every.bit_count()
    for draw in range(MOST_DRAWS):
        speaker = draw % size
        statement = _draw_statement(stream.pick(level.recipes), size, stream)
        if not could_say(roles[speaker], statement, roles) or _is_dull(speaker, statement, said):
            continue
        allowing = worlds.allowing(speaker, statement)
        left = (worlds.common(allowed, speaker) & allowing).bit_count()
        if left > answers:
            continue
        said[speaker], allowed[speaker], answers = statement, allowing, left
        if answers == 1 and all(
            worlds.common(allowed, each).bit_count() > 1 for each in range(size)
        ):
            statements = [said[each] for each in range(size)]
            argument = argue(Island(statements, level.has_spy), level.chains[-1])
            fits = argument.is_whole and argument.longest_chain in level.chains
            return statements if fits else None
    return None


def _draw_statement(recipe: Recipe, size: int, stream: Stream) -> Statement:
    islanders = sorted(stream.shuffle(list(range(size)))[: recipe.subjects])
    role = stream.pick(recipe.roles)
    claims = [[islander, role] for islander in islanders]
    if recipe.is_mixed:
        claims[1][1] = KNAVE if role == KNIGHT else KNIGHT
    return {"form": recipe.form, "claims": claims}


def _is_dull(speaker: int, statement: Statement, said: dict[int, Statement]) -> bool:
    """Refuse a bare “I am a knight” or “I am a knave”, and too much of what others have said."""
    form, claims = statement["form"], statement["claims"]
    others = [each for islander, each in said.items() if islander != speaker]
    of_its_shape = sum(
        each["form"] == form and len(each["claims"]) == len(claims) for each in others
    )
    return (
        claims in ([[speaker, KNIGHT]], [[speaker, KNAVE]])
        or statement in others
        or of_its_shape >= MOST_OF_A_SHAPE
    )
