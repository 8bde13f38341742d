"""A database at migration 0009, whose fields go by time alone and whose boards list the unranked.

On Christmas Eve, Hinted took 0:30 with a hint and Slow 6:40, and both have been rated for it. On
Christmas Day they took 1:47 and 7:06, Untimed sent no log, Quit gave up, and Shown and Hidden had
been shown the puzzle.
"""

import gzip
from datetime import timedelta

from sqlalchemy import select

from tests.support.commands import run, success_of
from tests.support.released import STORED
from tests.support.results import HASHI, derived_rows
from uo.models import Result, User, db
from uo.scoring import summaries

BACKUP = STORED / "older-figures.jsonl"


def test_migrating_mends_boards_and_open_fields_and_moves_no_rating(new_site, database_kind, clock):
    app = new_site(database_kind)
    success_of(run(app, "restore", "-", stdin=gzip.compress(BACKUP.read_bytes())))

    page = app.test_client().get("/games/hashi/boards/").text
    assert ("3 solvers" in page, "Untimed" in page, "Shown" in page) == (True, True, False)
    with app.app_context():
        migrated = derived_rows()
        summaries.rebuild()
        assert derived_rows() == migrated

        clock.shift(timedelta(days=1))
        summaries.settle_absent(HASHI)
        scores = select(User.name, Result.score).join(Result).where(Result.score.is_not(None))
        assert db.session.execute(scores.order_by(Result.id)).all() == [
            *[("Hinted", 1), ("Slow", 0)],
            *[("Hinted", 3 / 4), ("Slow", 3 / 4), ("Untimed", 1.5 / 4), ("Quit", 0)],
        ]
