"""The brand as staff have set it, with a default for whatever they have not."""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from flask import current_app

from uo import site_settings
from uo.settings import SETTINGS

USUAL_NAME = SETTINGS["SITE_NAME"].default
USUAL_HEADLINE = "A little logic, every\N{NO-BREAK SPACE}morning"
USUAL_ACCENT = "#a8431f"

LARGEST_LOGO = 20 * 2**20
PREVIEW_SIZE = (1200, 630)

PAGE_TITLES = {"about": "About", "privacy": "Privacy"}
PARTS = ("name", "headline", "accent", "logo", "links", *PAGE_TITLES)

Tone = Literal["dark", "light", "mixed"]


class Link(NamedTuple):
    label: str
    address: str


class Logo(NamedTuple):
    files: Mapping[str, bytes]
    """Every size that the site serves, so that serving one takes no drawing."""

    shape: tuple[int, int]
    """Its width and height in the masthead, in CSS pixels."""

    tone: Tone
    """A dark or a light logo with no ground of its own needs one in that theme."""

    def stored(self) -> dict[str, Any]:
        files = {name: base64.b64encode(file).decode() for name, file in self.files.items()}
        return {"files": files, "shape": list(self.shape), "tone": self.tone}

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Logo":
        files = {name: base64.b64decode(text) for name, text in stored["files"].items()}
        return cls(files, tuple(stored["shape"]), stored["tone"])


@dataclass(frozen=True, eq=False)
class Brand:
    chosen: Mapping[str, Any]
    """What staff have set, by the part's name, as it is stored."""

    default_name: str

    @property
    def name(self) -> str:
        return str(self.chosen.get("name", self.default_name))

    @property
    def has_own_name(self) -> bool:
        return self.name != USUAL_NAME

    @property
    def headline(self) -> str:
        return str(self.chosen.get("headline", USUAL_HEADLINE))

    @property
    def accent(self) -> str:
        return str(self.chosen.get("accent", USUAL_ACCENT))

    @cached_property
    def logo(self) -> Logo | None:
        return Logo.from_stored(self.chosen["logo"]) if "logo" in self.chosen else None

    @property
    def links(self) -> list[Link]:
        return [Link(*link) for link in self.chosen.get("links", ())]

    @property
    def pages(self) -> dict[str, str]:
        """The Markdown of each page that has been written."""
        return {page: self.chosen[page] for page in PAGE_TITLES if page in self.chosen}

    @property
    def page_titles(self) -> dict[str, str]:
        return {page: PAGE_TITLES[page] for page in self.pages}

    @cached_property
    def digest(self) -> str:
        """A few characters that change with whatever its pictures and style sheet show."""
        shown = [self.name, self.headline, self.accent, self.chosen.get("logo")]
        return hashlib.sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()[:8]


def setting_of(part: str) -> str:
    return f"brand.{part}"


def current() -> Brand:
    """Return the site's brand, with no query."""
    return site_settings.derived(_from_settings)


def site_name() -> str:
    """Return what the site is called: the name that staff gave it, or else `UO_SITE_NAME`."""
    return current().name


def _from_settings() -> Brand:
    values = {part: site_settings.get(setting_of(part)) for part in PARTS}
    chosen = {part: value for part, value in values.items() if value is not None}
    return Brand(chosen, current_app.config["SITE_NAME"])
