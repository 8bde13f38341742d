"""A program written against the release keeps working. `list_names.py` made `names.jsonl`."""

import importlib
import inspect
import subprocess
import sys
from pathlib import Path

import pytest
from sqlalchemy import select

from tests.support.paths import ROOT, json_lines
from uo.lib.moves import NAMES
from uo.models import Result, db

RELEASED = json_lines(Path(__file__).with_name("names.jsonl"))


def faults_of_arguments(function, released):
    """The released arguments still come first and in order, and any new one is optional."""
    now = [each for each in inspect.signature(function).parameters.values() if is_named(each)]
    for place, name in enumerate(released):
        if place >= len(now) or now[place].name not in (name, NAMES.get(name)):
            yield f"has lost its argument {name}"
        elif now[place].name != name and not hasattr(function, "__wrapped__"):
            yield f"does not take {name} by name"
    for added in now[len(released) :]:
        if added.default is added.empty:
            yield f"needs the new argument {added.name}"


def is_named(parameter):
    is_many = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    return not is_many and parameter.name not in ("self", "cls")


def has_member(owner, name):
    """A dataclass's field with no default is no attribute of its class."""
    fields = (inspect.get_annotations(each) for each in getattr(owner, "__mro__", ()))
    return name in dir(owner) or any(name in each for each in fields) or hasattr(owner, name)


def faults_of(owner, names, path):
    for name, detail in names.items():
        if not has_member(owner, name):
            yield f"{path}.{name} is gone"
        elif isinstance(detail, dict):
            yield from faults_of(getattr(owner, name), detail, f"{path}.{name}")
        elif detail is not None and inspect.isroutine(member := getattr(owner, name)):
            if not callable(member):
                continue  # a cached property
            yield from (f"{path}.{name} {each}" for each in faults_of_arguments(member, detail))


@pytest.mark.filterwarnings("ignore:.* is now `:DeprecationWarning")
def test_every_released_module_name_and_argument_is_still_there():
    faults = [
        fault
        for each in RELEASED
        for fault in faults_of(
            importlib.import_module(each["module"]), each["names"], each["module"]
        )
    ]
    assert len(RELEASED) == 265
    assert faults == []


@pytest.mark.parametrize(
    ("program", "new_name"),
    [
        ("import uo.referee; uo.referee.finish", "uo.play.referee"),
        ("from uo import boards; boards.page_of", "uo.scoring.leaderboards"),
        ("from uo.ledger.career import Career", "uo.scoring.summaries.player_totals.PlayerTotals"),
        ("from uo.accounts import user_of_session", "uo.accounts.users.user_of_session"),
        ("from uo.models import Sighting", "uo.models.ShownPuzzle"),
        ("from uo.puzzles.sources import Pick; Pick(1, 2, 3, picture=4).library_id", "library_id"),
    ],
)
@pytest.mark.thorough(but=2)
def test_a_program_that_uses_an_old_name_is_told_the_new_one(program, new_name):
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    # Python shows this kind of warning only where the main program is to blame.
    assert f"is now `{new_name}`" in run.stderr


@pytest.mark.parametrize("path", ["uo.nothing", "uo.ledger.nothing", "uo.accounts.nothing"])
def test_a_module_that_never_was_is_not_found(path, recwarn):
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module(path)


def test_a_renamed_attribute_still_reads_writes_and_queries_its_column(app, ada):
    ada.solve()
    with app.app_context(), pytest.deprecated_call(match="`played_at` is now `rating_before`"):
        db.session.scalars(select(Result)).one().played_at = 1234
        assert db.session.scalars(select(Result).filter_by(played_at=1234)).one().played_at == 1234
        assert db.session.scalar(select(Result.played_at)) == 1234
