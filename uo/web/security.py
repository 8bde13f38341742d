"""Limits on what comes in, and headers on all that goes out."""

from collections.abc import Iterable
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, abort, current_app, g, request
from werkzeug.http import parse_list_header
from werkzeug.middleware.proxy_fix import ProxyFix

LARGEST_BODY = 512 * 1024

PAGE_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
"""As much of the Content Security Policy as a meta tag can carry."""

HEADERS = {
    "Content-Security-Policy": f"{PAGE_POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
STATIC_HEADERS = {
    name: HEADERS[name] for name in ("Content-Security-Policy", "X-Content-Type-Options")
}
"""The rest bear only on pages, and would outweigh many a small file."""

HTTPS_FOR_A_YEAR = "max-age=31536000"


def init_app(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    app.before_request(_refuse_long_stream)
    app.after_request(_add_headers)
    app.wsgi_app = _refusing_unreadable_addresses(app.wsgi_app)  # type: ignore[assignment, method-assign]
    if hops := app.config["PROXY_HOPS"]:
        app.wsgi_app = _behind_proxies(app.wsgi_app, hops)  # type: ignore[assignment, method-assign]


def is_https() -> bool:
    """Tell whether the player came by HTTPS, which a proxy in front of the site has ended."""
    return request.is_secure or (current_app.config["SITE_URL"] or "").startswith("https:")


def cookie_name() -> str:
    """Name the session's cookie. A browser sends a site those of any site above it, too."""
    name: str = current_app.config["SESSION_COOKIE_NAME"]
    return name + request.script_root.replace("/", "-")


def allow_framing_by(origins: Iterable[str]) -> None:
    """Let pages of these origins put this request's answer in a frame."""
    g.frame_ancestors = " ".join(origins)


def forwarded(environ: WSGIEnvironment, header: str, hops: int) -> list[str]:
    """List what the site's own proxies put in a header, the outermost's first."""
    return parse_list_header(environ.get(header, ""))[-hops:]


def _behind_proxies(site: WSGIApplication, hops: int) -> WSGIApplication:
    """Every proxy adds to X-Forwarded-For, but most pass on one scheme and one host."""

    def proxied(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        schemes = len(forwarded(environ, "HTTP_X_FORWARDED_PROTO", hops))
        hosts = len(forwarded(environ, "HTTP_X_FORWARDED_HOST", hops))
        return ProxyFix(site, x_for=hops, x_proto=schemes, x_host=hosts)(environ, start_response)

    return proxied


def _refusing_unreadable_addresses(site: WSGIApplication) -> WSGIApplication:
    """Werkzeug raises on these wherever they are first read, which an error page would do too."""

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if _is_readable(environ):
            return site(environ, start_response)
        reason = "The address has a malformed scheme or host, or a query that is not UTF-8.\n"
        refusal = Response(reason, HTTPStatus.BAD_REQUEST, HEADERS, "text/plain")
        return refusal(environ, start_response)

    return guarded


def _is_readable(environ: WSGIEnvironment) -> bool:
    try:
        environ.get("QUERY_STRING", "").encode("latin-1").decode()
        environ.get("HTTP_HOST", "").partition(":")[0].encode("idna").decode("idna")
    except UnicodeError:
        return False
    return environ["wsgi.url_scheme"].lower() in ("http", "https")


def _refuse_long_stream() -> None:
    """Werkzeug cuts a body of no stated length off at the limit, and says nothing."""
    largest = request.max_content_length or LARGEST_BODY
    if "HTTP_TRANSFER_ENCODING" in request.environ and len(request.get_data()) >= largest:
        abort(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


def _add_headers(response: Response) -> Response:
    is_file = request.endpoint == "static" and response.mimetype != "text/html"
    response.headers.extend(STATIC_HEADERS if is_file else HEADERS)
    if ancestors := g.get("frame_ancestors"):
        response.headers["Content-Security-Policy"] = f"{PAGE_POLICY}; frame-ancestors {ancestors}"
        del response.headers["X-Frame-Options"]  # which cannot name an origin
    if is_https():
        response.headers["Strict-Transport-Security"] = HTTPS_FOR_A_YEAR
    # A cached copy of a page or a reply could pass yesterday off as today. One of a player's own
    # is not even stored, or Back would show it after they had signed out.
    has_session = cookie_name() in request.cookies
    response.headers.setdefault("Cache-Control", "no-store" if has_session else "private, no-cache")
    return response
