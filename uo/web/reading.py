"""Reading a request's path, query and body, with a plain refusal for whatever is malformed."""

import json
import re
from collections.abc import Iterable
from datetime import date
from typing import Any

from flask import Flask, request
from werkzeug.routing import BaseConverter, IntegerConverter, Map

from uo import daily
from uo.declaration import Game
from uo.engines.interface import Slot
from uo.lib.months import Month
from uo.lib.refusal import Refusal, Unknown
from uo.puzzles.answers import read_object

DEEPEST_JSON = 16
LARGEST_ROW_ID = 2**31 - 1

_TOO_DEEP = f"The JSON is nested too deeply: {DEEPEST_JSON} levels at most."
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_ONLY_BRACKETS = dict.fromkeys(range(128)) | str.maketrans("[]{}", "[][]")


class _RowId(IntegerConverter):
    """`<row:name>` in a route. A larger number would overflow the id's column."""

    def __init__(self, url_map: Map) -> None:
        super().__init__(url_map, max=LARGEST_ROW_ID)


class _TableId(BaseConverter):
    """`<table:name>` in a route."""

    regex = "[0-9a-f]+"


def init_app(app: Flask) -> None:
    app.url_map.converters["table"] = _TableId
    app.url_map.converters["row"] = _RowId


def page_arg() -> int:
    text = request.args.get("page") or "1"
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise Refusal("page must be a whole number.")
    return max(1, int(text))


def row_arg(name: str) -> int | None:
    text = request.args.get(name)
    if text and not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise Refusal(f"{name} must be a whole number above 0.")
    return int(text) if text else None


def slot_arg(game: Game, default: Slot | None = None) -> Slot:
    key = request.args.get("slot")
    slot = game.slot(key) if key else default
    if slot is None:
        raise Unknown(f"slot must be one of {', '.join(each.key for each in game.engine.slots)}.")
    return slot


def day_arg() -> date | None:
    text = request.args.get("day")
    return None if text is None else daily.read_day(text)


def month_arg() -> Month | None:
    text = request.args.get("month")
    return None if text is None else Month.read(text)


def query_fields(whole: Iterable[str]) -> dict[str, Any]:
    """Read the query as if it were a JSON object, in which the fields `whole` are numbers."""
    fields: dict[str, Any] = {name: text or None for name, text in request.args.items()}
    for name in whole:
        if re.fullmatch(r"[0-9]{1,9}", fields.get(name) or ""):
            fields[name] = int(fields[name])
    return fields


def json_object() -> dict[str, Any]:
    return read_object(json_body())


def json_body() -> object:
    text = request.get_data(as_text=True)
    try:
        body = json.loads(text)
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except ValueError:
        raise Refusal("The body is not valid JSON.") from None
    if _nests_too_deeply(text):
        raise Refusal(_TOO_DEEP)
    return body


def _nests_too_deeply(valid_json: str) -> bool:
    """Peel off the innermost brackets, level by level: far quicker than walking a long log."""
    brackets = _JSON_STRING.sub("", valid_json).translate(_ONLY_BRACKETS)
    for _ in range(DEEPEST_JSON):
        brackets = brackets.replace("[]", "")
    return bool(brackets)


def chosen_puzzles() -> list[str]:
    """Read the fields that the macro `puzzle_choices` makes, but for those left at None."""
    return [key for name, key in request.form.items() if name.startswith("puzzle-") and key]
