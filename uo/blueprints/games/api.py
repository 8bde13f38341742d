"""The JSON that a board asks for and sends."""

from typing import Any

from uo import daily
from uo.declaration import Game
from uo.models import Timing
from uo.play import carrying, referee
from uo.play.claims import read_claims
from uo.play.submissions import read_submission
from uo.puzzles import finished_codes, schedule, solved_pictures
from uo.scoring import definitions, leaderboards, streaks
from uo.scoring.summaries.standings import days_leaderboard
from uo.web import limits, metrics, throttle
from uo.web.reading import day_arg, json_body, slot_arg
from uo.web.sessions import player


def todays_dailies(game: Game) -> dict[str, Any]:
    """List today's puzzles, or with `?day=` an earlier day's. The date is today's either way."""
    today = daily.today()
    dailies = schedule.dailies_on(game, day_arg() or today)
    return {
        "date": today.isoformat(),
        "ends_in": daily.ends_in(today),
        "puzzles": [each.name.as_json() for each in dailies],
    }


def solve(game: Game) -> dict[str, Any]:
    user = player()
    submission = read_submission(game, json_body())
    throttle.result(user, game, submission.name)
    verdict = referee.finish(user, game, submission)
    result, totals = verdict.result, verdict.totals
    is_daily = result.daily_id is not None and result.is_solve
    if verdict.is_new and result.is_solve:
        metrics.count_solve(game.slug, is_daily=is_daily)
    is_void = definitions.is_void(result)
    position = (
        leaderboards.position_on(days_leaderboard(result.daily_id), user)
        if result.daily_id and not is_void
        else None
    )
    record, today = totals.slots.get(result.slot), daily.today()
    return {
        "ok": True,
        "first": verdict.is_new,
        "outcome": result.outcome,
        "seconds": result.seconds,
        "timing": result.timing,
        "replay": result.id if result.timing in (Timing.VERIFIED, Timing.HELD) else None,
        "daily": is_daily,
        "streak": totals.streak_on(game, today),
        "best_streak": totals.best_streak,
        "any_streak": streaks.of(user.id).running(today) if is_daily else None,
        "best": record.best if record else None,
        "new_best": definitions.is_new_best(game, result),
        "rank": position.entry.rank if position else None,
        "field": position.size if position else None,
        "void": is_void,
    }


def history(game: Game) -> dict[str, Any]:
    """Take some of what the player finished as a guest."""
    user = player()
    limits.spend({limits.CARRYING: user.id})
    claims, refusals = read_claims(game, json_body())
    for claim in claims:
        if claim.name and claim.state is not None:
            throttle.result(user, game, claim.name)
    receipt = carrying.carry(user, game, claims)
    return {"ok": True, "added": receipt.added, "refused": refusals + receipt.refusals}


def finished(game: Game) -> dict[str, Any]:
    user = player()
    return {"ok": True, "user": user.id, "codes": finished_codes.at(user, game, slot_arg(game))}


def pictures(game: Game) -> dict[str, Any]:
    user = player()
    return {"ok": True, "user": user.id, "solved": solved_pictures.at(user, game, slot_arg(game))}
