"""The secret in a link. Only its hash is stored, so a copy of the database opens nothing."""

import hashlib
import secrets

RANDOM_BYTES = 24


def new() -> str:
    # Hex, because chat programs cut a dash or an underscore off the end of a link.
    return secrets.token_hex(RANDOM_BYTES)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
