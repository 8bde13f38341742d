"""What browser tests do on any page."""

from tests.support.paths import ROOT
from tests.support.players import PASSWORD
from tests.support.tools import lacking

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


def fill_in_entrance(page, name):
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    with page.expect_navigation():
        page.locator("[name=password]").press("Enter")


def sign_up(page, name):
    page.goto("/accounts/signup/")
    fill_in_entrance(page, name)


def sign_in(page, name):
    page.goto("/accounts/login/")
    fill_in_entrance(page, name)


def stored(page, key):
    return page.evaluate("key => JSON.parse(localStorage.getItem(key))", key)


def store(page, key, value):
    page.evaluate(
        "([key, value]) => localStorage.setItem(key, JSON.stringify(value))", [key, value]
    )


def assert_accessible(page):
    """Run axe-core on the page as it stands, light and dark."""
    if not AXE.exists():
        lacking("axe-core: run `npm ci`")
    page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate(
            """async () => {
                for (const animation of document.getAnimations()) {
                    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
                }
                const options = {resultTypes: ["violations"], preload: false};
                const { violations } = await axe.run(options);
                return violations.map(({ id, nodes: [at] }) => [id, at.html, at.failureSummary]);
            }"""
        )
        assert violations == [], (scheme, violations)
