"""Asking an OpenID Connect provider who someone is. Authlib does the protocol and its checks."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, TypeVar
from urllib.parse import urlsplit

from flask import current_app

from uo.lib import tokens, waiting
from uo.lib.refusal import Forbidden, Unavailable
from uo.models import db

PATIENCE_SECONDS = 8
CLOCK_LEEWAY = timedelta(minutes=2)
LONGEST_SUBJECT = 255

T = TypeVar("T")


def is_on() -> bool:
    return current_app.config["OIDC_ISSUER"] is not None


def name() -> str:
    """Return what players call the provider."""
    return str(current_app.config["OIDC_NAME"] or urlsplit(issuer()).hostname)


def issuer() -> str:
    return str(current_app.config["OIDC_ISSUER"])


def sign_in_url(state: str, callback: str, *, afresh: bool) -> str:
    """With `afresh`, the provider is to ask who they are even if it remembers."""
    options = _secrets(state) | ({"prompt": "login", "max_age": "0"} if afresh else {})
    made = _ask(lambda client: client.create_authorization_url(callback, state=state, **options))
    return str(made["url"])


def subject_for(code: str, state: str, callback: str, *, since: datetime | None) -> str:
    """Trade a code for the provider's id of the person, who must have signed in `since`."""
    nonce, verifier = _secrets(state).values()
    allowed = {
        "iss": [issuer(), f"{issuer()}/"],
        "aud": [current_app.config["OIDC_CLIENT_ID"]],
        "nonce": [nonce],
    }
    checks = {claim: {"essential": True, "values": values} for claim, values in allowed.items()}

    def trade(client: Any) -> Any:
        token = client.fetch_access_token(callback, code=code, code_verifier=verifier)
        return client.parse_id_token(token, nonce, checks, leeway=CLOCK_LEEWAY.seconds)

    claims = _ask(trade) or {}
    subject = claims.get("sub")
    if not (isinstance(subject, str) and subject.isprintable()):
        raise _refused("a subject that is not text")
    if not 0 < len(subject) <= LONGEST_SUBJECT:
        raise _refused("no usable subject")
    # Some providers never say when, and are taken to have asked as they were told to.
    signed_in_at = claims.get("auth_time")
    if since and signed_in_at and signed_in_at < (since - CLOCK_LEEWAY).timestamp():
        raise Forbidden(f"{name()} did not ask you to sign in again. Sign out there, and retry.")
    return subject


def _secrets(state: str) -> dict[str, str]:
    """They follow from the state and the site's key, so that no cookie or row holds them."""
    return {part: tokens.derived(part, state) for part in ("nonce", "code_verifier")}


def _ask(question: Callable[[Any], T]) -> T:
    """Discover the provider each time, so that an outage is told here and new keys are seen."""
    # These come with an extra.
    from authlib.common.errors import AuthlibBaseError
    from authlib.integrations.flask_client import FlaskIntegration, FlaskOAuth2App
    from joserfc.errors import JoseError

    client = FlaskOAuth2App(
        FlaskIntegration("provider"),
        client_id=current_app.config["OIDC_CLIENT_ID"],
        client_secret=current_app.config["OIDC_CLIENT_SECRET"],
        server_metadata_url=f"{issuer()}/.well-known/openid-configuration",
        client_kwargs={
            "scope": "openid",
            "code_challenge_method": "S256",
            "default_timeout": PATIENCE_SECONDS,
        },
    )
    db.session.commit()  # so that the wait holds no lock
    try:
        return waiting.at_most(PATIENCE_SECONDS, lambda: question(client))
    except (AuthlibBaseError, JoseError) as error:
        raise _refused(_summary(error)) from None
    # Authlib raises the rest for a reply that is not of the shape that it expects.
    except (OSError, ValueError, TypeError, LookupError, AttributeError, RuntimeError) as error:
        current_app.logger.error("The sign-in provider did not answer: %s", type(error).__name__)
        reason = f"{name()} is not answering just now. Try again in a few minutes."
        raise Unavailable(reason, heading="Signing in has to wait") from None


def _summary(error: Any) -> str:
    """Leave out the provider's own description, which may quote what it was sent."""
    claim = getattr(error.__cause__ or error, "claim", None)
    return f"{str(error.error)[:40]!r}{f' ({claim})' if claim else ''}"


def _refused(cause: str) -> Forbidden:
    current_app.logger.warning("An exchange with the sign-in provider was refused: %s", cause)
    reason = (
        f"We could not accept the answer from {name()}. Try again, and if this goes on, tell "
        "whoever runs the site."
    )
    return Forbidden(reason, heading="That did not work")
