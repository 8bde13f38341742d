"""Reading a request's query and body, with a plain refusal for whatever is malformed."""

import json
import re
from datetime import date

from flask import request

from uo import daily
from uo.months import Month
from uo.refusal import Refusal


def number_arg(name: str) -> int | None:
    text = request.args.get(name)
    if not text:
        return None
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise Refusal(f"{name} must be a whole number.")
    return int(text)


def day_arg() -> date | None:
    text = request.args.get("day")
    return None if text is None else daily.read_day(text)


def month_arg() -> Month | None:
    text = request.args.get("month")
    return None if text is None else Month.read(text)


def json_body() -> object:
    try:
        return json.loads(request.get_data())
    except RecursionError:
        raise Refusal("The JSON is nested too deeply.") from None
    except ValueError:
        raise Refusal("The body is not valid JSON.") from None
