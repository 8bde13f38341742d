"""Pages that are the same for every guest all day, which a worker renders and compresses once."""

import gzip
from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import NamedTuple

from flask import Response, current_app, request

from uo import daily
from uo.web.sessions import visitor
from uo.web.templating import is_swap


class _Kept(NamedTuple):
    edition: tuple[date, str]
    plain: bytes
    gzipped: bytes


def kept_for_guests(view: Callable[[], Response]) -> Callable[[], Response]:
    """Keep a view's page for the day. The view must take nothing from the query."""

    @wraps(view)
    def keeping() -> Response:
        if visitor():
            return view()
        pages: dict[object, _Kept] = current_app.extensions.setdefault("uo.pages", {})
        # The address is the client's to choose, so another replaces the copy and never adds one.
        key, edition = (view, is_swap()), (daily.today(), request.url_root)
        kept = pages.get(key)
        if kept is None or kept.edition != edition:
            plain = view().get_data()
            kept = pages[key] = _Kept(edition, plain, gzip.compress(plain))
        headers = {"Vary": "HX-Request, Accept-Encoding"}
        if request.accept_encodings["gzip"]:
            return Response(kept.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return Response(kept.plain, headers=headers)

    return keeping
