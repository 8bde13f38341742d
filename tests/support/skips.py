"""What may go untested, and how a run says so.

With `UO_TEST_NO_SKIPS`, a skip of any kind is a failure. Tests marked `borrowed` are a second
opinion from other people's puzzles, which a clone lacks: there they are no part of the suite.
"""

import os

import pytest

from tests.support.paths import BORROWED


def pytest_configure(config):
    config.addinivalue_line("markers", "borrowed: reads other people's puzzles")


def pytest_report_header():
    found = (
        "found" if BORROWED.exists() else "not found, so the tests marked `borrowed` are left out"
    )
    return f"published puzzles: {found}"


def pytest_collection_modifyitems(config, items):
    if not BORROWED.exists():
        borrowed = [item for item in items if item.get_closest_marker("borrowed")]
        config.hook.pytest_deselected(items=borrowed)
        items[:] = [item for item in items if item not in borrowed]


def _fail_if_skipped(report):
    if report.skipped and os.environ.get("UO_TEST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
