"""Made-up players, each with a skill and habits."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import count, product
from random import Random

from sqlalchemy import insert

from uo import daily
from uo.accounts import users
from uo.games import registry
from uo.models import User, db

NO_PASSWORD = users.NO_PASSWORD

_MOODS = "Brisk Cosy Dapper Fuzzy Jolly Mellow Nimble Plucky Quiet Sleepy Tidy Wobbly"
_THINGS = "Acorn Axolotl Biscuit Comet Dumpling Gecko Kettle Lantern Otter Pebble Teacup Walrus"


@dataclass(frozen=True)
class Player:
    id: int
    pace: float
    """The share of par that a puzzle takes this player."""

    keenness: float
    """The chance of coming on any one day."""

    likings: dict[str, float]
    """For each game, the chance of playing it on such a day."""

    @classmethod
    def drawn(cls, user_id: int, dice: Random) -> "Player":
        keenness = dice.betavariate(2, 1)
        likings = {slug: dice.betavariate(keenness / 2, 0.5) for slug in registry.puzzle_games()}
        return cls(user_id, dice.lognormvariate(0, 0.35), keenness, likings)

    @classmethod
    def devoted(cls, user_id: int) -> "Player":
        """Make one who comes every day, and often plays everything."""
        return cls(
            user_id, pace=0.75, keenness=1, likings=dict.fromkeys(registry.puzzle_games(), 0.93)
        )


def sign_up(number: int, days_ago: int, dice: Random) -> list[Player]:
    """Add players whom nobody can sign in as. The first is devoted."""
    joined_at = daily.now() - timedelta(days=days_ago)
    rows = [
        {"name": name, "name_key": users.name_key(name)}
        | {"password_hash": NO_PASSWORD, "joined_at": joined_at}
        for name, _ in zip(_handles(dice), range(number), strict=False)
    ]
    adding = insert(User).returning(User.id, sort_by_parameter_order=True)
    first, *others = db.session.connection().scalars(adding, rows)
    return [Player.devoted(first), *(Player.drawn(user_id, dice) for user_id in others)]


def _handles(dice: Random) -> Iterator[str]:
    handles = [mood + thing for mood, thing in product(_MOODS.split(), _THINGS.split())]
    dice.shuffle(handles)
    yield from handles
    for number in count(2):
        yield from (f"{handle}{number}" for handle in handles)
