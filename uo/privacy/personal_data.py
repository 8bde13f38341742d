"""All that the site holds about one player: handing it over, and erasing it."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import undefer

from uo import daily
from uo.accounts import stored_sessions
from uo.attempts import preferences
from uo.declaration import Game
from uo.games import days_off, registry
from uo.leagues import changes, roster
from uo.leagues.rounds import finding, standings
from uo.lib.refusal import Refusal
from uo.models import (
    Attempt,
    BestRun,
    EmailAddress,
    Identity,
    League,
    LeagueWin,
    MoveLog,
    Receipt,
    ResetLink,
    Result,
    SealedEntry,
    Seat,
    Slip,
    StaffAction,
    Table,
    TableResult,
    Trial,
    UnconfirmedEmail,
    User,
    db,
)
from uo.play import shown_puzzles
from uo.scoring import streaks, summaries
from uo.sealed import entries
from uo.staff import log
from uo.staff.players import refuse_if_last_staff
from uo.tables import results, seating

FORMAT = 1
ROWS_AT_A_TIME = 200

Entry = dict[str, Any]


def _results(user: User) -> Iterator[Entry]:
    columns = (column for column in Result.__table__.columns if column.name != "user_id")
    query = select(*columns, MoveLog.moves).outerjoin(MoveLog).where(Result.user_id == user.id)
    in_order = query.order_by(Result.id).execution_options(yield_per=ROWS_AT_A_TIME)
    return map(dict, db.session.execute(in_order).mappings())


def _sealed_puzzles(user: User) -> Iterator[Entry]:
    """A log gives the answer away, so it waits with the clues until the puzzle is over."""
    theirs = select(SealedEntry).filter_by(user_id=user.id).order_by(SealedEntry.id)
    for entry in db.session.scalars(
        theirs.options(undefer("*")).execution_options(yield_per=ROWS_AT_A_TIME)
    ):
        is_over = entry.puzzle.is_over
        yield {
            "id": entry.id,
            "game": entry.puzzle.game,
            "slot": entry.puzzle.slot,
            "started_at": entry.started_at,
            "outcome": entries.ending_of(entry),
            "seconds": entry.seconds,
            "timing": entry.timing,
            "puzzle": entries.opened(entry).puzzle if is_over else None,
            "moves": entry.moves if is_over else None,
        }


def _attempts(user: User) -> Iterator[Entry]:
    theirs = select(Attempt).filter_by(user_id=user.id).order_by(Attempt.opened_at)
    for attempt in db.session.scalars(theirs):
        yield {
            "game": attempt.game,
            "slot": attempt.slot,
            "engine": attempt.engine,
            "code": attempt.code,
            "day": attempt.day or None,
            "opened_at": attempt.opened_at,
            "saved_at": attempt.saved_at,
            "revision": attempt.revision,
            "save": json.loads(attempt.save),
        }


def _preferences(user: User) -> Iterator[Entry]:
    for name, is_on in preferences.of(user).items():
        yield {"name": name, "is_on": is_on}


def _trials(user: User) -> Iterator[Entry]:
    """Each has the id of its entry among the sealed puzzles."""
    theirs = select(Trial.id, Trial.week).filter_by(user_id=user.id).order_by(Trial.id)
    return map(dict, db.session.execute(theirs).mappings())


def _best_runs(user: User) -> Iterator[Entry]:
    where = (BestRun.game, BestRun.slot, BestRun.period)
    theirs = select(*where, BestRun.milliseconds, BestRun.trial_id).filter_by(user_id=user.id)
    return map(dict, db.session.execute(theirs.order_by(*where)).mappings())


def _table_results(user: User) -> Iterator[Entry]:
    theirs = select(TableResult).filter_by(user_id=user.id).order_by(TableResult.id)
    for result in db.session.scalars(theirs.execution_options(yield_per=ROWS_AT_A_TIME)):
        yield {"game": result.game, "rating": round(result.rating)} | results.as_json(result)


def _seats(user: User) -> Iterator[Entry]:
    """A table's log is left out, since it holds other people's cards."""
    theirs = select(Table.kind, Table.status, Seat.number.label("seat")).join(Table.seats)
    in_order = theirs.where(Seat.user_id == user.id).order_by(Table.expires_at)
    return map(dict, db.session.execute(in_order).mappings())


def _games(user: User) -> Iterator[Entry]:
    all_totals = summaries.totals_by_game(user)
    for game in registry.current().installed:  # those that are off too
        if isinstance(game, Game) and (totals := all_totals.get(game.slug)):
            yield {
                "game": game.slug,
                "solved": totals.solved,
                "streak": totals.streak_on(game, daily.today()),
                "best_streak": totals.best_streak,
                "rating": round(totals.rating) if totals.rated else None,
            }


def _streaks(user: User) -> Iterator[Entry]:
    for row in streaks.of(user.id):
        running = row.running(daily.today(), days_off.calendar().of_site())
        yield {"of": row.subject, "streak": running, "best": row.best, "days": row.total}


def _shown_puzzles(user: User) -> Iterator[Entry]:
    for slug, identity in sorted(shown_puzzles.of(user)):
        yield {"game": slug, "identity": identity}


def _leagues(user: User) -> Iterator[Entry]:
    for league in roster.leagues_of(user):
        won = select(LeagueWin.week).filter_by(league_id=league.id, user_id=user.id)
        yield {
            "name": league.name,
            "is_owner": roster.is_owner(user, league),
            "is_in_standings": roster.takes_part(user, league),
            "weeks_won": db.session.scalars(won.order_by(LeagueWin.week)).all(),
            "rounds": list(_rounds(league, user)),
        }


def _rounds(league: League, user: User) -> Iterator[Entry]:
    """Each go is named by its id among the player's sealed puzzles."""
    for round_ in finding.of_league(league):
        for line in standings.of_round(league, round_):
            if line.player.id == user.id and line.goes:
                yield {
                    "opens_at": round_.opens_at,
                    "closes_at": round_.closes_at,
                    "rank": line.rank,
                    "points": line.points,
                    "sealed_puzzles": [go.entry.id for go in line.goes.values()],
                }


