"""A whole day's dailies, played through real gestures from the Dailies page to the sweep."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.dailies import SLUGS, days_ago, logged, plant_log
from tests.support.pages import assert_accessible, sign_in, sign_up, stored
from uo.catalog import GAMES

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def play_run(app, page, order):
    """Follow each result's offer to the end, and return the time that each sheet showed."""
    times = {}
    for slug, following in zip(order, [*order[1:], None], strict=True):
        page.wait_for_url(f"**/games/{slug}/")
        sheet = Board(page).solve(app, slug)
        times[slug] = sheet.locator("#result-time").inner_text()
        offer = sheet.locator("#result-next")
        expect(offer).to_have_text(
            f"Next: {GAMES[following].title}" if following else "Back to Dailies"
        )
        offer.click()
    expect(page.locator("#sweep")).to_be_visible()
    return times


def copied_by(page, button):
    page.evaluate("navigator.clipboard.writeText('')")
    page.locator(button).click()
    expect(page.locator(button)).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def sweep_text(site, times, marks=(), streak=""):
    entries = []
    for slug in SLUGS:
        clean = " 🎯" if GAMES[slug].judged_by == "accuracy" else ""
        entries.append(f"{GAMES[slug].emoji} {times[slug]}{' 🆕' if slug in marks else ''}{clean}")
    total = sum(int(time[:-3]) * 60 + int(time[-2:]) for time in times.values())
    return "\n".join(
        [
            "🗓️ Dailies · Fri, Dec 25 · 🧹 Full sweep",
            *(" · ".join(entries[start : start + 3]) for start in range(0, len(entries), 3)),
            f"⏱️ {total // 60}:{total % 60:02} in all{streak}",
            f"{site}/dailies/",
        ]
    )


@pytest.mark.thorough
def test_a_guest_runs_to_the_sweep_and_sends_nothing(app, site, new_device):
    page = new_device(reduced_motion="reduce", **CLIPBOARD)
    sent = []
    page.on("request", lambda request: request.method != "GET" and sent.append(request.url))
    plant_log(page, {"hashi": days_ago(*range(1, 7))}, seconds=900, slot="10")
    page.goto("/dailies/")
    expect(page.locator("#status")).to_contain_text("Keep your 6-day streak")

    page.get_by_role("link", name="Play next").click()
    times = play_run(app, page, SLUGS)

    card = page.locator("#sweep")
    expect(card.locator("#sweep-games strong")).to_have_text([times[slug] for slug in SLUGS])
    expect(card.locator('li[data-game="hashi"]')).to_contain_text("Best")
    expect(card).to_contain_text("7 days in a row!")
    expect(card).to_contain_text(re.compile(r"1\s*full sweep"))
    text = sweep_text(site, times, marks=["hashi"], streak=" · 🔥 7-day streak")
    assert copied_by(page, "#sweep-share") == text
    assert_accessible(page)
    assert (sent, page.context.cookies()) == ([], [])

    page.reload()
    expect(page.locator("#countdown")).to_contain_text("New ones in")
    assert copied_by(page, "#share") == text
    expect(card).to_be_hidden()
    assert page.evaluate("sessionStorage.length") == 0


@pytest.mark.thorough
def test_a_players_run_wraps_round_and_shows_on_another_device(app, site, new_device):
    first, second = (new_device(reduced_motion="reduce", **CLIPBOARD) for _ in range(2))
    sign_up(first, "Ada")
    expect(first.locator("#countdown")).to_contain_text("New ones in")

    first.locator(f"#daily-{SLUGS[2]}").click()
    times = play_run(app, first, SLUGS[2:] + SLUGS[:2])
    first.wait_for_function("() => !Object.keys(localStorage).some(key => /outbox/.test(key))")
    sign_in(second, "Ada")

    expect(second.locator("#sweep-games strong")).to_have_text([times[slug] for slug in SLUGS])
    for device in (first, second):
        device.bring_to_front()
        assert copied_by(device, "#sweep-share") == sweep_text(site, times)
        assert logged(device) == {}
    assert stored(second, "uo:dailies:seen")["sweeps"] == 1
