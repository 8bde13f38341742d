"""Starting and ending a time trial. A player has one at a time in a game. Each step commits."""

from datetime import datetime

from sqlalchemy import select

from uo import daily
from uo.declaration import Game
from uo.engines.interface import Made, Slot
from uo.lib.refusal import Unknown
from uo.models import Trial, User, db
from uo.scoring.summaries import lock_players
from uo.sealed import entries, judging, puzzles
from uo.sealed.trials import runs

SETTLED_AT_ONCE = 20
NO_SUCH_TRIAL = "There is no such time trial."


def start(user: User, game: Game, slot: Slot, made: Made, at: datetime | None = None) -> Trial:
    """Start the clock on a puzzle from `puzzles.make`. A trial left running is given up."""
    lock_players(user.id)
    if abandoned := uncounted(user, game):
        _give_up(abandoned)
    started_at = at or daily.now()
    due_at = started_at + entries.time_limit(game, slot)
    entry = entries.start(puzzles.store(game, slot, made, due_at, user), user, at=started_at)
    trial = Trial(
        entry=entry,
        user_id=user.id,
        game=game.slug,
        slot=slot.key,
        week=daily.monday_of(daily.today()),
        due_at=due_at,
    )
    db.session.add(trial)
    db.session.commit()
    return trial


def uncounted(user: User, game: Game) -> Trial | None:
    """Find the player's trial that is running, or that has run out since it was last looked at."""
    theirs = select(Trial).filter_by(user_id=user.id, game=game.slug)
    return db.session.scalar(theirs.where(Trial.due_at.is_not(None)))


def own(user: User, game: Game, trial_id: int) -> Trial:
    trial = db.session.get(Trial, trial_id)
    if trial is None or (trial.user_id, trial.game) != (user.id, game.slug):
        raise Unknown(NO_SUCH_TRIAL)
    return trial


def finish(trial: Trial, body: object) -> None:
    solve = judging.judge(trial.entry, body)
    if _lock(trial) and judging.stop_clock(trial.entry, solve):
        _count(trial)
    db.session.commit()


def give_up(trial: Trial) -> None:
    if _lock(trial):
        _give_up(trial)
    db.session.commit()


def settle(game: Game, user: User | None) -> None:
    """Count trials that have run out, the player's own first, so that no timed job is needed."""
    overdue = select(Trial).where(Trial.game == game.slug, Trial.due_at <= daily.now())
    if user:
        overdue = overdue.order_by(Trial.user_id != user.id)
    for trial in db.session.scalars(overdue.limit(SETTLED_AT_ONCE)).all():
        give_up(trial)


def _lock(trial: Trial) -> bool:
    """Wait for any other change to its player, and tell whether they still have an account."""
    lock_players(trial.user_id)
    return db.session.scalar(select(Trial.id).filter_by(id=trial.id)) is not None


def _give_up(trial: Trial) -> None:
    if entries.give_up(trial.entry):
        _count(trial)


def _count(trial: Trial) -> None:
    trial.due_at = None
    puzzles.close(trial.entry.puzzle)
    runs.count_latest(runs.Series.of(trial))
