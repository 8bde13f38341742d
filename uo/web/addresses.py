"""The site's own addresses: this page's, those to pass on, and those safe to go back to."""

import re
from typing import Any
from urllib.parse import quote

from flask import current_app, has_request_context, request

# One slash and no backslash or blank, since browsers read `//host` and `/\host` as other sites.
_LOCAL_PATH = re.compile(r"/(?!/)[!-\[\]-~]*")


def here() -> str:
    """Return this request's own local address."""
    return request.script_root + request.full_path.removesuffix("?")


def site_url() -> str:
    """Return the site's public address, with a slash at the end."""
    configured = current_app.config["SITE_URL"]
    return f"{configured}/" if configured else request.url_root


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
    return wanted if wanted and _LOCAL_PATH.fullmatch(wanted) else None
