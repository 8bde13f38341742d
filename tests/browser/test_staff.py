from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.commands import run, success_of
from tests.support.pages import assert_accessible, sign_in
from tests.support.players import PASSWORD


def as_staff(app, page):
    success_of(run(app, "user", "create", "Sam", "--staff", stdin=PASSWORD))
    sign_in(page, "Sam")
    return page


def test_staff_work_on_a_phone_with_no_script(app, ada, new_device):
    def follow(name):
        page.get_by_role("link", name=name, exact=True).click()

    def press(name):
        page.get_by_role("button", name=name).click()

    ada.solve(seconds=1)
    page = as_staff(app, new_device(**PHONE, java_script_enabled=False))
    for name in ("Account", "Staff pages", "Look at 1 held solve"):
        follow(name)
    press("Release")
    expect(page.get_by_role("status")).to_contain_text("Released a solve of Hashi")

    follow("Schedule")
    follow("The day after")
    press("Open Griddles")
    press("Retire it")
    press("Reinstate")
    expect(page.get_by_role("status")).to_contain_text("Reinstated")

    follow("Players")
    follow("Ada")
    press("Make a reset link")
    page.goto(page.get_by_label("Reset link").input_value())
    page.get_by_label("New password").fill("battery staple")
    press("Set a new password")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ada")


def test_the_pages_fit_a_phone_and_are_accessible(app, ada, phone):
    ada.solve(seconds=1)
    as_staff(app, phone)
    paths = ["", "schedule/?day=2026-12-26", f"players/{ada.id}/", "held/", "library/"]
    for path in (*paths, "site/games/", "site/links/"):
        phone.goto(f"/admin/{path}")
        assert phone.evaluate("document.documentElement.scrollWidth") == 360
        assert_accessible(phone)
