"""Telling which format a text is in, and handing it to that format's reader."""

import json
import re
from urllib.parse import unquote

from uo.formats import (
    chess_text,
    compact_text,
    non_files,
    pzpr_files,
    pzpr_links,
    sudoku_text,
    tatham,
)
from uo.formats.brought import Brought, credited, one_at_a_time
from uo.formats.validating import validate
from uo.lib.refusal import Refusal, TooLarge

LONGEST_TEXT = 200_000

_PZPR_PATH = re.compile(
    r"(?:^|[?&])((?:m\+)?[a-z][a-z0-9_.]{1,30}/(?:[^/&#]{0,30}/){0,2}[0-9][^&#]*)", re.IGNORECASE
)
_PZPR_PAGE = re.compile(r"/p(?:\.html)?\?(?:\w+=\w*&)*([^&#]*)")
_TATHAM_PAGE = re.compile(r"/([a-z]{1,20})\.html#([0-9].*)")
_AROUND_A_LINK = "<>()[]\"'“”\u2018\u2019`.,;!"
_FORMATS = (
    "a puzz.link or pzv.jp address, a pzprv3 or .non file, a Tatham game id, "
    "a Sudoku's 81 characters, or a FEN with its line"
)


def read(text: str) -> Brought:
    """Read one puzzle in any format, or raise a Refusal that says why not. Nothing is fetched.

    The puzzle passes its engine's `validate`, and may have any number of answers.
    """
    if len(text) > LONGEST_TEXT:
        raise TooLarge(f"This is over the limit of {LONGEST_TEXT:,} characters for a puzzle.")
    if "\0" in text:
        raise Refusal("This is not plain text. Save the puzzle as text in UTF-8.")
    if not text.strip():
        raise Refusal(f"There is nothing to read. Bring {_FORMATS}.")
    brought = _read_any("\n".join(text.splitlines()))
    validate(brought.puzzle)
    return brought


def _read_any(text: str) -> Brought:
    if text.lstrip().startswith("{"):
        return _read_json(text)
    if header := pzpr_files.HEADER.search(text):
        return pzpr_files.read_file(text[header.end() :])
    if non_files.SIGN.search(text):
        return non_files.read_file(text)
    if text.lstrip().startswith(tatham.SAVE_FILE):
        return Brought(tatham.read_id(tatham.id_in_save_file(text)))
    if chess_text.FEN.search(text):
        return Brought(chess_text.read_text(text))
    if brought := _read_words(text.strip()):
        return brought
    if puzzle := sudoku_text.read_text(text):
        return Brought(puzzle)
    raise Refusal(f"This is not a puzzle that we can read. Bring {_FORMATS}.")


def _read_json(text: str) -> Brought:
    try:
        line, end = json.JSONDecoder().raw_decode(text := text.strip())
    except (ValueError, RecursionError):
        raise Refusal("This begins as JSON, but is damaged or cut short.") from None
    if text[end:].lstrip().startswith("{"):
        raise one_at_a_time()
    puzzle = line.get("puzzle", line)
    if not isinstance(puzzle, dict):
        raise Refusal('This JSON has no "puzzle" object.')
    # Writing and reading it keeps only the clues, in the one form that every format gives.
    clues = compact_text.read_word(compact_text.compact(puzzle))
    return credited(clues, line.get("title"), line.get("author"))


def _read_words(text: str) -> Brought | None:
    """Read the one address or id in a text, which may have a message around it."""
    if tatham.ID.fullmatch(text):
        return Brought(tatham.read_id(text))
    words = dict.fromkeys(unquote(word.strip(_AROUND_A_LINK)) for word in text.split())
    links = list(filter(_is_link, words))
    if len(links) > 1:
        raise one_at_a_time()
    if not links:
        return None
    is_wrapped = " " not in text and links[0] == next(iter(words))
    joined = unquote(text.replace("\n", "").strip(_AROUND_A_LINK))
    return _read_link(joined if is_wrapped else links[0])


def _is_link(word: str) -> bool:
    patterns = (_PZPR_PAGE, _PZPR_PATH, _TATHAM_PAGE, compact_text.WORD)
    is_id = "x" in word and tatham.ID.fullmatch(word)
    return bool(is_id) or any(pattern.search(word) for pattern in patterns)


def _read_link(link: str) -> Brought:
    if page := _TATHAM_PAGE.search(link):
        return Brought(tatham.read_id(f"{page[1]}:{page[2]}"))
    if word := compact_text.WORD.search(link):
        return Brought(compact_text.read_word(word[0]))
    if path := _PZPR_PAGE.search(link) or _PZPR_PATH.search(link):
        if header := pzpr_files.HEADER.match(path[1]):
            return pzpr_files.read_file(path[1][header.end() :].replace("_", " "))
        return Brought(pzpr_links.read_path(path[1]))
    return Brought(tatham.read_id(link))
