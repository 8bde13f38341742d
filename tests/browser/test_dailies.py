"""The Dailies page and the hub, in a browser."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.browser import DESKTOP, PHONE
from tests.support.dailies import (
    SLUGS,
    TODAY,
    days_ago,
    logged,
    plant_log,
    plant_results,
    strike,
)
from tests.support.pages import assert_accessible, sign_in, store, stored
from uo.catalog import GAMES

A_MINUTE_TO_MIDNIGHT = datetime(2026, 12, 26, 5, 59, tzinfo=UTC)
JUST_AFTER_MIDNIGHT = datetime(2026, 12, 26, 6, 0, 30, tzinfo=UTC)

WATCH_SHIFTS = """window.shifts = [];
new PerformanceObserver((list) => {
    const moved = list.getEntries().flatMap(({ sources }) => sources);
    shifts.push(...moved.map(({ node }) => node?.textContent));
}).observe({ type: "layout-shift" });"""


def open_dailies(page):
    page.goto("/dailies/")
    expect(page.locator("#countdown")).to_contain_text("New ones in")


def row(page, slug):
    return page.locator(f"#daily-{slug}")


def expect_figures(page, done, *others):
    wanted = [f"{done}/{len(SLUGS)}", *map(str, others)]
    expect(page.locator("[data-figure]")).to_have_text(wanted)


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_rows_follow_this_browsers_saves_and_a_shown_solution_ends_the_sweep(phone):
    board = Board.open(phone)
    board.think(75)
    board.press("hint")
    Board.open(phone, SLUGS[-1]).press("give-up")
    phone.locator('[data-action="show-answer"]').click()
    expect(phone.locator("#play-next")).to_have_text("More dailies")
    plant_log(phone, {slug: [TODAY] for slug in SLUGS[1:-1]})

    open_dailies(phone)

    expect(row(phone, "hashi")).to_contain_text(re.compile(r"In progress\s+1:\d\d"))
    expect(row(phone, SLUGS[1])).to_contain_text(re.compile(r"Solved\s+3:20"))
    shown = "Solution shown" if GAMES[SLUGS[-1]].judged_by == "accuracy" else "Given up"
    expect(row(phone, SLUGS[-1])).to_contain_text(shown)
    expect(phone.locator("#status")).to_contain_text("No sweep: a solution was shown.")
    expect(phone.locator("#play-next")).to_have_attribute("href", re.compile("/games/hashi/$"))
    expect_figures(phone, len(SLUGS) - 2, 1, 1, 0)
    assert_accessible(phone)

    key = phone.evaluate("Object.keys(localStorage).find(key => key.startsWith('uo:save:hashi'))")
    store(phone, key.replace(":10:1:", ":10:0:"), stored(phone, key))
    store(phone, key, None)
    open_dailies(phone)
    expect(row(phone, "hashi")).to_contain_text("Not started")


def test_news_pulses_once_and_a_milestone_is_announced_once(phone):
    week = {"hashi": days_ago(*range(1, 7))}
    plant_log(phone, week)
    phone.add_init_script(
        """window.pulsed = [];
        addEventListener("animationstart", ({ animationName, target }) => {
            const { figure, game } = target.closest(".is-news")?.dataset ?? {};
            if (animationName === "pulse") pulsed.push(figure ?? game);
        });"""
    )
    open_dailies(phone)
    phone.wait_for_function("() => localStorage['uo:dailies:seen']")
    assert phone.locator(".is-news").count() == 0

    plant_log(phone, week | {SLUGS[1]: [TODAY]})
    come_back_to(phone)

    expect(phone.locator("#milestone")).to_contain_text("7 days in a row!")
    expect(phone.locator("#status")).to_contain_text("7 days in a row!")
    phone.wait_for_function("() => pulsed.length > 0")
    assert set(phone.evaluate("pulsed")) == {"done", "streak", "best", SLUGS[1]}
    phone.keyboard.press("x")
    expect(phone.locator("#milestone")).to_be_empty()

    plant_log(phone, week | {slug: [TODAY] for slug in SLUGS[1:]})
    open_dailies(phone)
    phone.wait_for_function("() => pulsed.length > 0")
    assert set(phone.evaluate("pulsed")) == {"done", *SLUGS[2:]}
    expect(phone.locator("#status")).to_contain_text("One left for a full sweep.")
    expect(phone.locator("#milestone")).to_be_empty()


def test_midnight_refreshes_an_open_page_when_there_is_a_connection(page, clock):
    plant_log(page, {"hashi": [TODAY]})
    page.clock.install()
    clock.move_to(A_MINUTE_TO_MIDNIGHT)
    open_dailies(page)
    expect(page.locator("#countdown")).to_have_text("New ones in 1 min")

    clock.move_to(JUST_AFTER_MIDNIGHT)
    page.context.set_offline(True)
    page.clock.fast_forward(90_000)
    expect(page.locator("#status")).to_have_text("New dailies need a connection.")
    page.context.set_offline(False)
    page.clock.fast_forward(10_000)

    expect(page.locator("#dailies .dateline")).to_have_text("Saturday, December 26")
    expect(page.locator("#status")).to_contain_text("Keep your 1-day streak")
    expect(row(page, "hashi")).to_contain_text("Not started")
    expect(page.locator("#countdown")).to_have_text(re.compile("New ones in 2[34] h"))
    expect_figures(page, 0, 1, 1, 0)


def test_a_late_solve_ends_the_run_and_joins_no_day(app, page, clock):
    page.clock.install()
    clock.move_to(A_MINUTE_TO_MIDNIGHT)
    open_dailies(page)
    name = app.test_client().get("/games/hashi/api/daily/").json["puzzles"][0]
    row(page, "hashi").click()
    board = Board(page)
    clock.move_to(JUST_AFTER_MIDNIGHT)
    page.clock.fast_forward(90_000)

    expect(board.solve(app, name=name).locator("#result-next")).to_have_text("More dailies")

    page.go_back()
    expect(page.locator("#dailies .dateline")).to_have_text("Saturday, December 26")
    expect_figures(page, 0, 0, 0, 0)


def test_a_device_in_another_zone_and_year_has_the_sites_day(new_device):
    page = new_device(timezone_id="Pacific/Kiritimati")
    page.clock.install(time=datetime(2031, 7, 4, tzinfo=UTC))
    plant_log(page, {"hashi": days_ago(0, 1, 2)})

    open_dailies(page)

    expect(page.locator("#dailies .dateline")).to_have_text("Friday, December 25")
    expect(page.locator("#countdown")).to_have_text(re.compile("in (12 h|11 h 5. min)$"))
    expect_figures(page, 1, 3, 3, 0)
    page.evaluate("delete Navigator.prototype.clipboard")
    page.locator("#share").click()
    expect(page.locator(".share-text")).to_have_value(re.compile("^🗓️ Dailies · Fri, Dec 25 · 1/"))


def test_an_accounts_figures_follow_another_device_and_a_strike(app, ada, page):
    plant_results(app, ada.id, days_ago(1, 2), ["hashi"])
    sign_in(page, "Ada")
    expect_figures(page, 0, 2, 2, 0)
    expect(page.locator("#countdown")).to_contain_text("New ones in")

    ada.solve(SLUGS[1], seconds=95)
    come_back_to(page)
    expect(row(page, SLUGS[1])).to_contain_text("1:35")
    expect_figures(page, 1, 3, 3, 0)

    strike(app, ada.id, *days_ago(2), "hashi")
    open_dailies(page)
    expect_figures(page, 1, 2, 2, 0)
    assert logged(page) == {}


def test_a_session_that_ends_under_an_open_page_takes_its_solves_along(app, ada, page):
    plant_results(app, ada.id, days_ago(0, 1), ["hashi"])
    sign_in(page, "Ada")
    page.wait_for_function("() => localStorage['uo:dailies:seen']")
    page.context.clear_cookies()

    come_back_to(page)

    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    expect_figures(page, 0, 0, 0, 0)


def test_damaged_or_blocked_storage_leaves_the_page_working(page):
    page.goto("/")
    damaged = {"2026-12-25": {"s": "soon"}, "never": {"s": 1}, "2026-12-24": {"s": 5, "b": "7"}}
    store(page, "uo:dailies", {"items": {"hashi": damaged, "galaxies": None}})
    store(page, "uo:dailies:seen", {"solved": 3})
    open_dailies(page)
    expect_figures(page, 0, 1, 1, 0)

    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, { get() { throw new DOMException("Blocked"); } });
        }"""
    )
    open_dailies(page)
    page.get_by_role("link", name="Play next").click()
    page.wait_for_url("**/games/hashi/")


