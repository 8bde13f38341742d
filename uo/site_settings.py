"""What staff have set for the whole site. The host's variables are in `uo.settings`.

The values are in the database, so backups and every server have them. Reading one costs no
query: a worker keeps them all, and looks for a change before a request, every few seconds at most.
"""

import hashlib
import json
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from flask import Flask, current_app, g
from sqlalchemy import delete, select

from uo.db import sql
from uo.models import SiteSetting, db

T = TypeVar("T")

KEPT_SECONDS: float = 3
"""How long a worker may go without hearing of another's change."""

_DIGESTS = select(SiteSetting.name, SiteSetting.digest)
_ROWS = _DIGESTS.add_columns(SiteSetting.value)


@dataclass(frozen=True)
class _Snapshot:
    revision: str = ""
    values: Mapping[str, Any] = field(default_factory=dict)
    derived: dict[Callable[[], Any], Any] = field(default_factory=dict)


@dataclass
class _Worker:
    latest: _Snapshot = field(default_factory=_Snapshot)
    looks_again_at: float = 0


def init_app(app: Flask) -> None:
    app.extensions["uo.site_settings"] = _Worker()


def assume(app: Flask, values: Mapping[str, Any]) -> None:
    """Give values to a site that has no database, and serves no request."""
    app.extensions["uo.site_settings"] = _Worker(_Snapshot(_digest(values), values))


def get(name: str, default: Any = None) -> Any:
    """Return a value. Every thread shares it, so do not change it in place."""
    return _snapshot().values.get(name, default)


def revision() -> str:
    """Return a few characters that change with any value, and are the same on every server.

    It is empty while nothing is set.
    """
    return _snapshot().revision


def derived(work_out: Callable[[], T]) -> T:
    """Return what a module's function makes of the values, calling it once a revision."""
    kept = _snapshot().derived
    if work_out not in kept:
        kept[work_out] = work_out()
    result: T = kept[work_out]
    return result


def put(values: Mapping[str, Any]) -> None:
    """Store JSON values by name, where None unsets one. The caller commits."""
    unset = [name for name, value in values.items() if value is None]
    db.session.execute(delete(SiteSetting).where(SiteSetting.name.in_(unset)))
    rows = [
        {"name": name, "digest": _digest(value), "value": value}
        for name, value in values.items()
        if value is not None
    ]
    sql.put(SiteSetting, rows)
    read()
    _worker().looks_again_at = 0  # the transaction may yet fail


def catch_up() -> None:
    """Call before a request, which then sees one revision from start to finish."""
    if time.monotonic() >= _worker().looks_again_at:
        read()
    g.site_settings = _worker().latest


def read() -> None:
    """Look for a change at once, as a command does, or a page that shows what was just saved."""
    worker, connection = _worker(), db.session.connection()
    latest = worker.latest
    if _revision(connection.execute(_DIGESTS)) != latest.revision:
        rows = connection.execute(_ROWS).all()
        latest = _Snapshot(_revision(rows), {row.name: row.value for row in rows})
        worker.latest = latest
    worker.looks_again_at = time.monotonic() + KEPT_SECONDS
    g.site_settings = latest


def _worker() -> _Worker:
    worker: _Worker = current_app.extensions["uo.site_settings"]
    return worker


def _snapshot() -> _Snapshot:
    return g.get("site_settings") or _worker().latest


def _revision(rows: Iterable[Any]) -> str:
    digests = {row.name: row.digest for row in rows}
    return _digest(digests) if digests else ""


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
