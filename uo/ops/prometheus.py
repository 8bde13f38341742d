"""One server's figures for Prometheus, added up over its workers.

Each worker counts in a file of its own, which outlives it, so no total falls when it is replaced.
"""

import os
import shutil
import tempfile
from collections import Counter as Tally
from collections.abc import Iterator
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, values
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from sqlalchemy import func, select
from sqlalchemy.exc import SQLAlchemyError

from uo import daily
from uo.lib import tokens
from uo.models import Table, TableStatus, User, db

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Meters:
    """Make them in a worker, since its parent is what tells one server from another."""

    content_type = CONTENT_TYPE_PLAIN_0_0_4

    def __init__(self) -> None:
        self.folder = _folder_of_server(os.getppid())
        # The library chooses where to count as it is imported, so have it choose again.
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(self.folder)
        values.ValueClass = values.MultiProcessValue()  # type: ignore[no-untyped-call]
        self.requests = Counter(
            "uo_requests", "Requests answered.", ("endpoint", "method", "status"), registry=None
        )
        self.seconds = Histogram(
            "uo_request_duration_seconds",
            "Time taken to make a reply.",
            ("endpoint",),
            buckets=BUCKETS,
            registry=None,
        )
        self.solves = Counter(
            "uo_solves", "New solves by signed-in players.", ("game", "kind"), registry=None
        )
        self.sign_ups = Counter("uo_sign_ups", "Accounts made by signing up.", registry=None)

    def report(self) -> bytes:
        registry = CollectorRegistry()
        MultiProcessCollector(registry, str(self.folder))  # type: ignore[no-untyped-call]
        registry.register(_SiteFigures())
        return generate_latest(registry)


class _SiteFigures(Collector):
    """What the database says, and so the same on every server."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            figures = [_players(), _live_tables()]
        except SQLAlchemyError:  # an outage is when the other figures are wanted most
            db.session.rollback()
            figures = []
        yield GaugeMetricFamily("uo_database_up", "Whether the database answered.", bool(figures))
        yield from figures


def _players() -> GaugeMetricFamily:
    count = db.session.scalar(select(func.count()).select_from(User))
    return GaugeMetricFamily("uo_players", "Accounts.", count)


def _live_tables() -> GaugeMetricFamily:
    live = (Table.status != TableStatus.OVER) & (Table.expires_at > daily.now())
    query = select(Table.kind, Table.status, func.count()).where(live)
    counts: Tally[tuple[str, str]] = Tally()
    for kind, status, count in db.session.execute(query.group_by(Table.kind, Table.status)):
        counts[kind.partition(":")[0], status.value] += count  # every game's races together
    gauge = GaugeMetricFamily(
        "uo_live_tables", "Tables and races that are not over.", labels=("kind", "status")
    )
    for labels, count in counts.items():
        gauge.add_metric(labels, count)
    return gauge


def _folder_of_server(pid: int) -> Path:
    """Make a server's folder, and clear away those of this site's servers that have ended."""
    # Named by the key, so that two sites on one machine count apart.
    name = tokens.derived("metrics", os.getuid())
    servers = Path(tempfile.gettempdir(), f"uo-metrics-{name}")
    servers.mkdir(mode=0o700, exist_ok=True)
    if servers.lstat().st_uid != os.getuid():
        raise PermissionError(f"{servers} belongs to another user.")
    for folder in servers.iterdir():
        if not _is_running(int(folder.name)):
            shutil.rmtree(folder, ignore_errors=True)  # another worker may be at it too
    own = servers / str(pid)
    own.mkdir(exist_ok=True)
    return own


def _is_running(pid: int) -> bool:
    try:
        os.kill(pid, 0)  # sends nothing
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True
