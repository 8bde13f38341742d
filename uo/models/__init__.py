"""The tables: one schema for SQLite and Postgres."""

from uo.models.base import Base, db
from uo.models.dailies import Daily
from uo.models.leagues import League, LeagueWin, Membership
from uo.models.ledger import FieldMerit, FieldTally, Standing, StoredCareer, Tally
from uo.models.locks import Lock
from uo.models.operations import RateCount, SiteKey
from uo.models.receipts import Receipt
from uo.models.results import MoveLog, Outcome, Result, Timing
from uo.models.retirements import Retirement
from uo.models.sightings import Sighting
from uo.models.staff import DayCount, Invitation, ResetLink, StaffAction
from uo.models.streaks import Streak
from uo.models.tactics import ImportedTactic
from uo.models.users import User

__all__ = [
    "Base",
    "Daily",
    "DayCount",
    "FieldMerit",
    "FieldTally",
    "ImportedTactic",
    "Invitation",
    "League",
    "LeagueWin",
    "Lock",
    "Membership",
    "MoveLog",
    "Outcome",
    "RateCount",
    "Receipt",
    "ResetLink",
    "Result",
    "Retirement",
    "Sighting",
    "SiteKey",
    "StaffAction",
    "Standing",
    "StoredCareer",
    "Streak",
    "Tally",
    "Timing",
    "User",
    "db",
]
