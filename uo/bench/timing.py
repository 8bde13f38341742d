"""Taking CPU times, and summing them up."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Times(NamedTuple):
    """In milliseconds."""

    mean: float
    median: float
    p95: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Times":
        p95 = sorted(samples)[math.ceil(0.95 * len(samples)) - 1]
        return cls(statistics.fmean(samples), statistics.median(samples), p95)

    def __str__(self) -> str:
        return f"{figure(self.median)} / {figure(self.p95)}"


def figure(value: float) -> str:
    """Round to the digits that a benchmark can stand behind."""
    return f"{value:.2f}" if value < 1 else f"{value:.1f}" if value < 10 else f"{value:.0f}"


def cpu_milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000
