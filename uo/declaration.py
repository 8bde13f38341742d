"""The form of a game's declaration. The declarations themselves are in `uo.catalog`."""

import tomllib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple

from uo.engines.interface import Engine, Slot
from uo.lib.refusal import Unknown

LINEUP_LENGTH = 3
NORMAL = 1
"""The place in a lineup of the slot that we call normal."""

Shelf = Literal["puzzles", "cards", "brainteasers"]
SHELF_TITLES: Mapping[Shelf, str] = {
    "puzzles": "Puzzles",
    "cards": "Cards and tables",
    "brainteasers": "Brainteasers",
}
"""The shelves of the hub, from the top."""

_GAME_FOLDERS = Path(__file__).parent / "static" / "games"


class Guide(NamedTuple):
    """How to play, in words. It is `guide.toml` in the game's static folder."""

    rules: list[str]
    controls: dict[str, str]
    """By mouse or touch: each gesture, and what it does."""

    keys: dict[str, str]
    """Keys beyond those that every board has, and what each does."""

    on_screen: Sequence[str] = ()
    """Further rules, about what only a screen does. A print leaves them out."""

    making: Mapping[str, str] = {}
    """In the editor, if the game has one: each gesture, and what it does."""


class Tab(NamedTuple):
    """A link at the top of a game's pages, to a view of its blueprint."""

    name: str
    view: str
    mode: str | None = None
    needs_server: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class BaseGame:
    """What a game of any kind has: enough for its place on the hub and the head of its pages."""

    slug: str
    title: str
    emoji: str
    colour: str
    """Dark enough to read as text on paper. The dark theme lightens it."""

    tagline: str
    shelf: Shelf = "puzzles"
    static: Path | None = None
    """The static folder of a game from another package. It is served as `games/<slug>/`."""

    needed_files: ClassVar[tuple[str, ...]] = ("thumb.svg",)
    needs_server: ClassVar[bool] = False
    """Whether it cannot be played offline."""

    @property
    def folder(self) -> Path:
        return self.static or _GAME_FOLDERS / self.slug

    @property
    def has_daily(self) -> bool:
        return False

    @property
    def can_be_sealed(self) -> bool:
        return False

    @property
    def tabs(self) -> list[Tab]:
        return [Tab("Play", "play"), Tab("Stats", "stats")]


