"""`--brief`, which leaves out what mostly repeats another test, so that a run fits CI's time.

A test that is written for both databases runs on one, picked by its name, and tests marked
`thorough` are left out. `thorough(but=2)` keeps two of a test's cases.
"""

import zlib
from collections import defaultdict

import pytest

DATABASES = ("sqlite", "postgres")
ALWAYS_ON_BOTH = ("tests/db/", "tests/released/")


def pytest_addoption(parser):
    parser.addoption("--brief", action="store_true", help="leave out the slowest repetitions")


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough(but=0): --brief runs only `but` of its cases")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("brief"):
        kept = set(_without_thorough(_on_one_database(items)))
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]


def _on_one_database(items):
    for cases in _grouped(items, _name_on_any_database):
        first = cases[0]
        if first.nodeid.startswith(ALWAYS_ON_BOTH):
            yield from cases
        else:
            yield cases[zlib.crc32(_name_on_any_database(first).encode()) % len(cases)]


def _name_on_any_database(item):
    test, bracket, case = item.nodeid.partition("[")
    kind = item.callspec.params.get("database_kind") if hasattr(item, "callspec") else None
    return test + bracket + case.replace(kind, "", 1) if kind in DATABASES else item.nodeid


def _without_thorough(items):
    for cases in _grouped(items, lambda item: item.nodeid.partition("[")[0]):
        mark = cases[0].get_closest_marker("thorough")
        if mark is None:
            yield from cases
        elif kept := mark.kwargs.get("but"):
            yield from (cases[number * len(cases) // kept] for number in range(kept))


def _grouped(items, key):
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups.values()
