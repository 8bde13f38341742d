"""Saying no, with the reason. Pages, the API and commands each show it in their own way."""

from http import HTTPStatus


class Refusal(Exception):
    """A request that is malformed. The message is written for the person who made it."""

    status = HTTPStatus.BAD_REQUEST


class NotSignedIn(Refusal):
    status = HTTPStatus.UNAUTHORIZED


class Forbidden(Refusal):
    status = HTTPStatus.FORBIDDEN


class Unknown(Refusal):
    status = HTTPStatus.NOT_FOUND


class TooLarge(Refusal):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class WrongAnswer(Refusal):
    status = HTTPStatus.UNPROCESSABLE_ENTITY
