"""The Help page on a phone."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.pages import assert_accessible


def test_help_is_found_from_the_footer_and_fits_a_phone(new_device):
    page = new_device(**PHONE)
    page.goto("/dailies/")

    page.get_by_role("contentinfo").get_by_role("link", name="Help").click()
    page.get_by_role("navigation", name="Subjects").get_by_role("link", name="Leagues").click()

    expect(page.get_by_role("heading", name="How are points scored?")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert_accessible(page)
