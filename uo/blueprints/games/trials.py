"""Time trials: their page and leaderboards, the board, one trial's result, and the API."""

from datetime import date
from typing import Any

from flask import Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from uo import daily
from uo.declaration import Game
from uo.lib.refusal import Unknown
from uo.puzzles.answers import read_object, read_slot
from uo.sealed import entries, puzzles
from uo.sealed.trials import leaderboards, playing, runs
from uo.sealed.trials.leaderboards import Leaderboard
from uo.web import throttle
from uo.web.game_info import undated_game_info
from uo.web.reading import json_body, page_arg, slot_arg
from uo.web.sessions import player, visitor
from uo.web.templating import page_or_partial


def trials(game: Game) -> Response:
    user, week = visitor(), _week(game)
    slot = slot_arg(game, leaderboards.usual_slot(game, user))
    playing.settle(game, user)
    series = runs.Series(user.id, game.slug, slot.key) if user else None
    return page_or_partial(
        "trials/index.html",
        "trials/_index.html",
        slot=slot,
        week=week,
        weeks=_weeks_beside(game, week) if week else None,
        this_week=_this_week(),
        page=Leaderboard(game.slug, slot.key, runs.period_of(week)).page(page_arg(), user),
        running=playing.uncounted(user, game) if user else None,
        run=runs.latest(series) if series else None,
        figures=leaderboards.figures(series) if series else None,
    )


def trial_board(game: Game) -> str:
    """Offer to start a trial, or carry on with the one that is running."""
    user = player()
    slot = slot_arg(game, leaderboards.usual_slot(game, user))
    playing.settle(game, user)
    running = playing.uncounted(user, game)
    if running:
        slot = game.slot(running.slot) or slot
    return render_template(
        "trials/board.html",
        game_info=undated_game_info(game),
        slot=slot,
        go=entries.for_board(running.entry) if running else None,
        limit=entries.time_limit(game, slot),
        run=runs.latest(runs.Series(user.id, game.slug, slot.key)),
    )


def trial_result(game: Game, trial_id: int) -> ResponseReturnValue:
    watcher = visitor()
    playing.settle(game, watcher)
    trial, solver = leaderboards.find(game, trial_id, watcher)
    if trial.entry.is_running:
        return redirect(url_for(".trial_board", slot=trial.slot))
    run = runs.ending_with(trial)
    week, ever = (
        Leaderboard(game.slug, trial.slot, period).position(solver)
        for period in (runs.period_of(trial.week), runs.ALL_TIME)
    )
    return render_template(
        "trials/result.html",
        trial=trial,
        solver=solver,
        run=run,
        unlinked=[each for each in run.trials if not leaderboards.may_see(watcher, each, solver)],
        week=week,
        ever=ever,
        **entries.for_review(trial.entry),
    )


def start_trial(game: Game) -> dict[str, Any]:
    user = player()
    slot = read_slot(read_object(json_body()))
    game.require_slot(slot)
    throttle.trial(user)
    trial = playing.start(user, game, slot, puzzles.make(game, slot))
    return {"ok": True, "trial": trial.id, **entries.for_board(trial.entry)}


def finish_trial(game: Game, trial_id: int) -> dict[str, Any]:
    trial = playing.own(player(), game, trial_id)
    playing.finish(trial, json_body())
    return entries.as_reply(trial.entry)


def give_up_trial(game: Game, trial_id: int) -> dict[str, Any]:
    trial = playing.own(player(), game, trial_id)
    playing.give_up(trial)
    return entries.as_reply(trial.entry)


def _this_week() -> date:
    return daily.monday_of(daily.today())


def _week(game: Game) -> date | None:
    """Read the Monday of the week that is asked for, or None for all time."""
    text = request.args.get("week")
    if text == runs.ALL_TIME:
        return None
    week = daily.monday_of(daily.read_day(text)) if text else _this_week()
    if text and not _has_week(game, week):
        raise Unknown(f"{game.title} has no time trials in that week.")
    return week


def _has_week(game: Game, week: date) -> bool:
    return game.since is not None and daily.monday_of(game.since) <= week <= _this_week()


def _weeks_beside(game: Game, week: date) -> list[date | None]:
    beside = (week + days * daily.ONE_DAY for days in (-7, 7))
    return [each if _has_week(game, each) else None for each in beside]
