"""The secret in a link. Only its hash is stored, so a copy of the database opens nothing."""

import hashlib
import hmac
import json
import secrets

from flask import current_app

RANDOM_BYTES = 24


def new() -> str:
    # Hex, because chat programs cut a dash or an underscore off the end of a link.
    return secrets.token_hex(RANDOM_BYTES)


def derived(*parts: object) -> str:
    """Make a token that takes both the parts and the site's key to make again."""
    key = current_app.config["SECRET_KEY"].encode()
    return hmac.digest(key, json.dumps(parts).encode(), "sha256")[:RANDOM_BYTES].hex()


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
