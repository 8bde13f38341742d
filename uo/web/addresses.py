"""The site's own addresses: this page's, those to pass on, and those safe to go back to."""

import re
from typing import Any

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


def local_path(wanted: str | None) -> str | None:
    """Return `wanted` only if it leads to a page of this site."""
    return wanted if wanted and _LOCAL_PATH.fullmatch(wanted) else None
