"""A small site on which every page has something to show."""

import secrets
from random import Random
from typing import NamedTuple

from sqlalchemy import select

from uo import daily
from uo.accounts import stored_sessions, users
from uo.attempts import preferences, saves
from uo.attempts.reading import Which, read_save
from uo.declaration import Game
from uo.leagues import changes
from uo.lib.refusal import Refusal
from uo.models import MoveLog, Outcome, Result, Timing, User, db
from uo.ops.demo import euchre, players, races, results, rounds, sets, specials, trials
from uo.ops.demo.attempts import half_done
from uo.ops.demo.players import Player
from uo.ops.demo.results import Row, Season
from uo.play import referee
from uo.play.submissions import Submission
from uo.puzzles.sources import source_of
from uo.scoring import summaries

PLAYERS = 40
DAYS = 90
DAYS_WITH_LOGS = 7
"""A log needs its puzzle, and making every day's would take most of a minute."""

LEFT_TO_PLAY = 4
"""How many games the newcomer's account has yet to play today."""

LEAGUE_MATES = 7
TOO_QUICK_MILLISECONDS = 100
HALF_DONE_MILLISECONDS = 95_000


class Demo(NamedTuple):
    name: str
    password: str


def refuse_site_in_use() -> None:
    if db.session.scalar(select(User.id).limit(1)):
        raise Refusal(
            "This database already has players, and made-up ones must not join them. "
            "Set UO_DATA_DIR to a new folder, with UO_DATABASE_URL unset."
        )


def fill(number: int, days: int) -> Demo:
    """Fill a database that has no players, and return an account to look round with."""
    dice = Random("demo")
    season = Season(days, dice)
    own, *others, hasty = players.sign_up(number, days, dice)
    rows = _own_history(season, own)
    for player in others:
        joined = max(0, dice.randrange(-days, days))  # half were there from the start
        rows += season.history(player, season.days[joined:])
    results.store(rows)
    for game in season.dailies:
        _add_logs(season, game)
    demo = _open_account(own)
    summaries.rebuild()
    _start_league(season, [own, *others[:LEAGUE_MATES]])
    _leave_half_done(season, db.session.get_one(User, own.id))
    trials.play([own, *others], dice)
    races.play([own, *others], dice)
    euchre.play(own.id, season.days, dice)
    if with_logs := [game for game in season.dailies if game.engine.state_of]:
        _post_too_quickly(season, with_logs[0], hasty)
    return demo


def _own_history(season: Season, own: Player) -> list[Row]:
    left = {game.slug for game in list(season.dailies)[-LEFT_TO_PLAY:]}
    rows = season.history(own, season.days)
    return [row for row in rows if row["day"] < season.days[-1] or row["game"] not in left]


def _add_logs(season: Season, game: Game) -> None:
    if game.engine.state_of is None:
        return
    for scheduled in list(season.dailies[game].values())[-DAYS_WITH_LOGS:]:
        made = source_of(game, scheduled.name.slot).make(scheduled.name)
        timed = select(Result.id, Result.seconds).filter_by(
            daily_id=scheduled.id, timing=Timing.VERIFIED
        )
        for result_id, seconds in db.session.execute(timed).all():
            moves = results.move_log(game, made, seconds * 1000, season.dice)
            db.session.add(MoveLog(result_id=result_id, moves=moves))


def _open_account(own: Player) -> Demo:
    user, password = db.session.get_one(User, own.id), secrets.token_urlsafe(12)
    user.password_hash = users.hash_password(password)
    user.is_staff = True
    stored_sessions.begin(user, "Safari on iPhone")
    return Demo(user.name, password)


def _start_league(season: Season, members: list[Player]) -> None:
    owner, *mates = (db.session.get_one(User, member.id) for member in members)
    league = changes.create(owner, "The Breakfast Table")
    for mate in mates:
        changes.join(league, mate)
    league.open_week = daily.monday_of(season.days[0])  # so that it has past winners
    db.session.commit()
    rounds.play_two(league, owner, mates, season.dice)
    sets.set_one(league, mates, Random("sets"))
    specials.publish(owner, league)


def _leave_half_done(season: Season, user: User) -> None:
    """Begin one of the dailies that are left to play, as if on another device."""
    left = list(season.dailies)[-LEFT_TO_PLAY:]
    if game := next((each for each in left if each.engine.state_of), None):
        name = season.dailies[game][daily.today()].name
        save = half_done(
            game, source_of(game, name.slot).make(name), HALF_DONE_MILLISECONDS, season.dice
        )
        saves.begin(user, Which(game, name, daily.today()), read_save(save))
        preferences.change(user, {f"uo:{game.slug}:welcomed:isDone": True})


def _post_too_quickly(season: Season, game: Game, player: Player) -> None:
    """Give staff a held solve to look at."""
    name = season.dailies[game][daily.today()].name
    made = source_of(game, name.slot).make(name)
    moves = results.move_log(game, made, TOO_QUICK_MILLISECONDS, season.dice)
    post = Submission(
        name, Outcome.SOLVED, made.answer, seconds=0, hints=0, mistakes=0, moves=moves
    )
    referee.finish(db.session.get_one(User, player.id), game, post)
