"""From a person's name to a player's, by rules that a teacher can foresee."""

import re
import unicodedata

from uo.accounts import users
from uo.lib.refusal import Refusal

# A pupil must be able to type the name. So: plain apostrophes and hyphens, and nothing unseen.
_TYPABLE = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'")
    | dict.fromkeys("\u2010\u2011\u2013", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff", "")
)
_SUFFIX = re.compile(r", ?(?=(Jr|Sr|II|III|IV)\b)")


def player_name(written: str, number: int = 1) -> str:
    """Give the name for the first player who is written so, or the second, and so on."""
    if len(written) > users.LONGEST_TYPED_NAME:
        raise Refusal("It is far too long for a name.")
    if "\ufffd" in written:
        raise Refusal("A letter was lost when the list was saved. Type it again.")
    words = _first_name_first(unicodedata.normalize("NFC", written.translate(_TYPABLE))).split()
    ending = [str(number)] if number > 1 else []
    for place in reversed(range(1, len(words))):
        if len(" ".join(words + ending)) > users.LONGEST_NAME and len(words[place]) > 2:
            words[place] = f"{words[place][0]}."
    return users.read_name(" ".join(words + ending))


def _first_name_first(written: str) -> str:
    last, comma, first = _SUFFIX.sub(" ", written).partition(",")
    if ";" in written or "," in first or (comma and re.search(r"[\d@]", written)):
        raise Refusal("It seems to hold more than a name. Keep each name in a cell of its own.")
    return f"{first} {last}"
