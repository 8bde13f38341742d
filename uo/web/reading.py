"""Reading a request's query and body, with a plain refusal for whatever is malformed."""

import json
import re
from datetime import date

from flask import request

from uo import daily
from uo.months import Month
from uo.refusal import Refusal

DEEPEST_JSON = 16

ROW_ID = f"int(max={2**31 - 1})"
"""A route's converter for a row's id. A larger number would overflow the id's column."""

_TOO_DEEP = f"The JSON is nested too deeply: {DEEPEST_JSON} levels at most."
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_ONLY_BRACKETS = dict.fromkeys(range(128)) | str.maketrans("[]{}", "[][]")


def number_arg(name: str) -> int | None:
    text = request.args.get(name)
    if not text:
        return None
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise Refusal(f"{name} must be a whole number.")
    return int(text)


def page_arg() -> int:
    return number_arg("page") or 1


def day_arg() -> date | None:
    text = request.args.get("day")
    return None if text is None else daily.read_day(text)


def month_arg() -> Month | None:
    text = request.args.get("month")
    return None if text is None else Month.read(text)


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
