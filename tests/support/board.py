"""Playing on a game's page as a person does, by mouse or by touch."""

import importlib

from playwright.sync_api import expect

from tests.support.players import made_of, todays_name

# Moves the stopwatch on without waiting. The page reads it through `performance.now` alone.
_THINK = """milliseconds => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + milliseconds;
}"""


class Board:
    """The board on a page. Points are `(x, y)` in the units of its viewBox."""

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

    def on_screen(self, *points):
        return self.page.evaluate(
            """points => {
                const matrix = document.querySelector("#stage > svg.board").getScreenCTM();
                return points.map(([x, y]) => new DOMPoint(x, y).matrixTransform(matrix))
                    .map(({ x, y }) => ({ x, y }));
            }""",
            [list(point) for point in points],
        )

    def touch(self, phase, *fingers):
        """Send `Start`, `Move` or `End`, with the screen point of each finger that is down."""
        event = {"type": f"touch{phase}", "touchPoints": list(fingers)}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, *points, alternate=False):
        """Tap each point in turn. An alternate tap is a right-click, or uses the mode button."""
        for point in self.on_screen(*points):
            self._stroke([point], alternate)

    def drag(self, *points, alternate=False):
        """Press at the first point, pass through the rest, and let go."""
        self._stroke(self.on_screen(*points), alternate)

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

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def press(self, action):
        """Press a tool, through the More sheet if that is where it is."""
        button = self.page.locator(f'[data-action="{action}"]')
        if not button.is_visible():
            self.page.locator('[data-action="more"]').click()
        button.click()

    def think(self, seconds):
        """Let time pass on the timer, so that a solve is not held as faster than a hand."""
        self.page.evaluate(_THINK, seconds * 1000)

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
        gestures = importlib.import_module(f"tests.games.{slug.replace('-', '_')}.play")
        self.think(seconds)
        gestures.solve(self, made["puzzle"], made["answer"])
        return self.result()

    def result(self):
        sheet = self.page.locator("#result")
        expect(sheet).to_be_visible()
        return sheet