@dataclass(frozen=True, kw_only=True, eq=False)
class TableGame(BaseGame):
    """A game that the server deals and judges. It has no engine, code, slot or daily."""

    needs_server = True

    shelf: Shelf = "cards"
    add_routes: Callable[[Any], None] | str
    """Given the game's Flask blueprint, it adds the views, with `play` and `stats` among them.

    It may be named as `module:function`, to be imported when a site is built.
    """


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(BaseGame):
    """A puzzle game. All of its pages and commands follow from this declaration."""

    needed_files = ("thumb.svg", "guide.toml", "game.js", "engine.js", "board.css")

    engine: Engine
    par: Mapping[Slot, int]
    """The seconds that a regular player takes, for each slot of the engine."""

    lineup: tuple[Slot, ...] = ()
    """The three slots that its dailies use, gentlest first."""

    since: date | None = None
    """Its first daily. None for a game that has no daily."""

    daily_is_optional: bool = False
    """Whether it has no daily until staff turn one on. Its streak counts days until then."""

    daily_is_on: bool = False
    """Never declared: it marks the copy, `with_daily`, that a site has once staff have done so."""

    moved: tuple[tuple[date, Slot], ...] = ()
    """From each of these days on, the slot that stands in for the normal one."""

    source: str | type = "seeded"
    """Where its puzzles come from: a name in `uo.puzzles.sources`, or a subclass of `Source`."""

    size_label: str = "{size}×{size}"
    difficulty_labels: Mapping[str, str] = field(default_factory=dict)
    """For each difficulty whose key does not read well as words."""

    code_length: int = 6
    ranks_any_time: bool = True
    """False if only dailies' times are ranked, and not those of Endless or the archive."""

    judged_by: Literal["time", "accuracy"] = "time"
    """By accuracy, a first attempt is clean, solved or missed, and meets `Source.rating`."""

    streak_of: Literal["dailies", "wins", "days"] = "dailies"
    """What a streak counts: dailies on their day, wins in a row, or days with any solve."""

    can_be_lost: bool = False
    """Whether play can reach a dead end. Its `game.js` then has `isDeadEnd`."""

    suits_pencil: bool = True
    """Whether it can be solved on paper, and so is among the day's printed puzzles."""

    peers: Mapping[Slot, str | tuple[str, ...]] = field(default_factory=dict)
    """For `uo bench`, what matches a slot: `sgt-<name> <parameters>` or `qqwing <difficulty>`."""

    def __post_init__(self) -> None:
        if (self.since or self.lineup) and len(self.lineup) != LINEUP_LENGTH:
            raise ValueError(f"{self.slug}: a lineup has three slots, not {len(self.lineup)}")
        if self.lineup and self.since is None:
            raise ValueError(f"{self.slug}: a game with a lineup needs `since`, its first day")
        if self.daily_is_optional and not self.lineup:
            raise ValueError(f"{self.slug}: an optional daily needs a lineup")
        if self.daily_is_optional and not self.daily_is_on and self.streak_of == "dailies":
            object.__setattr__(self, "streak_of", "days")
        if self.has_daily != (self.streak_of == "dailies"):
            raise ValueError(f"{self.slug}: `streak_of` counts dailies just when there are some")
        for slot in (*self.lineup, *(slot for _, slot in self.moved)):
            if slot not in self.engine.slots:
                raise ValueError(f"{self.slug}: its engine does not offer {slot.key}")
        if set(self.par) != set(self.engine.slots):
            raise ValueError(f"{self.slug}: `par` needs a time for each slot of its engine")

    @cached_property
    def guide(self) -> Guide:
        path = self.folder / "guide.toml"
        return Guide(**tomllib.loads(path.read_text(encoding="utf-8")))

    @property
    def has_daily(self) -> bool:
        return self.since is not None and (self.daily_is_on or not self.daily_is_optional)

    @cached_property
    def has_editor(self) -> bool:
        return (self.folder / "editor.js").exists()

    @cached_property
    def with_daily(self) -> "Game":
        """The same game, with its optional daily on."""
        return replace(self, daily_is_on=True, streak_of="dailies")

    @property
    def can_be_sealed(self) -> bool:
        """Whether its lineup is generated from any seed at all, each puzzle with one answer."""
        return bool(self.lineup) and self.source == "seeded" and self.engine.knows_answer

    @property
    def tabs(self) -> list[Tab]:
        tabs = [
            Tab("Daily", "play"),
            Tab("Endless", "play", "endless"),
            Tab("Archive", "archive_page", needs_server=True),
            Tab("Leaderboards", "boards", needs_server=True),
            Tab("Stats", "stats"),
        ]
        return [tab for tab in tabs if self.has_daily or tab.name not in ("Daily", "Archive")]

    def exists_on(self, day: date) -> bool:
        """Tell whether its dailies had begun by `day`. A site may have had it off that day."""
        return self.has_daily and self.since is not None and self.since <= day

    def slot(self, key: str) -> Slot | None:
        """Find an offered slot by its key."""
        return next((slot for slot in self.engine.slots if slot.key == key), None)

    def require_slot(self, slot: Slot) -> None:
        if slot not in self.engine.slots:
            offered = ", ".join(each.key for each in self.engine.slots)
            raise Unknown(f"{self.title} has no such size or difficulty. It offers {offered}.")

    def label(self, slot: Slot) -> str:
        """Name a slot for players: `8×8 Medium`."""
        size = self.size_label.format(size=slot.size) if slot.size else ""
        key = slot.difficulty or ""
        difficulty = self.difficulty_labels.get(key, key.replace("-", " ").capitalize())
        return f"{size} {difficulty}".strip()


def by_shelf(games: Collection[BaseGame]) -> dict[str, list[BaseGame]]:
    """Group games under their shelves' titles, leaving out a shelf that is bare."""
    shelves = {
        title: [game for game in games if game.shelf == shelf]
        for shelf, title in SHELF_TITLES.items()
    }
    return {title: shelved for title, shelved in shelves.items() if shelved}
