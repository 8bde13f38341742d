"""Answering with a spreadsheet."""

import io
from collections.abc import Iterable

from flask import Response, request, send_file

from uo.lib import spreadsheets


def as_csv(name: str, rows: Iterable[Iterable[object]]) -> Response:
    """Where the decimal mark is a comma, Excel wants `?separator=semicolon`."""
    delimiter = ";" if request.args.get("separator") == "semicolon" else ","
    file = io.BytesIO(spreadsheets.write(rows, delimiter))
    response = send_file(file, "text/csv", as_attachment=True, download_name=f"{name}.csv")
    response.headers["Cache-Control"] = "no-store"
    return response
