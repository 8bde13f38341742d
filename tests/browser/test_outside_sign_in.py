"""Email and the sign-in provider, as a browser meets them under the site's CSP."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.dailies import days_ago, plant_log
from tests.support.outside import links_in
from tests.support.pages import assert_accessible
from tests.support.players import PASSWORD
from tests.support.servers import eventually


@pytest.fixture
def app(make_app, mail_server, provider):
    return make_app(**mail_server.settings | provider.settings)


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).click()


def sign_in_there(page):
    page.get_by_placeholder("sub").fill("pupil-7")
    page.get_by_role("button", name="Authorize").click()


def test_a_pupil_joins_by_the_provider_relinks_and_resets_by_email(app, site, phone, mail_server):
    app.config["SITE_URL"] = site
    # The provider's page asks for a style sheet from the internet.
    phone.route(re.compile(r"^(?!http://(localhost|127\.0\.0\.1):)"), lambda route: route.abort())
    plant_log(phone, {"hashi": days_ago(1, 2)})
    phone.goto("/accounts/login/")
    press(phone, "Continue with Elm School")
    sign_in_there(phone)
    phone.get_by_label("Name").fill("Di")
    press(phone, "Start playing")
    expect(phone.locator("#account-news")).to_have_text("Your play as a guest is in your account.")

    phone.goto("/accounts/")
    phone.get_by_text("Set your password").click()
    press(phone, "Confirm with Elm School")
    sign_in_there(phone)
    phone.get_by_text("Set your password").click()
    phone.get_by_label("New password").fill(PASSWORD)
    press(phone, "Set password")
    expect(phone.get_by_text("Your password is set")).to_be_visible()

    press(phone, "Signing in with Elm School")
    phone.get_by_label("Current password").fill(PASSWORD)
    press(phone, "Unlink my account")
    expect(phone.get_by_text("is unlinked")).to_be_visible()
    phone.get_by_label("Current password").fill(PASSWORD)
    press(phone, "Link my account")
    sign_in_there(phone)
    expect(phone.get_by_text("from now on")).to_be_visible()

    phone.goto("/accounts/email/")
    phone.get_by_label("Current password").fill(PASSWORD)
    phone.get_by_label("Email address").fill("di@example.org")
    press(phone, "Send me a link")
    expect(phone.get_by_text("We have sent you a link")).to_be_visible()
    assert_accessible(phone)
    phone.goto(*links_in(*mail_server.take()))
    press(phone, "Use this address")
    expect(phone.get_by_text("Your address is confirmed")).to_be_visible()

    phone.goto("/accounts/sessions/")
    assert_accessible(phone)

    phone.goto("/accounts/forgotten/")
    phone.get_by_label("Email address").fill("di@example.org")
    press(phone, "Send me a link")
    expect(phone.get_by_text("a link is on its way")).to_be_visible()
    phone.goto(*links_in(*eventually(mail_server.take, "the reset mail")))
    expect(phone.get_by_label("Name")).to_have_value("Di")
