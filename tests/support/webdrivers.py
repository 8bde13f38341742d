"""WebKit and Firefox as Debian ships them, which Playwright cannot drive.

Both take WebDriver's commands: WebKit through Selenium, and Firefox through Marionette.
"""

import json
import os
import subprocess
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress

from marionette_driver.errors import JavascriptException
from marionette_driver.geckoinstance import DesktopInstance, GeckoInstance
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.command import Command

from tests.support.servers import PATIENCE_SECONDS, eventually
from tests.support.tools import program

PHONE_SIZE = (360, 740)
LEFT_BUTTON, RIGHT_BUTTON = 0, 2

FIREFOX_PREFERENCES = {
    # Mozilla's settings for tests, which turn off updates, telemetry and the other calls home.
    **GeckoInstance.required_prefs,
    **DesktopInstance.desktop_prefs,
    "network.dns.disabled": True,
    "marionette.port": 0,
    "ui.useOverlayScrollbars": 1,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    # Fewer processes and frames, for less CPU.
    "ui.prefersReducedMotion": 1,
    "extensions.webextensions.remote": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "gfx.webrender.software": True,
}


def _mouse(points, button):
    first, *rest = (
        {"type": "pointerMove", "duration": 0, "x": round(at["x"]), "y": round(at["y"])}
        for at in points
    )
    down, up = ({"type": kind, "button": button} for kind in ("pointerDown", "pointerUp"))
    return {
        "type": "pointer",
        "id": "mouse",
        "parameters": {"pointerType": "mouse"},
        "actions": [first, down, *rest, up],
    }


def _control_key(action):
    return {"type": "key", "id": "keys", "actions": [{"type": action, "value": Keys.CONTROL}]}


class Window(ABC):
    """A browser's one window. `goto` and `evaluate` are as Playwright's."""

    site = ""

    def __init__(self, driver):
        self.driver = driver

    @abstractmethod
    def _navigate(self, address): ...

    @abstractmethod
    def _run(self, script): ...

    @abstractmethod
    def _perform(self, sources): ...

    @contextmanager
    def leaving_the_page(self):
        """Afterwards, wait until another page has loaded and its modules have run."""

        def has_arrived():
            with suppress(JavascriptException, WebDriverException):  # it was asked between pages
                return self.evaluate("() => !window.isLeft && document.readyState === 'complete'")

        self.evaluate("() => { window.isLeft = true; }")
        yield
        eventually(has_arrived, "the next page")

    def goto(self, path):
        with self.leaving_the_page():
            self._navigate(self.site + path)

    def evaluate(self, function, argument=None):
        return self._run(f"return ({function})({json.dumps(argument)})")

    def wait_for(self, function, argument=None):
        """Return the first thing that a function of the page gives, other than a false one."""
        return eventually(lambda: self.evaluate(function, argument), f"{function} of {argument}")

    def wait_for_sight_of(self, selector):
        """Wait until something that matches is shown, and return its words."""
        [words] = self.wait_for(_WORDS_IF_SHOWN, selector)
        return words

    def stroke(self, points, alternate=False):
        """Press the mouse at the first point on the screen, pass through the rest, and let go."""
        self._perform([_mouse(points, RIGHT_BUTTON if alternate else LEFT_BUTTON)])

    def click(self, selector, name=None):
        """Click the first match that reads `name`, once it is in sight and nothing covers it."""
        self.stroke([self.wait_for(_MIDDLE, [selector, name])])


_WORDS_IF_SHOWN = """selector => {
    const shown = [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
    return shown && [shown.textContent];
}"""

_MIDDLE = """([selector, name]) => {
    const target = [...document.querySelectorAll(selector)].find((each) =>
        each.checkVisibility() && [null, each.ariaLabel, each.innerText.trim()].includes(name));
    if (!target) return null;
    target.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { left, top, width, height } = target.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return target.contains(document.elementFromPoint(x, y)) && { x, y };
}"""


class WebKit(Window):
    def _navigate(self, address):
        self.driver.get(address)

    def stroke(self, points, alternate=False):
        """Hold Control for an alternate stroke, as the driver never lets go of the right button."""
        if alternate:
            self._perform([_control_key("keyDown")])
        super().stroke(points)
        if alternate:
            self._perform([_control_key("keyUp")])

    def _run(self, script):
        return self.driver.execute_script(script)

    def _perform(self, sources):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": sources})


class Firefox(Window):
    def _navigate(self, address):
        self.driver.navigate(address)

    def _run(self, script):
        return self.driver.execute_script(script, sandbox=None)

    def _perform(self, sources):
        self.driver.actions.perform(sources)


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _at_home_in(folder):
    """An environment in which a browser finds none of the developer's settings, and leaves none."""
    return {"HOME": str(folder), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}


@contextmanager
def webkit(folder):
    """Start WebKitGTK's MiniBrowser, which has no updates or telemetry, on a virtual screen."""
    path = program("WebKitWebDriver")
    # Its toolbar would otherwise keep the window wider than a phone.
    _write(folder / ".config/gtk-3.0/gtk.css", "* { min-width: 0; padding: 0; margin: 0 }")
    _write(folder / ".config/gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations = false")
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1280x24"]
    with _running(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        settings = {
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # with no GPU, it is the dearer way to draw
        }
        service = webdriver.WebKitGTKService(path, env=_at_home_in(folder) | settings)
        options = webdriver.WebKitGTKOptions()
        options.page_load_strategy = "none"  # the driver's own wait ends before modules have run
        with webdriver.WebKitGTK(options, service) as driver:
            driver.command_executor.client_config.timeout = PATIENCE_SECONDS
            driver.set_window_size(*PHONE_SIZE)
            yield WebKit(driver)


@contextmanager
def firefox(folder):
    """Start a headless Firefox that may connect to nothing beyond this machine."""
    command = [program("firefox-esr"), "--headless", "--marionette", "--profile", folder]
    lines = (f"user_pref({json.dumps(list(pair))[1:-1]});" for pair in FIREFOX_PREFERENCES.items())
    _write(folder / "user.js", "\n".join(lines))
    _write(
        folder / "chrome/userChrome.css",
        ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }",
    )
    environment = _at_home_in(folder) | {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with _running(command, env=environment):
        told = folder / "MarionetteActivePort"
        port = eventually(lambda: told.exists() and told.read_text("utf-8"), "Firefox to listen")
        driver = Marionette(port=int(port))
        driver.start_session()
        try:
            driver.set_window_rect(width=PHONE_SIZE[0], height=PHONE_SIZE[1])
            yield Firefox(driver)
        finally:
            driver.cleanup()
