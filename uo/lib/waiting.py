"""Giving up on another server. A socket's timeout bounds one read, and not even a name's lookup."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def at_most(seconds: float, job: Callable[[], T]) -> T:
    """Return the job's result, or raise TimeoutError and leave it to end by itself."""
    outcome: Future[T] = Future()

    def work() -> None:
        try:
            outcome.set_result(job())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    return outcome.result(seconds)
