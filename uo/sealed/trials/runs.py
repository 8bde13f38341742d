"""Runs of five trials, scored as speedcubers score them, and each player's best."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import Select, delete, select

from uo.db import sql
from uo.models import BestRun, Trial, db

LENGTH = 5
ALL_TIME = "all"


class Series(NamedTuple):
    """All of one player's trials at one slot. A run is five in a row of them."""

    user_id: int
    game: str
    slot: str

    @classmethod
    def of(cls, trial: Trial) -> "Series":
        return cls(trial.user_id, trial.game, trial.slot)

    def ended(self) -> Select[Trial]:
        """Select those that have ended, the latest first."""
        return select(Trial).filter_by(**self._asdict(), due_at=None).order_by(Trial.id.desc())


def time_of(trial: Trial) -> int | None:
    """Give the milliseconds that count, cut to a hundredth. None counts as the worst."""
    milliseconds = trial.entry.ranked_milliseconds
    return None if milliseconds is None else milliseconds // 10 * 10


@dataclass(frozen=True)
class Run:
    trials: Sequence[Trial]
    """Oldest first. A player's first few make a run that is not yet whole."""

    @property
    def to_go(self) -> int:
        return LENGTH - len(self.trials)

    @property
    def is_whole(self) -> bool:
        return self.to_go == 0

    @property
    def dropped(self) -> list[Trial]:
        """The best and the worst."""
        ranked = sorted(
            self.trials, key=lambda trial: (time_of(trial) is None, time_of(trial) or 0)
        )
        return [ranked[0], ranked[-1]] if self.is_whole else []

    @property
    def mean(self) -> int | None:
        """The mean of the middle three, to the nearest hundredth, if all three have a time."""
        timed = sorted(time for time in map(time_of, self.trials) if time is not None)
        if not self.is_whole or len(timed) < LENGTH - 1:
            return None
        middle = timed[1 : LENGTH - 1]
        return round(sum(middle) / len(middle) / 10) * 10

    @property
    def periods(self) -> list[str]:
        """The leaderboards that it may join. A week's takes only five from within that week."""
        first, last = self.trials[0].week, self.trials[-1].week
        return [ALL_TIME, period_of(last)] if first == last else [ALL_TIME]


def period_of(week: date | None) -> str:
    return week.isoformat() if week else ALL_TIME


def latest(series: Series) -> Run:
    return _first_of(series.ended())


def ending_with(trial: Trial) -> Run:
    return _first_of(Series.of(trial).ended().where(Trial.id <= trial.id))


def _first_of(latest_first: Select[Trial]) -> Run:
    return Run(db.session.scalars(latest_first.limit(LENGTH)).all()[::-1])


def count_latest(series: Series) -> None:
    """Keep the latest run wherever it is the player's best. The caller locks and commits."""
    run = latest(series)
    kept = select(BestRun.period, BestRun.milliseconds).filter_by(**series._asdict())
    to_beat = db.session.execute(kept.where(BestRun.period.in_(run.periods)))
    _keep_best(series, [run], dict(to_beat.all()))


def count_afresh(series: Series) -> None:
    """Find the best runs again, after a ruling has changed a time. The caller locks and commits."""
    db.session.execute(delete(BestRun).filter_by(**series._asdict()))
    trials = db.session.scalars(series.ended()).all()[::-1]
    _keep_best(series, [Run(trials[first : first + LENGTH]) for first in range(len(trials))], {})


def _keep_best(series: Series, runs: list[Run], to_beat: dict[str, int]) -> None:
    better = {}
    for run in runs:
        if (mean := run.mean) is None:
            continue
        for period in run.periods:
            if period not in to_beat or mean < to_beat[period]:
                to_beat[period] = mean
                better[period] = {"milliseconds": mean, "trial_id": run.trials[-1].id}
    rows = [{**series._asdict(), "period": period, **best} for period, best in better.items()]
    sql.put(BestRun, rows)
