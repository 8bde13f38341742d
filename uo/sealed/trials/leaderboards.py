"""The leaderboards of time trials, one player's figures, and who may see a trial."""

from typing import Any, NamedTuple

from sqlalchemy import Select, case, func, select

from uo.declaration import Game
from uo.engines.interface import Slot
from uo.lib.refusal import Unknown
from uo.models import BestRun, SealedEntry, Timing, Trial, User, db
from uo.scoring.leaderboards import PAGE_SIZE, Entry, Page, Position
from uo.sealed.trials import runs
from uo.sealed.trials.playing import NO_SUCH_TRIAL

RECENT = 12


class Leaderboard(NamedTuple):
    """Its lines' sort keys are milliseconds, and their replays are the last trials of the runs."""

    game: str
    slot: str
    period: str

    def page(self, number: int, user: User | None) -> Page:
        skipped = (number - 1) * PAGE_SIZE
        lines = self._listed(BestRun.user_id, User.name, BestRun.milliseconds, BestRun.trial_id)
        in_order = lines.order_by(BestRun.milliseconds, BestRun.user_id)
        rows = db.session.execute(in_order.offset(skipped).limit(PAGE_SIZE)).all()
        if skipped and not rows:
            raise Unknown("This leaderboard does not have that many pages.")
        times = [row.milliseconds for row in rows]
        ahead, _, size = self._count(times[0] if times else 0)
        # The first time on the page may be in a tie that began on an earlier one.
        ranks = [1 + (ahead if time == times[0] else skipped + times.index(time)) for time in times]
        entries = [
            Entry(rank, user_id, name, time, trial_id, None, None)
            for rank, (user_id, name, time, trial_id) in zip(ranks, rows, strict=True)
        ]
        return Page(number, entries, size, self.position(user) if user else None)

    def position(self, user: User) -> Position | None:
        best = db.session.get(BestRun, (user.id, *self))
        if best is None:
            return None
        ahead, behind, size = self._count(best.milliseconds)
        entry = Entry(ahead + 1, user.id, user.name, best.milliseconds, best.trial_id, None, None)
        return Position(entry, _is_listed(user), rivals=size - _is_listed(user), beaten=behind)

    def _listed(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        lines = select(*columns).select_from(BestRun).filter_by(**self._asdict())
        return lines.join(User).where(~User.is_hidden, ~User.is_suspended)

    def _count(self, milliseconds: int) -> tuple[int, int, int]:
        """Count the players ahead of a time, those behind it, and all."""
        counts = self._listed(
            func.count(case((BestRun.milliseconds < milliseconds, 1))),
            func.count(case((BestRun.milliseconds > milliseconds, 1))),
            func.count(),
        )
        ahead, behind, size = db.session.execute(counts).one()
        return ahead, behind, size


class Figures(NamedTuple):
    """One player's, at one slot. Times are in milliseconds."""

    played: int
    best_single: int | None
    best_mean: int | None
    recent: list[Trial]


def figures(series: runs.Series) -> Figures:
    ranked = case((SealedEntry.timing == Timing.VERIFIED, SealedEntry.milliseconds))
    ended = series.ended().order_by(None).join(SealedEntry)
    totals = ended.with_only_columns(func.count(), func.min(ranked))
    played, best_single = db.session.execute(totals).one()
    best = db.session.get(BestRun, (*series, runs.ALL_TIME))
    recent = list(db.session.scalars(series.ended().limit(RECENT)))
    return Figures(played, best_single, best.milliseconds if best else None, recent)


def usual_slot(game: Game, user: User | None) -> Slot:
    """Choose the slot of the player's last trial, or else the gentlest daily's."""
    if user is None:
        return game.lineup[0]
    theirs = select(Trial.slot).filter_by(user_id=user.id, game=game.slug)
    key = db.session.scalar(theirs.order_by(Trial.id.desc()).limit(1))
    return game.slot(key or "") or game.lineup[0]


def find(game: Game, trial_id: int, watcher: User | None) -> tuple[Trial, User]:
    """Look up a trial and its player. One that is kept from the watcher seems not to exist."""
    trial = db.session.get(Trial, trial_id)
    player = db.session.get(User, trial.user_id) if trial else None
    if not trial or not player or trial.game != game.slug or not may_see(watcher, trial, player):
        raise Unknown(NO_SUCH_TRIAL)
    return trial, player


def may_see(watcher: User | None, trial: Trial, player: User) -> bool:
    if watcher and watcher.id == player.id:
        return True
    is_public = _is_listed(player) and trial.entry.timing not in (Timing.HELD, Timing.STRUCK)
    return trial.entry.puzzle.is_over and (is_public or bool(watcher and watcher.is_staff))


def _is_listed(user: User) -> bool:
    return not (user.is_hidden or user.is_suspended)
