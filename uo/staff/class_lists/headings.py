"""What the columns of names are called in a class list."""

import re
import unicodedata
from enum import Enum

from uo.lib.spreadsheets import Row


class Part(Enum):
    """Each has its headings, the likeliest first, in lower case with no accent or space."""

    FIRST = (
        *("firstname", "first", "forename", "givenname", "fname", "preferredname"),
        *("vorname", "prenom", "voornaam"),
    )
    LAST = (
        *("lastname", "last", "surname", "familyname", "lname"),
        *("nachname", "familienname", "nomdefamille", "achternaam", "apellido", "cognome"),
    )
    WHOLE = (
        *("fullname", "name", "displayname", "nom", "nombre", "nome", "naam"),
        *("student", "pupil", "learner", "child", "player", "member", "nickname", "username"),
    )


_WHOSE = re.compile(r"^((student|pupil|learner|child|player|member|legal)s??)+(?=.*name)")
_ASIDE = re.compile(r"\(.*?\)")


def folded(cell: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell[:100]).casefold()))


def column_of(part: Part, row: Row) -> int | None:
    """Find the column that this row heads with a part of a name."""
    spellings = [_spellings(cell) for cell in row.cells]
    for heading in part.value:
        for column, spelt in enumerate(spellings):
            if heading in spelt:
                return column
    return None


def is_header(row: Row) -> bool:
    """A last name alone will not do, since Last is somebody's."""
    return any(column_of(part, row) is not None for part in (Part.FIRST, Part.WHOLE))


def _spellings(cell: str) -> set[str]:
    """`Student’s first name(s)` is also `firstname`."""
    plain = folded(_ASIDE.sub("", cell[:100]))
    bare = _WHOSE.sub("", plain)
    return {plain, plain.removesuffix("s"), bare, bare.removesuffix("s"), bare.removeprefix("s")}
