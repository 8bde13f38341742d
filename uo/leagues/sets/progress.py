"""How players have got on with a set. It is all read from their results and attempts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from uo.leagues.sets import choosing
from uo.leagues.sets.choosing import Task
from uo.models import Attempt, Outcome, PuzzleSet, Result, Timing, User, db
from uo.models.attempts import Stage

_NOTES = {
    Timing.HELD: "Faster than a hand",
    Timing.STRUCK: "Struck by staff",
    Timing.UNRANKED: "Had seen the answer",
}


class State(StrEnum):
    FINISHED = "Finished"
    GAVE_UP = "Gave up"
    BEGUN = "Begun"
    NOT_BEGUN = "Not begun"


@dataclass(frozen=True)
class Go:
    """One player's, at one puzzle."""

    state: State
    seconds: int | None = None
    hints: int | None = None
    mistakes: int | None = None
    ended_on: date | None = None
    is_late: bool = False
    note: str = ""

    @property
    def is_over(self) -> bool:
        return self.state in (State.FINISHED, State.GAVE_UP)


class Line(NamedTuple):
    player: User
    goes: list[Go]
    """In the order of the set's tasks."""

    @property
    def has_finished(self) -> bool:
        return all(go.state is State.FINISHED for go in self.goes)


def of(puzzle_set: PuzzleSet, players: Sequence[User]) -> list[Line]:
    """Give a line for each player, by name."""
    ids = [player.id for player in players]
    by_task = [_goes_at(task, puzzle_set, ids) for task in choosing.tasks_of(puzzle_set)]
    return [
        Line(player, [goes.get(player.id, Go(State.NOT_BEGUN)) for goes in by_task])
        for player in sorted(players, key=lambda player: player.name_key)
    ]


def as_rows(puzzle_set: PuzzleSet, players: Sequence[User]) -> Iterator[Sequence[object]]:
    """Give a spreadsheet. Times are plain seconds, since Excel takes 2:05 for two hours."""
    yield (
        *("Name", "Set", "Due", "Puzzle", "Game", "Kind", "Status", "Late", "Ended on"),
        *("Seconds", "Hints", "Mistakes", "Note"),
    )
    tasks = choosing.tasks_of(puzzle_set)
    for player, goes in of(puzzle_set, players):
        for task, go in zip(tasks, goes, strict=True):
            late = ("Yes" if go.is_late else "No") if go.is_over else None
            yield (
                *(player.name, puzzle_set.title, puzzle_set.due),
                *(task.number, task.game.title, task.label, go.state, late, go.ended_on),
                *(go.seconds, go.hints, go.mistakes, go.note),
            )


def _goes_at(task: Task, puzzle_set: PuzzleSet, user_ids: Sequence[int]) -> dict[int, Go]:
    def is_theirs(table: type[Attempt | Result]) -> ColumnElement[bool]:
        is_the_puzzle = (table.game == task.game.slug) & (table.identity == task.identity)
        return table.user_id.in_(user_ids) & is_the_puzzle

    boards = select(Attempt.user_id, Attempt.seconds).where(is_theirs(Attempt))
    begun = db.session.execute(boards.where(Attempt.stage != Stage.OPENED))
    goes = {user_id: Go(State.BEGUN, seconds) for user_id, seconds in begun}
    # A player's first result comes last, and so is the one that stays.
    results = db.session.scalars(select(Result).where(is_theirs(Result)).order_by(Result.id.desc()))
    return goes | {result.user_id: _ended(result, puzzle_set) for result in results}


def _ended(result: Result, puzzle_set: PuzzleSet) -> Go:
    is_solved = result.outcome is Outcome.SOLVED
    was_met = result.day < puzzle_set.set_on
    return Go(
        state=State.FINISHED if is_solved else State.GAVE_UP,
        seconds=None if is_solved and result.timing is Timing.UNTIMED else result.seconds,
        hints=result.hints,
        mistakes=result.mistakes,
        ended_on=result.day,
        is_late=result.day > puzzle_set.due,
        note=_NOTES.get(result.timing, "Before it was set" if was_met else ""),
    )
