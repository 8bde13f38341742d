"""Daily counts of visits and refusals, which a worker gathers in memory and writes now and then."""

import atexit
import threading
from collections import Counter
from datetime import date
from typing import Literal

from flask import Flask, current_app
from sqlalchemy.exc import SQLAlchemyError

from uo import daily
from uo.db import sql
from uo.models import DayCount, db

WRITE_AFTER_SECONDS = 60

Kind = Literal["visits", "refusals"]
Counts = Counter[tuple[date, str, Kind]]


class Meter:
    """One worker's unwritten counts. Its threads share it."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._lock = threading.Lock()
        self._counts: Counts = Counter()
        self._has_timer = False

    def count(self, part: str, kind: Kind) -> None:
        key = (daily.today(), part, kind)
        with self._lock:
            self._counts[key] += 1

    def write_soon(self) -> None:
        """Have another thread write in a while, or this one if the worker stops first."""
        with self._lock:
            if self._has_timer:
                return
            self._has_timer = True
        atexit.register(self.write)
        timer = threading.Timer(WRITE_AFTER_SECONDS, self._on_timer)
        timer.daemon = True
        timer.start()

    def write(self) -> None:
        """Add the counts to the database's. If it is away, they wait for the next time."""
        with self._lock:
            counts, self._counts = self._counts, Counter()
        try:
            with self._app.app_context():
                _store(counts)
        except SQLAlchemyError:
            self._app.logger.warning("The counts of visits could not be written.")
            with self._lock:
                self._counts += counts

    def _on_timer(self) -> None:
        atexit.unregister(self.write)
        self._has_timer = False
        self.write()
        if self._counts:
            self.write_soon()


def meter() -> Meter:
    found: Meter = current_app.extensions["uo.traffic"]
    return found


def _store(counts: Counts) -> None:
    rows = [
        {"day": day, "part": part}
        | {"visits": counts[day, part, "visits"], "refusals": counts[day, part, "refusals"]}
        # Sorted, so that workers lock rows in one order.
        for day, part in sorted({(day, part) for day, part, _ in counts})
    ]
    sql.add_to(DayCount, rows)
    db.session.commit()
