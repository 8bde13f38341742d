"""Imports run one way, from the routes and commands down to the engines."""

import re

import pytest

from tests.support.paths import ROOT

IMPORT = re.compile(r"^ *(?:from ([\w.]+) )?import (\([^)]*\)|.*)", re.MULTILINE)
FRAMEWORKS = {"flask", "sqlalchemy"}


def imported_by(path):
    """Name the parts of `uo`, and the frameworks, that a file imports."""
    found = set()
    for module, names in IMPORT.findall(path.read_text("utf-8")):
        first, _, rest = (module or names).partition(".")
        if first == "uo":
            found.update([rest.partition(".")[0]] if rest else re.findall(r"\w+", names))
        elif first in FRAMEWORKS:
            found.add(first)
    return found


@pytest.fixture(scope="module")
def imports():
    """Map each part of `uo` to what it imports, other than itself."""
    return {
        part.stem: set().union(*map(imported_by, files)) - {part.stem}
        for part in (ROOT / "uo").iterdir()
        if (files := [part] if part.suffix == ".py" else list(part.rglob("*.py")))
    }


def test_the_lowest_parts_import_only_what_lies_below_them(imports):
    assert imports["engines"] == set()
    assert imports["daily"] <= {"flask", "refusal"}
    assert imports["models"] <= {"sqlalchemy", "daily"}
    assert imports["catalog"] | imports["declaration"] <= {"engines", "declaration"}


def test_no_job_imports_a_route_or_a_command(imports):
    def users_of(wanted):
        return {part for part, imported in imports.items() if wanted in imported}

    assert users_of("blueprints") == {"app"}
    assert users_of("cli") == {"app", "__main__"}
    # The export and the benchmarks drive the site from above, as commands do.
    assert users_of("web") <= {"app", "blueprints", "cli", "export", "bench"}
