"""Saying no, with the reason. Pages, the API and commands each show it in their own way."""

from http import HTTPStatus


class Refusal(Exception):
    """A request that is malformed. The message is written for the person who made it."""

    status = HTTPStatus.BAD_REQUEST

    def __init__(self, *args: object, heading: str | None = None) -> None:
        """A `heading` replaces the status's usual one, where the refusal is a page of its own."""
        super().__init__(*args)
        self.heading = heading

    @property
    def headers(self) -> dict[str, str]:
        return {}


class NotSignedIn(Refusal):
    status = HTTPStatus.UNAUTHORIZED


class Forbidden(Refusal):
    status = HTTPStatus.FORBIDDEN


class Unknown(Refusal):
    status = HTTPStatus.NOT_FOUND


class Conflict(Refusal):
    status = HTTPStatus.CONFLICT


class TooLarge(Refusal):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class WrongAnswer(Refusal):
    status = HTTPStatus.UNPROCESSABLE_ENTITY


class Unavailable(Refusal):
    """Another server, which this request needs, is down or slow."""

    status = HTTPStatus.SERVICE_UNAVAILABLE


class TooMany(Refusal):
    status = HTTPStatus.TOO_MANY_REQUESTS

    def __init__(self, reason: str, wait_seconds: int) -> None:
        super().__init__(reason)
        self.wait_seconds = wait_seconds

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.wait_seconds)}
