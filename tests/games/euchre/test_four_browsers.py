"""Four people play a whole game of Euchre, against gunicorn with two workers."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.games.euchre.table import CHOICE, cards_in, hurry, poll_at_once, press, view_from
from tests.support.browser import PHONE
from tests.support.pages import stored
from tests.support.servers import PATIENCE_SECONDS


class Friends:
    """Their pages, by seat. The server's clock is put back at every turn, so none is ever late."""

    def __init__(self, pages, servers):
        self.pages = pages
        self.servers = servers
        self.time = datetime.now(UTC)

    def view(self):
        self.time -= timedelta(seconds=PATIENCE_SECONDS)
        self.servers.move_clock(self.time)
        return view_from(self.pages[0])

    def play_until(self, is_done, going_alone=False):
        while not is_done(view := self.view()):
            page = self.pages[view["turn"]]
            poll_at_once(page)
            if going_alone and view["phase"] == "order":
                page.get_by_label("Alone", exact=True).tap()
            # The last of the bids is never a pass, so somebody soon names trumps.
            choice = page.locator(f"{CHOICE}[data-key]").last
            with page.expect_response("**/act/") as answer:
                choice.tap(position={"x": 12, "y": 22})
            assert answer.value.ok, answer.value.text()
        return view


@pytest.mark.thorough
def test_four_browsers_finish_a_game_through_a_crash_and_an_absence(
    database_url, servers, new_device
):
    server = servers.start(database_url)
    options = PHONE | {"base_url": server.url, "reduced_motion": "reduce"}
    host, *guests = pages = [hurry(new_device(**options)) for _ in range(4)]
    host.goto("/games/euchre/")
    host.get_by_text("Options").click()
    host.get_by_label("5", exact=True).check()
    press(host, "Invite friends")
    expect(host.locator("[data-mine]:visible")).to_contain_text("host")
    link = host.get_by_label("The link to this table").input_value()
    for seat, guest in enumerate(guests, 1):
        guest.goto(link)
        guest.get_by_role("group", name=f"Seat {seat + 1},").get_by_role("button").tap()
        expect(guest.locator("[data-mine]:visible")).to_contain_text("you")
    friends = Friends(pages, servers)
    friends.view()
    press(host, "Deal the cards")
    expect(host.locator("#table")).to_be_visible()

    before = friends.play_until(lambda view: view["tricks"] and view["trick"])
    server.kill_workers()
    assert friends.view()["actions"] == before["actions"]

    # Seat 2 drops out on its turn, a bot stands in, and it comes back.
    friends.play_until(lambda view: view["turn"] == 2)
    dropped = pages[2]
    dropped.goto("about:blank")
    friends.time += timedelta(hours=1)
    assert friends.view()["seats"][2]["away"]
    expect(host.get_by_role("log")).to_contain_text("A bot is playing for")
    dropped.goto("/games/euchre/")
    dropped.get_by_role("link", name="Back to your game").tap()
    press(dropped, "Take my seat back")
    expect(host.locator("[data-side=north] [data-tag=away]")).to_be_hidden()
    friends.play_until(lambda view: view["turn"] == 2)
    dropped.locator(f"{CHOICE}[data-key]").first.wait_for()
    assert sorted(cards_in(dropped)) == sorted(view_from(dropped)["hand"])

    words = next(iter(before["phrases"].values()))
    press(dropped, "Say")
    press(dropped, words)
    expect(host.get_by_role("log")).to_contain_text(f"said: {words}")

    # Lone hands have fewer cards to play, and mostly score 2 for the defenders.
    end = friends.play_until(lambda view: view["over"], going_alone=True)
    assert max(end["score"]) >= 5
    for seat, page in enumerate(pages):
        has_won = seat % 2 == end["winner"]
        heading = page.locator("#outcome h2")
        expect(heading).to_contain_text(f"won, {max(end['score'])}–{min(end['score'])}")
        assert heading.inner_text().startswith("You won") == has_won
        assert [result["w"] for result in stored(page, "uo:euchre:tables")] == [has_won]

    press(host, "Rematch")
    expect(host.locator("[data-mine]:visible")).to_contain_text("host")
    poll_at_once(guests[0])
    press(guests[0], "Join the rematch")
    expect(guests[0].locator("[data-mine]:visible")).to_have_attribute("data-seat", "1")
    assert guests[0].url == host.url != link
