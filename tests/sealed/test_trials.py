"""Time trials, through their API and pages."""

import json
import logging
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.commands import run, success_of
from tests.support.contents import contents
from tests.support.databases import count, rows
from tests.support.players import PASSWORD, Player
from tests.support.trials import Trial
from uo import daily
from uo.models import BestRun, SealedEntry, SealedPuzzle
from uo.sealed import judging, puzzles
from uo.web import limits

TRIALS = "/games/hashi/trials/"
START = "/games/hashi/api/trials/"
WEEK = 7 * 24 * 3600

on_one_database = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
def play(clock):
    """Play trials that take exactly these seconds. None is one given up."""
    clock.move_to(daily.now(), tick=False)

    def play(player, *times):
        for seconds in times:
            trial = Trial(player)
            clock.shift(seconds or 0)
            assert (trial.give_up() if seconds is None else trial.finish()).json["ok"]
        return trial

    return play


def text_of(markup):
    return " ".join(re.sub("<.*?>", " ", markup).split())


def lines(client, query=""):
    page = client.get(TRIALS + query).text
    return [text_of(row) for row in re.findall(r"<tr.*?</tr>", page, re.DOTALL)[1:]]


def squeezed(value):
    return "".join((value if isinstance(value, str) else json.dumps(value)).split())


