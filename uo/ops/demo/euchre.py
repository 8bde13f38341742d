"""Made-up results at Euchre, against bots, for its Stats page."""

from collections.abc import Sequence
from datetime import date
from random import Random

from uo.engines.euchre.bots import Level
from uo.engines.euchre.hand import SEATS
from uo.models import db
from uo.scoring.ratings.glicko import Rating
from uo.tables import results
from uo.tables.euchre.rules import EUCHRE, bots_rating

GAMES = 24
WINNING = 0.6


def play(user_id: int, days: Sequence[date], dice: Random) -> None:
    rating = Rating()
    for day in sorted(dice.choices(days, k=GAMES)):
        level, is_won = dice.choice(list(Level)), dice.random() < WINNING
        bot = bots_rating(level)
        rating = results.after_team_game(rating, [rating, bot], [bot, bot], is_won=is_won)
        result = {
            "d": day.isoformat(),
            "place": 1 if is_won else 2,
            "seats": SEATS,
            "w": is_won,
            "made": dice.randint(1, 4),
            "euchred": dice.randint(0, 1),
            "loners": dice.choice((0, 0, 0, 1)),
            "bots": level.value,
            "hinted": False,
        }
        results.add(user_id, EUCHRE.kind, result, rating)
    db.session.commit()
