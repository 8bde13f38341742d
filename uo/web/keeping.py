"""Pages that are the same for every guest all day, which a worker renders and compresses once."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import NamedTuple

from flask import Response, current_app, request

from uo import daily
from uo.web.forms import refused
from uo.web.gzipped import Gzipped
from uo.web.sessions import visitor
from uo.web.templating import is_swap


class _Kept(NamedTuple):
    edition: tuple[date, str]
    page: Gzipped


def kept_for_guests(view: Callable[[], Response]) -> Callable[[], Response]:
    """Keep a view's page for the day. The view must take nothing from the query."""

    @wraps(view)
    def keeping() -> Response:
        if visitor() or refused():
            return view()
        pages: dict[object, _Kept] = current_app.extensions.setdefault("uo.pages", {})
        # The address is the client's to choose, so another replaces the copy and never adds one.
        key, edition = (view, is_swap()), (daily.today(), request.url_root)
        kept = pages.get(key)
        if kept is None or kept.edition != edition:
            kept = pages[key] = _Kept(edition, Gzipped.of(view().get_data()))
        response = kept.page.response("text/html")
        response.headers["Vary"] = "HX-Request"
        return response

    return keeping