def _staff_log(user: User) -> Iterator[Entry]:
    involves = (StaffAction.player_id == user.id) | (StaffAction.staff_id == user.id)
    for action in db.session.scalars(select(StaffAction).where(involves).order_by(StaffAction.id)):
        roles = {"by_you": action.staff_id == user.id, "about_you": action.player_id == user.id}
        yield {"at": action.at, "what": action.what} | roles


def _sessions(user: User) -> Iterator[Entry]:
    for stored in stored_sessions.of(user):
        yield {"device": stored.device, "began_at": stored.began_at, "used_on": stored.used_on}


def _email_addresses(user: User) -> Iterator[Entry]:
    for table in (EmailAddress, UnconfirmedEmail):
        for address in db.session.scalars(select(table.address).filter_by(user_id=user.id)):
            yield {"address": address, "is_confirmed": table is EmailAddress}


def _identities(user: User) -> Iterator[Entry]:
    theirs = select(Identity.issuer, Identity.subject).filter_by(user_id=user.id)
    return map(dict, db.session.execute(theirs.order_by(Identity.issuer)).mappings())


def _reset_links(user: User) -> Iterator[Entry]:
    if link := db.session.get(ResetLink, user.id):
        yield {"expires_at": link.expires_at}


def _slips(user: User) -> Iterator[Entry]:
    if slip := db.session.get(Slip, user.id):
        yield {"expires_at": slip.expires_at}


def _receipts(user: User) -> Iterator[Entry]:
    theirs = select(Receipt.expires_at).filter_by(user_id=user.id).order_by(Receipt.expires_at)
    return map(dict, db.session.execute(theirs).mappings())


_LISTS: dict[str, Callable[[User], Iterable[Entry]]] = {
    "streaks": _streaks,
    "games": _games,
    "leagues": _leagues,
    "results": _results,
    "sealed_puzzles": _sealed_puzzles,
    "attempts": _attempts,
    "preferences": _preferences,
    "trials": _trials,
    "best_runs": _best_runs,
    "table_results": _table_results,
    "seats": _seats,
    "sightings": _shown_puzzles,
    "staff_log": _staff_log,
    "sessions": _sessions,
    "email_addresses": _email_addresses,
    "identities": _identities,
    "reset_links": _reset_links,
    "slips": _slips,
    "receipts": _receipts,
}


def download(user: User) -> Iterator[str]:
    """Write one JSON object, an entry at a time, since years of move logs make a large file."""
    account = {
        "name": user.name,
        "joined_at": user.joined_at,
        "is_hidden": user.is_hidden,
        "is_staff": user.is_staff,
    }
    yield f'{{"format": {FORMAT},\n"account": {_as_json(account)}'
    for name, entries_of in _LISTS.items():
        yield f',\n"{name}": ['
        for place, entry in enumerate(entries_of(user)):
            yield f"{',' if place else ''}\n{_as_json(entry)}"
        yield "]"
    yield "}\n"


def _as_json(entry: Entry) -> str:
    return json.dumps(entry, default=lambda moment: moment.isoformat())


def set_hidden(user: User, is_hidden: bool) -> None:
    user.is_hidden = is_hidden
    summaries.refresh(user)
    db.session.commit()


def erase(user: User) -> None:
    """Delete a player. Every row about them goes too, by its foreign key."""
    refuse_if_last_staff(user)
    user.is_staff = False  # now, since leaving a league commits and so ends the guard's lock
    for league in roster.leagues_of(user):
        changes.leave(league, user)
    seating.leave_all(user)
    summaries.refresh(user, leaving=True)
    db.session.delete(user)
    db.session.commit()


def erase_as_staff(by: User | None, user: User) -> None:
    """The log does not say whose account it was, since nothing of a deleted one may stay."""
    if user.is_staff:
        raise Refusal(f"{user.name} is staff. Remove them from staff first.")
    erase(user)
    log.commit(by, "Deleted an account")
