"""Playing on a game's page as a person does, by mouse or by touch."""

import importlib
from abc import ABC, abstractmethod

from playwright.sync_api import expect

from tests.support.players import made_of, todays_name

# Moves the stopwatch on without waiting. The page reads it through `performance.now` alone.
_THINK = """milliseconds => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + milliseconds;
}"""


class AnyBoard(ABC):
    """What a game's `play.py` may do, in any browser. Points are `(x, y)` in the viewBox."""

    @abstractmethod
    def _stroke(self, points, alternate): ...

    @abstractmethod
    def click_button(self, name, within="body"): ...

    def on_screen(self, *points):
        return self.page.evaluate(
            """points => {
                const matrix = document.querySelector("#stage > svg.board").getScreenCTM();
                return points.map(([x, y]) => new DOMPoint(x, y).matrixTransform(matrix))
                    .map(({ x, y }) => ({ x, y }));
            }""",
            [list(point) for point in points],
        )

    def read(self, selector, function, argument=None):
        """Call a JavaScript function with the page's elements that match, and an argument."""
        return self.page.evaluate(
            f"([selector, argument]) => ({function})"
            "([...document.querySelectorAll(selector)], argument)",
            [selector, argument],
        )

    def tap(self, *points, alternate=False):
        """Tap each point in turn. An alternate tap is a right-click, or uses the mode button."""
        for point in self.on_screen(*points):
            self._stroke([point], alternate)

    def drag(self, *points, alternate=False):
        """Press at the first point, pass through the rest, and let go."""
        self._stroke(self.on_screen(*points), alternate)

    def think(self, seconds):
        """Let time pass on the timer, so that a solve is not held as faster than a hand."""
        self.page.evaluate(_THINK, seconds * 1000)

    def enter(self, slug, puzzle, answer):
        """Enter an answer with the game's own gestures."""
        gestures = importlib.import_module(f"tests.games.{slug.replace('-', '_')}.play")
        gestures.solve(self, puzzle, answer)


class Board(AnyBoard):
    """The board on a page in Chromium."""

    def __init__(self, page):
        self.page = page
        self.svg = page.locator("#stage > svg.board")
        self.svg.wait_for()
        self.by_touch = page.evaluate("navigator.maxTouchPoints > 0")
        self._devtools = page.context.new_cdp_session(page) if self.by_touch else None

    @classmethod
    def open(cls, page, slug="hashi", query=""):
        page.goto(f"/games/{slug}/{query}")
        return cls(page)

    def touch(self, phase, *fingers):
        """Send `Start`, `Move` or `End`, with the screen point of each finger that is down."""
        event = {"type": f"touch{phase}", "touchPoints": list(fingers)}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def _stroke(self, points, alternate):
        first, *rest = points
        if not self.by_touch:
            mouse, button = self.page.mouse, "right" if alternate else "left"
            mouse.move(**first)
            mouse.down(button=button)
            for point in rest:
                mouse.move(**point)
            mouse.up(button=button)
            return
        if alternate:
            self.press("alternate")
        self.touch("Start", first)
        for point in rest:
            self.touch("Move", point)
        self.touch("End")
        if alternate and not self.is_finished():
            self.press("alternate")

    def click_button(self, name, within="body"):
        self.page.locator(within).get_by_role("button", name=name, exact=True).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def press(self, action):
        """Press a tool, through the More sheet if that is where it is."""
        button = self.page.locator(f'[data-action="{action}"]')
        if not button.is_visible():
            self.page.locator('[data-action="more"]').click()
        button.click()

    @property
    def message(self):
        return self.page.locator("#message")

    @property
    def heard(self):
        """What a screen reader was last told."""
        return self.page.locator("#announcer")

    def save(self):
        """This browser's newest save."""
        return self.page.evaluate(
            """() => Object.entries(localStorage).filter(([key]) => key.startsWith("uo:save:"))
                .map(([, text]) => JSON.parse(text)).sort((a, b) => b.at - a.at)[0]"""
        )

    def is_finished(self):
        return "is-solved" in self.svg.get_attribute("class")

    def solve(self, app, slug="hashi", name=None, seconds=120):
        """Enter the answer to today's daily, or the puzzle named, and return the result sheet."""
        made = made_of(app, slug, name or todays_name(app.test_client(), slug))
        self.think(seconds)
        self.enter(slug, made["puzzle"], made["answer"])
        return self.result()

    def result(self):
        sheet = self.page.locator("#result")
        expect(sheet).to_be_visible()
        return sheet


class DrivenBoard(AnyBoard):
    """The board in a `Window` of WebKit or Firefox."""

    def __init__(self, window):
        self.page = window
        window.wait_for_sight_of("#stage > svg.board")

    def _stroke(self, points, alternate):
        self.page.stroke(points, alternate)

    def click_button(self, name, within="body"):
        self.page.click(f"{within} button", name)
