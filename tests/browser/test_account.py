"""The account page, and a guest's record as a file."""

import json

from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.dailies import days_ago, plant_log
from tests.support.pages import assert_accessible, fill_in_entrance, sign_in, store, stored


def load(page, contents):
    file = {"name": "uo-record.json", "mimeType": "application/json", "buffer": contents}
    page.get_by_label("Load a file").set_input_files(file)
    return page.locator("#record-news")


def test_a_record_moves_to_another_device_and_merges(page, phone):
    plant_log(page, {"hashi": days_ago(1, 2)})
    store(page, "uo:hashi:bests", {"7": 40, "10": 300})
    won, lost = ({"code": "9UK4TM", "b": "freecell", "s": s, "day": None} for s in (90, None))
    store(page, "uo:solitaire:results", [won, won | {"b": "spider-1"}])
    board = Board.open(page)
    board.keys("h", "h")
    progress = board.save()["state"]
    page.goto("/accounts/")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    plant_log(phone, {"hashi": days_ago(2, 3), "galaxies": days_ago(1)})
    store(phone, "uo:hashi:bests", {"10": 200})
    store(phone, "uo:solitaire:results", [lost])
    phone.goto("/accounts/")

    as_notepad_saves_it = download.value.path().read_text(encoding="utf-8").encode("utf-8-sig")
    expect(load(phone, as_notepad_saves_it)).to_contain_text("1 solved daily new")

    log = stored(phone, "uo:dailies")["items"]
    assert (len(log["hashi"]), len(log["galaxies"])) == (3, 1)
    assert stored(phone, "uo:hashi:bests") == {"7": 40, "10": 200}
    assert stored(phone, "uo:solitaire:results") == [lost, won | {"b": "spider-1"}]
    assert_accessible(phone)
    assert Board.open(phone).save()["state"] == progress


def test_a_damaged_record_is_refused_with_the_cause(page):
    sound = {"hashi": {"2026-12-01": {"s": 90, "b": "7"}}}
    record = {"kind": "uo-record", "format": 1, "dailies": sound, "kept": {}}
    cases = [
        (json.dumps(record)[:-9], "cut short"),
        ("null", "not a record"),
        (json.dumps(record | {"format": 2}), "newer version"),
        (json.dumps(record | {"dailies": {"hashi": {"Monday": {}}}}), "the dailies of hashi"),
        (json.dumps(record | {"kept": {"uo:save:hashi": None}}), "damaged, in uo:save:hashi"),
    ]
    page.goto("/accounts/")

    for text, cause in cases:
        expect(load(page, text.encode())).to_contain_text(cause)

    assert stored(page, "uo:dailies") is None


def test_the_account_page_is_accessible(ada, phone):
    ada.solve()
    phone.goto("/accounts/login/?next=/accounts/")
    assert_accessible(phone)
    fill_in_entrance(phone, "Ada")
    phone.get_by_text("Change your password").click()
    assert_accessible(phone)


def test_the_account_page_works_without_script(ada, new_device):
    page = new_device(java_script_enabled=False)
    sign_in(page, "Ada")

    page.get_by_role("link", name="Account").click()
    page.get_by_role("button", name="Hide me from the leaderboards").click()
    expect(page.get_by_role("status")).to_have_text("You are hidden from the public leaderboards.")
    page.get_by_role("button", name="Sign out").click()

    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