def test_the_hub_says_when_a_streak_is_at_stake(phone):
    card = phone.locator(".dailies-card")
    for days, is_at_stake in (((0, 1), False), ((2, 3), False), ((1, 2, 3), True)):
        plant_log(phone, {"hashi": days_ago(*days)})
        phone.goto("/")
        assert ("3-day streak is at stake" in card.inner_text()) == is_at_stake
        assert ("is-at-stake" in card.get_attribute("class")) == is_at_stake
    assert_accessible(phone)


def test_without_script_a_player_still_sees_the_day(app, ada, new_device):
    plant_results(app, ada.id, days_ago(0, 1), ["hashi"])
    page = new_device(java_script_enabled=False)
    sign_in(page, "Ada")
    expect_figures(page, 1, 2, 2, 0)
    expect(row(page, "hashi")).to_contain_text("3:20")
    page.get_by_role("link", name="Play next").click()
    page.wait_for_url(f"**/games/{SLUGS[1]}/")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_nothing_moves_as_script_fills_the_page_in(new_device, device):
    page = new_device(**device)
    page.add_init_script(WATCH_SHIFTS)
    plant_log(page, {slug: days_ago(*range(1, 120)) for slug in SLUGS[1:]})
    held = []
    for path, script, filled in (("/", "hub", "at stake"), ("/dailies/", "dailies", "New ones in")):
        page.route(f"**/pages/{script}.js", lambda route: held.append(route))
        with page.expect_request(f"**/pages/{script}.js"):
            page.goto(path, wait_until="commit")
        page.locator("footer").wait_for()
        painted = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        page.wait_for_function("() => document.fonts.check('1em \"Young Serif\"')")
        page.evaluate(f"{painted}.then(() => shifts.splice(0))")

        held.pop().continue_()

        expect(page.locator("main")).to_contain_text(filled)
        assert page.evaluate(f"{painted}.then(() => shifts)") == []
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
        plant_log(page, {slug: days_ago(*range(120)) for slug in SLUGS[1:]})


def test_a_first_visit_is_under_60_kilobytes(phone):
    finished = []
    phone.on("requestfinished", lambda request: finished.append(request))
    open_dailies(phone)
    phone.wait_for_load_state("networkidle")
    sizes = [each.sizes() for each in finished if each.resource_type != "font"]
    total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    assert total < 60_000
