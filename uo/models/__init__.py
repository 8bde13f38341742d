"""The tables: one schema for SQLite and Postgres."""

from uo.models.attempts import Attempt, Preference
from uo.models.base import Base, db
from uo.models.chess_puzzles import ImportedChessPuzzle
from uo.models.dailies import Daily
from uo.models.days_off import DaysOff, Mending
from uo.models.emails import EmailAddress, UnconfirmedEmail
from uo.models.identities import Identity
from uo.models.leagues import League, LeagueWin, Membership
from uo.models.locks import Lock
from uo.models.operations import RateCount, SiteKey
from uo.models.races import Race, Racer
from uo.models.receipts import Receipt
from uo.models.results import MoveLog, Outcome, Result, Timing
from uo.models.retirements import Retirement
from uo.models.rounds import Round, RoundPuzzle
from uo.models.sealed import Ending, SealedEntry, SealedPuzzle
from uo.models.sessions import StoredSession
from uo.models.sets import PuzzleSet, SetPuzzle
from uo.models.shown_puzzles import ShownPuzzle
from uo.models.site_settings import SiteSetting
from uo.models.slips import Slip
from uo.models.specials import Special
from uo.models.staff import DayCount, Invitation, ResetLink, StaffAction
from uo.models.streaks import Streak
from uo.models.summaries import FieldSortKey, FieldTally, Standing, StoredTotals, Tally
from uo.models.tables import Seat, Table, TableResult, TableStatus
from uo.models.trials import BestRun, Trial
from uo.models.users import User

__all__ = [
    "Attempt",
    "Base",
    "BestRun",
    "Daily",
    "DayCount",
    "DaysOff",
    "EmailAddress",
    "Ending",
    "FieldSortKey",
    "FieldTally",
    "Identity",
    "ImportedChessPuzzle",
    "Invitation",
    "League",
    "LeagueWin",
    "Lock",
    "Membership",
    "Mending",
    "MoveLog",
    "Outcome",
    "Preference",
    "PuzzleSet",
    "Race",
    "Racer",
    "RateCount",
    "Receipt",
    "ResetLink",
    "Result",
    "Retirement",
    "Round",
    "RoundPuzzle",
    "SealedEntry",
    "SealedPuzzle",
    "Seat",
    "SetPuzzle",
    "ShownPuzzle",
    "SiteKey",
    "SiteSetting",
    "Slip",
    "Special",
    "StaffAction",
    "Standing",
    "StoredSession",
    "StoredTotals",
    "Streak",
    "Table",
    "TableResult",
    "TableStatus",
    "Tally",
    "Timing",
    "Trial",
    "UnconfirmedEmail",
    "User",
    "db",
]
