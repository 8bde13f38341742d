"""Forms and swaps on a phone: refused, reloaded, gone back to, and with the site away."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.commands import run, success_of
from tests.support.pages import assert_accessible, fill_in_entrance, sign_in, stored
from tests.support.players import PASSWORD

with_and_without_script = pytest.mark.parametrize("has_script", [True, False])
away = pytest.mark.parametrize(
    "fail",
    [lambda route: route.abort(), lambda route: route.fulfill(status=503, body="Away")],
    ids=["no network", "503"],
)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


@with_and_without_script
def test_a_refusal_is_in_view_by_its_form_with_what_was_typed(ada, new_device, has_script):
    ada.post("/leagues/", data={"name": "Elevenses"})
    page = new_device(**PHONE, java_script_enabled=has_script)
    sign_in(page, "Ada")
    page.goto("/leagues/1/")
    page.get_by_text("Rename the league").click()
    page.get_by_label("League name").fill("🧩🧩")

    press(page, "Rename")

    notice = page.locator("form").get_by_role("alert")
    expect(notice).to_have_text("A name needs at least one letter or digit.")
    expect(notice).to_be_in_viewport(ratio=1)
    expect(notice).to_be_focused()
    expect(page.get_by_label("League name")).to_have_value("🧩🧩")
    if has_script:
        assert_accessible(page)
    page.get_by_label("League name").fill("Night owls")
    press(page, "Rename")
    expect(page.get_by_role("heading", name="Night owls")).to_be_in_viewport()


@with_and_without_script
def test_back_and_reload_send_nothing_again(app, ada, bo, new_device, has_script):
    for name in ("Ada", "Bo"):
        success_of(run(app, "user", "promote", name))
    page = new_device(**PHONE, java_script_enabled=has_script)
    sign_in(page, "Ada")
    page.goto("/admin/schedule/?day=2026-12-30")
    press(page, "Open")
    page.get_by_role("link", name="Play it").click()
    page.wait_for_url("**/games/**")
    assert page.go_back().request.method == "GET"
    expect(page.get_by_role("link", name="Play it")).to_be_visible()

    page.goto("/accounts/")
    press(page, "Hide me")
    expect(
        page.get_by_text("You are hidden from the public leaderboards.", exact=True)
    ).to_be_in_viewport()
    page.get_by_text("Delete your account").click()
    page.get_by_label("Current password").last.fill(PASSWORD)
    press(page, "Delete it for good")
    page.wait_for_url("**/deleted/")
    assert page.reload().request.method == "GET"
    expect(page.get_by_role("heading", name="Your account is deleted")).to_be_visible()


@away
def test_signing_out_with_the_site_away_changes_nothing_and_says_so(ada, phone, fail):
    sign_in(phone, "Ada")
    phone.goto("/accounts/")
    phone.route("**/logout/", fail)

    press(phone, "Sign out")

    expect(phone.get_by_role("alert")).to_contain_text("out of reach")
    expect(phone.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert stored(phone, "uo:user") == ada.id
    phone.unroute("**/logout/")
    press(phone, "Sign out")
    expect(phone.get_by_role("link", name="Sign in")).to_be_visible()
    assert stored(phone, "uo:user") is None


def test_the_download_asks_for_a_sign_in_once_the_session_has_ended(ada, phone):
    sign_in(phone, "Ada")
    phone.goto("/accounts/")
    phone.context.clear_cookies()

    phone.get_by_role("link", name="Download your data").click()

    expect(phone.get_by_role("heading", name="Sign in")).to_be_visible()
    fill_in_entrance(phone, "Ada")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download your data").click()
    assert download.value.suggested_filename == "uo-account.json"


@away
def test_a_swap_that_fails_says_so_and_keeps_the_address(phone, fail):
    phone.goto("/games/hashi/boards/")
    address, tab = phone.url, phone.locator("a[hx-get*='board=streaks']").first
    expect(tab).to_have_attribute("data-htmx-powered", "true")
    phone.route("**/boards/?*", fail)

    tab.click()

    expect(phone.get_by_role("alert")).to_contain_text("out of reach")
    expect(phone.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert phone.url == address
    phone.unroute("**/boards/?*")
    tab.click()
    phone.wait_for_url("**board=streaks*")
    expect(phone.get_by_role("alert")).to_have_count(0)
