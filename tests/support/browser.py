"""Fixtures that put the test's app on loopback and open it in a real Chromium."""

import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import WSGIRequestHandler, make_server

from tests.support.tools import lacking

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1200, "height": 800}}

PATIENCE_MILLISECONDS = 30_000
# The headless shell is the same engine without the browser's own windows, at two thirds of the CPU.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=PATIENCE_MILLISECONDS)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        found = (os.environ.get("UO_TEST_BROWSER"), *map(shutil.which, BROWSERS))
        path = next(filter(None, found), playwright.chromium.executable_path)
        if not Path(path).exists():
            lacking("Chromium: put it on PATH, or set UO_TEST_BROWSER")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


class _QuietHandler(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def serving(app):
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=_QuietHandler)
    server.daemon_threads = False  # so that closing waits for requests under way
    thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02})
    thread.start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()
    thread.join()


@pytest.fixture
def site(app):
    """The address of `app`, served from this process so that it keeps the test's clock."""
    with serving(app) as address:
        yield address


@pytest.fixture
def new_device(site, chromium):
    """Open a page in a browser of its own. A script error or a blocked resource fails the test.

    Options are Playwright's for a context, such as `**PHONE` or `color_scheme="dark"`.
    """
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**options):
        usual = {"base_url": site, "service_workers": "block", **DESKTOP}
        context = chromium.new_context(**usual | options)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
        context.on("console", note_violation)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_device):
    return new_device()


@pytest.fixture
def phone(new_device):
    return new_device(**PHONE)
