"""Pages that are the same for every guest all day, which a worker renders and compresses once."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import NamedTuple

from flask import Response, current_app, request

from uo import daily, site_settings
from uo.games import days_off
from uo.web.forms import refused
from uo.web.gzipped import Gzipped
from uo.web.sessions import visitor
from uo.web.templating import is_swap


class _Cached(NamedTuple):
    valid_for: tuple[date, str, days_off.Calendar, str]
    page: Gzipped


def cached_for_guests(view: Callable[[], Response]) -> Callable[[], Response]:
    """Keep a view's page for the day. The view must take nothing from the query."""

    @wraps(view)
    def cached() -> Response:
        if visitor() or refused():
            return view()
        pages: dict[object, _Cached] = current_app.extensions.setdefault("uo.pages", {})
        # The address is the client's to choose, so another replaces the copy and never adds one.
        key = (view, is_swap())
        valid_for = (
            daily.today(),
            request.url_root,
            days_off.last_read(),
            site_settings.revision(),
        )
        kept = pages.get(key)
        if kept is None or kept.valid_for != valid_for:
            kept = pages[key] = _Cached(valid_for, Gzipped.of(view().get_data()))
        response = kept.page.response("text/html")
        response.headers["Vary"] = "HX-Request"
        return response

    return cached
