"""Letting the few forms that take a large file past the usual limit on a request's body."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, current_app, request

View = TypeVar("View", bound=Callable[..., object])

LARGEST_UPLOAD = 32 * 2**20
"""More than any file may be, so that one somewhat over its limit is refused beside its form."""

_LIMITS: dict[object, int] = {}


def init_app(app: Flask) -> None:
    app.before_request(_raise_limit)  # before anything reads the body


def takes_file(most_bytes: int) -> Callable[[View], View]:
    """Mark a view, which must itself refuse a file of over `most_bytes`."""

    def mark(view: View) -> View:
        _LIMITS[view] = most_bytes
        return view

    return mark


def why_too_large() -> str | None:
    """Word a refusal of this request's size, if it is to a view that takes a file."""
    most = _most_bytes()
    return f"That file is too large. It may be {most // 2**20} MB at most." if most else None


def _most_bytes() -> int | None:
    return _LIMITS.get(current_app.view_functions.get(request.endpoint or ""))


def _raise_limit() -> None:
    if _most_bytes():
        request.max_content_length = LARGEST_UPLOAD
