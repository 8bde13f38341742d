"""Changing the brand. Whatever is left empty goes back to its default."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import IO, Any
from urllib.parse import urlsplit

from uo import branding, site_settings
from uo.branding.brand import PAGE_TITLES, USUAL_ACCENT, USUAL_HEADLINE, setting_of
from uo.lib.refusal import Refusal
from uo.models import User
from uo.staff import log

LONGEST_NAME = 60
LONGEST_HEADLINE = 80
LONGEST_LABEL = 40
LONGEST_ADDRESS = 500
LONGEST_PAGE = 20_000
MOST_LINKS = 6

_WORDS = {
    "name": "the site’s name",
    "headline": "the headline",
    "accent": "the colour",
    "logo": "the logo",
    "links": "the footer links",
    "about": "the About page",
    "privacy": "the privacy page",
}
_QUOTED_IN_LOG = ("name", "headline", "accent")
_ADDRESS = re.compile(r"(https?://[^/?#]|mailto:[^@]+@.|/(?!/)).*", re.IGNORECASE)


def set_look(
    by: User, name: str, headline: str, accent: str, logo: IO[bytes] | None, drops_logo: bool
) -> str:
    """Set all of these or, if one is refused, none. With no new logo, the old one stays."""
    headline = _line(headline, "The headline", LONGEST_HEADLINE)
    values: dict[str, Any] = {
        "name": _line(name, "The name", LONGEST_NAME),
        "headline": "" if headline.split() == USUAL_HEADLINE.split() else headline,
        "accent": _accent(accent),
    }
    if logo:
        from uo.branding.logo import from_upload  # only now does the worker need Pillow

        values["logo"] = from_upload(logo).stored()
    elif drops_logo:
        values["logo"] = None
    return _save(by, values)


def set_links(by: User, rows: Iterable[tuple[str, str]]) -> str:
    """Take a label and an address for each row of the form."""
    links = [
        _link(f"Link {number}", label, address.strip())
        for number, (label, address) in enumerate(rows, start=1)
        if label.strip() or address.strip()
    ]
    return _save(by, {"links": links})


def set_pages(by: User, texts: Mapping[str, str]) -> str:
    """Take the Markdown of any of the host's pages."""
    return _save(by, {page: _page(page, texts[page]) for page in PAGE_TITLES if page in texts})


def _save(by: User, values: Mapping[str, Any]) -> str:
    before = branding.current().chosen
    wanted = {part: value or None for part, value in values.items()}
    changed = {part: value for part, value in wanted.items() if value != before.get(part)}
    if not changed:
        return "Nothing has changed"
    site_settings.put({setting_of(part): value for part, value in changed.items()})
    return log.commit(by, ". ".join(_told(part, value) for part, value in changed.items()))


def _told(part: str, value: object) -> str:
    if part in _QUOTED_IN_LOG:
        return f"Set {_WORDS[part]} to “{value}”" if value else f"Reset {_WORDS[part]}"
    return f"{'Set' if value else 'Removed'} {_WORDS[part]}"


def _line(text: str, what: str, longest: int) -> str:
    return _checked(unicodedata.normalize("NFC", " ".join(text.split())), what, longest)


def _page(page: str, text: str) -> str:
    return _checked("\n".join(text.strip().splitlines()), f"The {page} page", LONGEST_PAGE)


def _checked(text: str, what: str, longest: int) -> str:
    if len(text) > longest:
        raise Refusal(f"{what} has {len(text):,} characters, and may have {longest:,} at most.")
    if any(unicodedata.category(sign) == "Cc" and sign not in "\n\t" for sign in text):
        raise Refusal(f"{what} has a control character in it. Type it afresh.")
    return text


def _accent(text: str) -> str:
    accent = text.strip().lower()
    if accent and not re.fullmatch("#[0-9a-f]{6}", accent):
        raise Refusal("The colour must be a # and six hexadecimal digits, such as #1f6f8b.")
    return "" if accent == USUAL_ACCENT else accent


def _link(which: str, label: str, address: str) -> list[str]:
    label = _line(label, f"{which}’s label", LONGEST_LABEL)
    if not label:
        raise Refusal(f"{which} needs a label.")
    if not _is_an_address(_checked(address, f"{which}’s address", LONGEST_ADDRESS)):
        raise Refusal(
            f"{which}’s address must begin with https://, http:// or mailto:, or be a path on "
            "this site, such as /help/. It can have no spaces."
        )
    return [label, address]


def _is_an_address(text: str) -> bool:
    try:
        urlsplit(text)
    except ValueError:
        return False
    # A browser reads a backslash as a slash, and so `/\host` as another site.
    return bool(_ADDRESS.fullmatch(text)) and not re.search(r"[\s\\]", text)
