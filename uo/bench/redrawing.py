"""What a move costs a slow phone: the main thread's CPU from the key press to the painted frame."""

import logging
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask
from playwright.sync_api import CDPSession, Page, sync_playwright
from werkzeug.serving import make_server

from uo.bench.timing import Times
from uo.declaration import Game
from uo.engines.interface import Slot

THROTTLE = 4
MOVES = 20

# Script presses the key, so that the cost of being driven from outside is not counted.
_HINT_AND_PAINT = """async () => {
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}"""
_SETTLE = "() => Promise.allSettled(document.getAnimations().map((each) => each.finished))"


@contextmanager
def phone_on(app: Flask) -> Iterator[Page]:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=found)
        yield browser.new_page(
            base_url=f"http://127.0.0.1:{server.port}",
            viewport={"width": 360, "height": 740},
            is_mobile=True,
            service_workers="block",
        )
    server.shutdown()


def measure(page: Page, game: Game, slot: Slot) -> Times:
    """Time moves in as many puzzles as it takes, since a chess puzzle has only a few."""
    samples: list[float] = []
    while len(samples) < MOVES:
        page.goto(f"/games/{game.slug}/?mode=endless&slot={slot.key}")
        page.wait_for_selector("#stage > .board")
        samples += _time_hinted_moves(page, MOVES - len(samples))
    return Times.of(samples)


def _time_hinted_moves(page: Page, most: int) -> list[float]:
    """A hint's first press explains, and its second is timed. A move that solves is left out."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    samples: list[float] = []
    while len(samples) < most:
        page.evaluate(_HINT_AND_PAINT)
        page.evaluate(_SETTLE)
        before = _busy_seconds(devtools)
        page.evaluate(_HINT_AND_PAINT)
        spent = _busy_seconds(devtools) - before
        if not page.is_visible("#tools"):
            break
        samples.append(spent * 1000)
    devtools.detach()
    return samples


def _busy_seconds(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")
