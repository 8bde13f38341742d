"""The play page for a puzzle that the server gives whole, where most are made from a code."""

from flask import render_template, url_for

from uo import formats
from uo.formats import Brought
from uo.formats.verdict import Verdict, in_words
from uo.games import registry
from uo.web.game_info import undated_game_info
from uo.web.sessions import visitor

ID_LENGTH = 20

_HEADLINES = {
    "one": "One answer",
    "several": "Several answers",
    "none": "No answer",
    "undecided": "Could not decide",
}


def page(brought: Brought, verdict: Verdict, address: str) -> str:
    """Render the board, unrated. `address` is from `url_for`, and opens this puzzle again."""
    puzzle = brought.puzzle
    game = registry.game_of(puzzle)
    is_deduced = game.engine.solve is not None
    word = formats.compact(puzzle)
    given = {
        "puzzle": puzzle,
        "answer": verdict.answer or [],
        "answers": verdict.answers if is_deduced else "one",
        "isSettled": not is_deduced or _is_settled(verdict),
        "id": formats.digest(puzzle)[:ID_LENGTH],
        "about": _about(brought),
        "path": address.removeprefix(url_for("hub.index")),
    }
    return render_template(
        "given/board.html",
        game=game,
        game_info=undated_game_info(game),
        given=given,
        word=word,
        headline=_headline(verdict) if is_deduced else "Unrated",
        library_link=_library_link(brought),
        meaning=in_words(puzzle, verdict),
        puzz_link=formats.puzz_link(puzzle) if formats.has_puzz_link(game.slug) else None,
    )


def _library_link(brought: Brought) -> str | None:
    user, (puzzle, title, author) = visitor(), brought
    if not (user and user.is_staff):
        return None
    word = formats.compact(puzzle)
    return url_for("admin.specials.new", puzzle=word, title=title or None, by=author or None)


def _is_settled(verdict: Verdict) -> bool:
    """Tell whether more time for deductions would change nothing."""
    return bool(verdict.tier) or verdict.beyond_hints or verdict.answers in ("several", "none")


def _headline(verdict: Verdict) -> str:
    grade = "Beyond our hints" if verdict.beyond_hints else (verdict.tier or "").capitalize()
    return " · ".join(filter(None, [_HEADLINES[verdict.answers], grade]))


def _about(brought: Brought) -> str:
    puzzle, title, author = brought
    size = f"{puzzle['w']}×{puzzle['h']}" if "w" in puzzle else ""
    return " · ".join(filter(None, [title, author and f"by {author}", size])) or "Your own puzzle"
