"""Puzzles as people share them: reading any such text, and writing links. It needs no app."""

from uo.formats.brought import Brought
from uo.formats.compact_text import compact, digest
from uo.formats.pzpr_links import has_puzz_link, puzz_link
from uo.formats.reading import LONGEST_TEXT, read

__all__ = ["LONGEST_TEXT", "Brought", "compact", "digest", "has_puzz_link", "puzz_link", "read"]
