"""The site's own addresses: this page's, those to pass on, and those safe to go back to."""

import re
from typing import Any
from urllib.parse import quote, urlsplit

from flask import current_app, has_request_context, request

# One slash and no backslash or blank, since browsers read `//host` and `/\host` as other sites.
_LOCAL_PATH = re.compile(r"/(?!/)[!-\[\]-~]*")
_STEP_UP = re.compile(r"^[^?#]*/(\.|%2e){2}([/?#]|$)", re.IGNORECASE)


def here() -> str:
    """Return this request's own local address."""
    return request.script_root + request.full_path.removesuffix("?")


def site_url() -> str:
    """Return the site's public address, with a slash at the end."""
    configured = current_app.config["SITE_URL"]
    if not configured:
        return request.url_root
    forwarded_path = "" if urlsplit(configured).path else request.script_root
    return f"{configured}{forwarded_path}/"


def public_url(endpoint: str, **values: Any) -> str:
    """Return an address to pass on. A command that does not know the site's gets only the path."""
    root = site_url() if has_request_context() else current_app.config["SITE_URL"] or ""
    return root.removesuffix("/") + current_app.url_map.bind("").build(endpoint, values)


def page_above() -> str:
    """Return the address of the nearest page that this request's path lies under."""
    routes, path = current_app.url_map.bind(""), request.path
    while path != "/":
        path = path.rstrip("/").rpartition("/")[0] + "/"
        if routes.test(path, "GET"):
            break
    return request.script_root + quote(path)


def is_from_elsewhere() -> bool:
    """Tell whether the browser says that another site's page made this request."""
    return request.origin is not None and request.origin.partition("://")[2] != request.host


def local_path(wanted: str | None) -> str | None:
    """Return `wanted` only if it leads to a page of this site."""
    if not wanted or not _LOCAL_PATH.fullmatch(wanted) or _STEP_UP.match(wanted):
        return None
    return wanted if wanted.startswith(f"{request.script_root}/") else None
