from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.commands import run, success_of
from tests.support.pages import assert_accessible, sign_in
from tests.support.pictures import photo
from tests.support.players import PASSWORD, Player

NAME = "Elm & Oak Primary School Puzzle Club"


def test_a_host_makes_the_site_their_own(app, new_device):
    def upload(data):
        file = {"name": "logo.jpg", "mimeType": "image/jpeg", "buffer": data}
        page.locator("[name=logo]").set_input_files(file)
        page.get_by_role("button", name="Save").click()

    success_of(run(app, "user", "create", "Sam", "--staff", stdin=PASSWORD))
    Player.sign_in(app, "Sam").solve()
    page = new_device(**PHONE)
    sign_in(page, "Sam")
    page.goto("/admin/site/look/")
    page.locator("[name=name]").fill(NAME)
    page.locator("[name=accent]").fill("#ffee00")
    picture = photo()
    upload(picture[:5000])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    upload(picture)
    expect(page.get_by_role("status")).to_contain_text("Set the logo")
    assert (
        page.locator(".brand .logo").evaluate("logo => logo.decode().then(() => logo.height)") == 30
    )
    assert_accessible(page)

    page.goto("/dailies/")
    expect(page).to_have_title(f"Dailies · {NAME}")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.evaluate("delete Navigator.prototype.clipboard")
    page.locator("#share").click()
    assert page.locator(".share-text").input_value().splitlines()[-2] == NAME
