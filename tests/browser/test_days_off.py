from playwright.sync_api import expect

from tests.support.commands import run, success_of
from tests.support.dailies import SLUGS, days_ago, plant_log
from tests.support.pages import assert_accessible


def test_a_guests_streak_and_sweep_heed_the_rulings(app, ada, phone):
    success_of(run(app, "user", "promote", "Ada"))
    today, forgiven, void, first = days_ago(0, 1, 2, 3)
    for day, game in ((today, "hashi"), (forgiven, ""), (void, "galaxies")):
        ada.post("/admin/days/", data={"day": day, "game": game})
    plant_log(phone, {slug: [today] for slug in SLUGS} | {"hashi": [first]})

    phone.goto("/dailies/")
    expect(phone.locator("[data-figure=streak]")).to_have_text("2")
    expect(phone.locator("[data-figure=sweeps]")).to_have_text("1")
    expect(phone.locator("#status")).to_contain_text("A full sweep.")
    expect(phone.get_by_text("Staff have voided the Hashi daily")).to_be_attached()

    phone.goto("/")
    phone.get_by_role("link", name="Leaderboards").click()
    expect(phone.locator("[data-game=hashi]")).to_contain_text("voided")
    assert_accessible(phone)
