"""Puzzles that anyone can bring and play. Nothing is stored: a link holds it all."""

import time

from flask import Blueprint, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import formats
from uo.engines.interface import Puzzle
from uo.engines.shapes import LARGEST_SIDE
from uo.formats import Brought
from uo.formats.brought import credited
from uo.formats.validating import ENGINES
from uo.formats.verdict import Verdict, judge
from uo.games import registry
from uo.lib.refusal import Refusal, TooMany
from uo.web import forms, given, limits, throttle
from uo.web.reading import json_object
from uo.web.sessions import needs_no_token

blueprint = Blueprint("own", __name__, url_prefix="/play")

FREE_SECONDS = 2


@blueprint.get("/")
def index() -> ResponseReturnValue:
    """Show the form or, given a `puzzle` in any format, its board."""
    text = request.args.get("puzzle")
    if text is None:
        return _form()
    try:
        puzzle, title, author = _read(text)
    except Refusal as refusal:
        return _form(text, str(refusal)), refusal.status, refusal.headers
    brought = credited(puzzle, request.args.get("title", title), request.args.get("by", author))
    is_searched = registry.game_of(puzzle).engine.solve is not None
    verdict = _verdict(puzzle) if is_searched else judge(puzzle)
    return given.page(brought, verdict, _address(brought))


@blueprint.post("/")
def bring() -> ResponseReturnValue:
    """Lead to the puzzle's own address. A file that was picked goes before the text."""
    file = request.files.get("file")
    text = file.read().decode("utf-8-sig", "replace") if file else request.form.get("text", "")
    return forms.attempt(lambda: redirect(_address(_read(text))), _form)


@blueprint.post("/api/puzz-link/")
def puzz_link() -> ResponseReturnValue:
    """Write the address of clues that the browser already has, so no secret can leave this way."""
    puzzle = json_object().get("puzzle")
    if not isinstance(puzzle, dict):
        raise Refusal("puzzle must be an object.")
    limits.spend({limits.READINGS: throttle.address()})
    return jsonify(ok=True, address=formats.puzz_link(puzzle))


# It changes nothing, and a guest's play page has no token.
needs_no_token(blueprint, puzz_link)


def _read(text: str) -> Brought:
    limits.spend({limits.READINGS: throttle.address()})
    brought = formats.read(text)
    registry.game_of(brought.puzzle)
    return brought


def _verdict(puzzle: Puzzle) -> Verdict:
    """Only a long search is paid for. With no search to spare, the puzzle still opens."""
    charge = {limits.VERDICTS: throttle.address()}
    began = time.monotonic()
    try:
        limits.spend(charge)
    except TooMany:
        return Verdict()
    try:
        return judge(puzzle)
    except TooMany:
        return Verdict()
    finally:
        if time.monotonic() - began < FREE_SECONDS:
            limits.refund(charge)


def _address(brought: Brought) -> str:
    puzzle, title, author = brought
    return url_for(".index", puzzle=formats.compact(puzzle), title=title or None, by=author or None)


def _form(text: str = "", reason: str | None = None) -> str:
    games = [game for slug, game in registry.puzzle_games().items() if slug in ENGINES]
    return render_template(
        "given/bring.html", text=text, reason=reason, games=games, largest=LARGEST_SIDE
    )
