"""Private leagues: friends who compare their dailies, day by day and week by week."""

from uo.leagues.roster import are_mates

__all__ = ["are_mates"]