def test_nothing_holds_the_seed_or_the_answer_before_it_is_over(app, ada, bo, caplog, monkeypatch):
    seed = secrets.token_hex(puzzles.SEED_BYTES)
    real = secrets.token_hex
    monkeypatch.setattr(secrets, "token_hex", lambda n: seed if n == len(seed) // 2 else real(n))
    caplog.set_level(logging.DEBUG, app.logger.name)
    success_of(run(app, "user", "promote", "Bo"))
    before = ada.get(f"{TRIALS}play/").text
    assert count(app, SealedPuzzle) == 0

    trial = Trial(ada)

    assert trial.made == trial.game.engine.versions[1](trial.game.lineup[0], seed)
    pages = (TRIALS, f"{TRIALS}play/", trial.page, "/accounts/data/", "/admin/players/1/")
    pages += ("/admin/held/", f"/admin/sealed/{trial.id}/", trial.api + "finish/")
    own = [trial.reply, trial.finish(answer=[]), trial.finish(answer=7), trial.finish(moves=7)]
    own += [ada.get(page, follow_redirects=True, buffered=True) for page in pages]
    others = [who.get(page, buffered=True) for who in (bo, app.test_client()) for page in pages]
    others += [bo.post(trial.api + step, json=trial.body) for step in ("finish/", "give-up/")]
    to_ada, to_others = (
        squeezed("".join(f"{reply.headers}{reply.text}" for reply in replies))
        for replies in (own, others)
    )
    clues, answer = squeezed(trial.made.puzzle["islands"]), squeezed(trial.made.answer)
    assert clues in to_ada
    assert "trials" in caplog.text
    assert clues not in squeezed(before + caplog.text) + to_others
    solved = squeezed(trial.game.engine.state_of(*trial.made))
    for secret in (seed, answer, solved):
        assert secret not in to_ada + to_others + squeezed(caplog.text)
    assert seed not in str(contents(app))

    trial.give_up()
    assert solved in squeezed(app.test_client().get(trial.page).text)
    assert clues in squeezed(ada.get("/accounts/data/").text)


def test_only_the_servers_clock_counts_and_a_wrong_answer_leaves_it_running(ada, clock, play):
    trial = Trial(ada)
    clock.shift(30)
    assert trial.finish(answer=trial.made.answer[1:]).status_code == 422
    clock.shift(12.5)

    at_once = [[0, index, value] for _, index, value in trial.body["moves"]]
    reply = trial.finish(seconds=1, milliseconds=1, timing="held", moves=at_once).json

    assert reply == {"ok": True, "seconds": 42.5, "outcome": "solved", "timing": "verified"}
    clock.shift(WEEK)
    assert trial.finish().json == trial.give_up().json == reply


@pytest.mark.parametrize("moves", [None, [[5, 0, 1]]])
def test_with_no_log_of_the_answer_a_time_is_unranked_and_counts_as_the_worst(
    ada, guest, clock, play, moves
):
    play(ada, 30, 40, 50, 60)
    trial = Trial(ada)
    clock.shift(35)

    assert trial.finish(moves=moves).json.items() >= {"seconds": 35, "timing": "unranked"}.items()
    assert lines(guest) == ["1 Ada 50.00"]


def test_two_finishes_at_once_give_one_result(app, ada, monkeypatch):
    trial, both_judged, judge = Trial(ada), Barrier(2, timeout=30), judging.judge
    devices = [ada, Player.sign_in(app, "Ada")]

    def judge_in_step(entry, body):
        solve = judge(entry, body)
        both_judged.wait()
        return solve

    monkeypatch.setattr(judging, "judge", judge_in_step)
    bodies = [trial.body, {"answer": trial.made.answer}]
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(
            lambda device, body: device.post(f"{trial.api}finish/", json=body).json, devices, bodies
        )

    [entry] = rows(app, SealedEntry)
    assert first == second
    assert (first["seconds"], first["timing"]) == (entry.seconds, entry.timing)


def test_the_best_mean_of_the_middle_three_of_five_in_a_row_is_ranked(ada, bo, guest, play):
    play(ada, 50, 20, 90, 40)
    assert lines(guest) == []
    last = play(ada, 31)
    play(bo, 61, None, 62, 63, 10, None)

    assert lines(guest) == ["1 Ada 40.33", "2 Bo 1:02.00"]
    assert "50.00 (20.00) dropped (1:30.00) dropped 40.00 31.00" in text_of(
        guest.get(last.page).text
    )
    play(ada, 200)
    assert lines(ada)[0] == "1 Ada you 40.33"
    assert "40.33 best mean 20.00 best single 6 played" in text_of(ada.get(TRIALS).text)
    assert "Sign in to play" in guest.get(TRIALS).text
    assert guest.get_cookie("session") is None


def test_a_bad_trial_cannot_be_dodged_by_starting_another_or_by_waiting(ada, guest, clock, play):
    play(ada, 30, 30)
    abandoned = Trial(ada)
    play(ada, 60)
    assert abandoned.finish().status_code == 409
    left = Trial(ada)
    clock.shift(3600)
    assert left.finish().status_code == 409
    assert lines(guest) == []

    play(ada, 70, 80, 90)

    assert lines(guest) == ["1 Ada 1:20.00"]


def test_a_run_whose_last_trial_ran_out_is_ranked_without_its_player(ada, guest, clock, play):
    play(ada, 30, 40, 50, 60)
    Trial(ada)
    clock.shift(3600)

    assert lines(guest) == ["1 Ada 50.00"]


def test_a_week_takes_only_runs_from_within_it(ada, guest, clock, play):
    play(ada, *[50] * 5)
    clock.shift(WEEK)
    play(ada, *[30] * 4)

    assert lines(guest) == []
    assert lines(guest, "?week=2026-12-25") == ["1 Ada 50.00"]
    assert lines(guest, "?week=all") == ["1 Ada 30.00"]
    assert guest.get(f"{TRIALS}?week=2027-01-04").status_code == 404


def test_hidden_suspended_and_deleted_players_leave_the_leaderboards(app, ada, bo, guest, play):
    hers = play(ada, *[30] * 5)
    play(bo, *[30] * 5)
    assert lines(guest) == ["1 Ada 30.00", "1 Bo 30.00"]

    ada.post("/accounts/hiding/", data={"hidden": "on"})
    assert lines(guest) == ["1 Bo 30.00"]
    assert "1 Ada you 30.00" in lines(ada)
    assert [who.get(hers.page).status_code for who in (guest, ada)] == [404, 200]

    assert len(ada.get("/accounts/data/").json["best_runs"]) == 2
    ada.post("/accounts/delete/", data={"password": PASSWORD})
    assert [count(app, table) for table in (SealedPuzzle, SealedEntry, BestRun)] == [5, 5, 2]

    staff = Player.sign_up(app, "Sam")
    success_of(run(app, "user", "promote", "Sam"))
    staff.post(f"/admin/players/{bo.id}/suspension/", data={"on": "1"})
    assert lines(guest) == []


def test_a_superhuman_time_waits_for_staff_and_the_leaderboard_follows(app, ada, bo, guest, play):
    success_of(run(app, "user", "promote", "Bo"))
    hasty = play(ada, 0.05)
    play(ada, 30, 40, 50, 60)
    rulings = f"/admin/sealed/{hasty.id}/"

    assert f"{rulings}release/" in bo.get("/admin/held/").text
    assert "1 held solve" in bo.get("/admin/").text
    assert [who.get(hasty.page).status_code for who in (guest, bo)] == [404, 200]
    assert lines(guest) == ["1 Ada 50.00"]
    for ruling, mean in (("release", "40.00"), ("strike", "50.00"), ("restore", "40.00")):
        assert bo.post(f"{rulings}{ruling}/").status_code == 302
        assert lines(guest) == lines(guest, "?week=all") == [f"1 Ada {mean}"]


@on_one_database
def test_a_refused_start_gives_up_nothing(app, ada, clock):
    trial = Trial(ada)
    bodies = ([], {"size": "7"}, {"size": 8}, {})
    assert [ada.post(START, json=body).status_code for body in bodies] == [400, 400, 404, 404]
    assert ada.post("/games/griddles/api/trials/", json={}).status_code == 404
    with app.app_context():
        for _ in range(limits.TRIALS.times - 1):
            limits.spend({limits.TRIALS: ada.id})

    assert ada.post(START, json={"size": 7}).status_code == 429
    assert trial.finish().json["outcome"] == "solved"
