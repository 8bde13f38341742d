"""Reading which attempt a request means, and its save. All that is malformed is refused."""

import json
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import func, select

from uo import daily
from uo.declaration import Game
from uo.engines.shapes import is_whole
from uo.lib.refusal import Refusal, TooLarge, Unknown
from uo.models import Daily, db
from uo.models.attempts import Stage
from uo.play.submissions import LONGEST_SECONDS, read_name
from uo.puzzles import schedule
from uo.puzzles.sources import PuzzleName, source_of

LARGEST_SAVE = 256 * 1024
LARGEST_REVISION = 2**31 - 2


class Which(NamedTuple):
    """A daily, and the same puzzle met in Endless, are two attempts."""

    game: Game
    name: PuzzleName
    day: date | None

    @property
    def identity(self) -> str:
        return source_of(self.game, self.name.slot).identity(self.name)


class Save(NamedTuple):
    text: str
    stage: Stage
    seconds: int


def read_which(game: Game, fields: dict[str, Any]) -> Which:
    """With no `day` at all, a puzzle that has been a daily is taken for that daily."""
    name = read_name(game, fields)
    if "day" not in fields:
        return Which(game, name, _latest_day_of(game, name))
    if fields["day"] in (None, ""):
        return Which(game, name, None)
    day = daily.read_day(str(fields["day"]))
    # Whether the code is that day's is never looked at, so no reply can confirm a guess.
    if day > daily.today() or not game.exists_on(day):
        raise Unknown(f"{game.title} has no daily on that day.")
    return Which(game, name, day)


def read_revision(revision: object) -> int:
    if not is_whole(revision, 0, LARGEST_REVISION):
        raise Refusal("revision must be that of the save which this one grew from, or 0.")
    return revision


def read_save(save: object) -> Save:
    """Take any JSON object. One that is not the play kit's counts as a puzzle begun."""
    if not isinstance(save, dict):
        raise Refusal("save must be a JSON object.")
    try:
        text = json.dumps(save, separators=(",", ":"), allow_nan=False)
    except ValueError:
        raise Refusal("save must hold only finite numbers.") from None
    if len(text) > LARGEST_SAVE:
        raise TooLarge(f"A save may be {LARGEST_SAVE // 1024} kB at most.")
    milliseconds = save.get("milliseconds")
    seconds = milliseconds // 1000 if is_whole(milliseconds, 0, LONGEST_SECONDS * 1000) else 0
    return Save(text, _stage_of(save), seconds)


def _stage_of(save: dict[str, Any]) -> Stage:
    if save.get("outcome") or "discarded" in save:
        return Stage.OVER
    is_untouched = save.get("log") == [] and not save.get("hints") and not save.get("mistakes")
    return Stage.OPENED if is_untouched else Stage.BEGUN


def _latest_day_of(game: Game, name: PuzzleName) -> date | None:
    today = daily.today()
    if any(each.name == name for each in schedule.dailies_if_any(game, today)):
        return today
    same = {"game": game.slug, "identity": Which(game, name, None).identity, "code": name.code}
    return db.session.scalar(select(func.max(Daily.day)).filter_by(**same).where(Daily.day < today))
