"""What a move costs a slow phone: the main thread's CPU from the key press to the painted frame."""

import json
import logging
import shutil
import statistics
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from flask import Flask
from playwright.sync_api import Page, sync_playwright
from werkzeug.serving import make_server

from uo import formats
from uo.bench import traces
from uo.bench.timing import Times
from uo.declaration import Game
from uo.engines.interface import Slot

THROTTLE = 4
MOVES = 20
LARGE_GAME = "fillomino"  # Numerals are the dearest shapes, and it has the most.
LARGE_SIDE = 40

_IDLE_KEY = "F13"

# Script presses the key and marks the trace, so that being driven from outside is not counted.
# A message posted from an animation frame arrives once that frame has been painted.
_PRESS = """async ([key, ctrlKey, label]) => {
    const board = document.querySelector("#stage > .board");
    const event = new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true, cancelable: true });
    const { port1, port2 } = new MessageChannel();
    const painted = new Promise((resolve) => (port1.onmessage = resolve));
    console.timeStamp(label);
    board.dispatchEvent(event);
    requestAnimationFrame(() => port2.postMessage(null));
    await painted;
    console.timeStamp(label);
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
}"""


class Cost(NamedTuple):
    """In milliseconds."""

    net: Times
    harness: float
    """What a key that does nothing costs, which has been taken off `net`."""
    stages: dict[str, float]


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
    """Time the moves that hints make."""
    return measure_moves(page, game, slot, THROTTLE)["hint"].net


def measure_moves(page: Page, game: Game, slot: Slot, throttle: int) -> dict[str, Cost]:
    """Time moves in as many puzzles as it takes, since a chess puzzle has only a few."""
    spans: list[traces.Span] = []
    while (made := sum(span.label == "redo" for span in spans)) < MOVES:
        page.goto(f"/games/{game.slug}/?mode=endless&slot={slot.key}")
        spans += _traced(page, throttle, partial(_follow_hints, page, MOVES - made))
    return {label: _cost(spans, label) for label in ("redo", "hint")}


def measure_large(page: Page, throttle: int) -> dict[str, Cost]:
    """Time writing a number on the largest board, as a move and as an edit."""
    givens = [0 if cell % 3 else 2 + cell % 7 for cell in range(LARGE_SIDE**2)]
    givens[:LARGE_SIDE] = [0] * LARGE_SIDE
    givens[-2:] = [1, 1]  # With no answer to search for, the server leaves the CPU alone.
    puzzle = formats.compact(
        {"game": LARGE_GAME, "w": LARGE_SIDE, "h": LARGE_SIDE, "givens": givens}
    )
    costs = {}
    for label in ("play", "make"):
        page.goto(f"/{label}/?puzzle={puzzle}")
        costs[label] = _cost(_traced(page, throttle, partial(_write_numbers, page, label)), label)
    return costs


def _follow_hints(page: Page, most: int) -> None:
    """Make each hint's move, undo it and redo it. A move that solves ends the puzzle untimed."""
    for _ in range(most):
        _press(page, "h")
        if not page.is_visible('[data-action="hint"].is-ready'):
            return
        _press(page, "h", "hint")
        if not page.is_visible("#tools") or page.is_visible("dialog[open]"):
            return
        _press(page, "z", control=True)
        _press(page, "y", "redo", control=True)
        _press(page, _IDLE_KEY, "idle")


def _write_numbers(page: Page, label: str) -> None:
    for move in range(MOVES):
        _press(page, "ArrowRight")
        _press(page, str(2 + move % 7), label)
        _press(page, _IDLE_KEY, "idle")


def _press(page: Page, key: str, label: str = "untimed", *, control: bool = False) -> None:
    page.evaluate(_PRESS, [key, control, label])


def _traced(page: Page, throttle: int, play: Callable[[], None]) -> list[traces.Span]:
    page.wait_for_selector("#stage > .board")
    browser = page.context.browser
    assert browser
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    play()
    spans = traces.spans_in(json.loads(browser.stop_tracing())["traceEvents"])
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()
    # What follows the last idle key is a move that ended the puzzle.
    while spans and spans[-1].label != "idle":
        spans.pop()
    return spans


def _cost(spans: list[traces.Span], label: str) -> Cost:
    harness = statistics.median(span.total for span in spans if span.label == "idle")
    timed = [span for span in spans if span.label == label]
    stages = {
        name: statistics.median(span.stages[name] for span in timed) for name in traces.STAGES
    }
    return Cost(Times.of([span.total - harness for span in timed]), harness, stages)
