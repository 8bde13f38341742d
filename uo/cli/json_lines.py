"""Commands that answer each line of JSON with another, as the lines arrive."""

import json
from collections.abc import Callable
from functools import partial
from typing import IO

import click

from uo.cli.common import echo_json, progress
from uo.engines.interface import MalformedPuzzle
from uo.lib.refusal import Refusal

TEXT_FILE = click.File(encoding="utf-8-sig", errors="replace")
LONGEST_LINE = 1_000_000


def answer_each_line(
    file: IO[str], answer: Callable[[object], object], echo: Callable[[object], None] = echo_json
) -> None:
    """Pass over blank lines, and stop at a bad one, giving its number."""
    bounded_lines = iter(partial(file.readline, LONGEST_LINE + 1), "")
    with progress(bounded_lines, "Reading", printing=True) as lines:
        for number, text in enumerate(lines, 1):
            try:
                if len(text.removesuffix("\n")) > LONGEST_LINE:
                    raise Refusal(f"it is over the limit of {LONGEST_LINE:,} characters a line.")
                if text.strip():
                    echo(answer(_parse(text)))
            except (Refusal, MalformedPuzzle) as error:
                raise Refusal(f"Line {number}: {error}") from error


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("it is not JSON. Each line holds one whole object, in UTF-8.") from None
