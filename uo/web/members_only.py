"""With `UO_PRIVATE`, a guest gets the ways in and nothing else. A new route is closed to them."""

import hmac

from flask import Flask, Response, current_app, g, request

from uo import daily
from uo.lib import tokens
from uo.lib.refusal import NotSignedIn
from uo.web.addresses import here
from uo.web.sessions import visitor

PASS_HEADER = "X-Offline-Pass"

# A browser asks for the manifest with no cookie.
_FOR_MACHINES = frozenset({"static", "health.healthz", "health.scrape", "offline.manifest"})
_DOORS = frozenset(
    {
        "account.deleted",
        "accounts.first_staff",
        "accounts.forgotten.ask",
        "accounts.login",
        "accounts.logout",
        "accounts.provider.callback",
        "accounts.provider.choose_name",
        "accounts.provider.sign_in",
        "accounts.reset",
        "accounts.signup",
        "accounts.slip",
        "accounts.slip_code",
    }
)


def init_app(app: Flask) -> None:
    app.jinja_env.globals["is_outsider"] = _is_outsider
    if app.config["PRIVATE"]:
        app.before_request(_turn_guest_away)
        app.after_request(_keep_from_search_engines)


def passes_to(addresses: list[str]) -> dict[str, str]:
    """Let a member's service worker, which sends no cookie, fetch these as a guest for today."""
    return {each: _pass_to(each) for each in addresses} if current_app.config["PRIVATE"] else {}


def _pass_to(address: str) -> str:
    return tokens.derived("offline pass", str(daily.today()), address)


def _has_pass() -> bool:
    shown = request.headers.get(PASS_HEADER, "")
    return hmac.compare_digest(shown.encode(), _pass_to(here()).encode())


def _is_outsider() -> bool:
    """Tell whether the visitor is known to be no member. With the database away, nobody is."""
    return "is_outsider" in g


def _turn_guest_away() -> None:
    if request.endpoint in _FOR_MACHINES or visitor() or _has_pass():
        return
    g.is_outsider = True
    # With no endpoint, all that follows is a 404, a 405, or a redirect that adds a slash.
    if request.endpoint and request.endpoint not in _DOORS:
        raise NotSignedIn("This site is for its members. Sign in first.")


def _keep_from_search_engines(response: Response) -> Response:
    """A robots.txt would not do: it belongs to the host's root, and would hide this header."""
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return response
