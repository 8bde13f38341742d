"""Races: setting one up, its page, its answer and replays, and what it adds to a table's API."""

from typing import Any

from flask import Blueprint, render_template, url_for

from uo.blueprints import tables
from uo.blueprints.tables import caller, fields, shown
from uo.declaration import Game
from uo.races import racing
from uo.races.rules import RaceRules, race_at, slot_of
from uo.sealed import entries, puzzles
from uo.tables import playing, seating, store
from uo.web import limits, throttle
from uo.web.game_info import undated_game_info
from uo.web.reading import slot_arg
from uo.web.sessions import visitor

_RACE = "/races/<table:table_id>/"


def add_routes(blueprint: Blueprint, game: Game) -> None:
    rules = RaceRules(game)
    common = (tables.sit, tables.options, tables.leave, tables.rematch)
    own = (start, progress, finish, give_up, last_call)
    tables.add_table_routes(blueprint, rules, common + own)
    tables.add_route(blueprint, rules, "/races/", races)
    tables.add_route(blueprint, rules, _RACE, table_page)
    tables.add_route(blueprint, rules, f"{_RACE}answer/", race_answer)
    tables.add_route(blueprint, rules, f"{_RACE}<row:number>/", race_replay)


def races(rules: RaceRules) -> str:
    user = visitor()
    return render_template(
        "races/index.html",
        slot=slot_arg(rules.game, rules.game.lineup[0]),
        seats=rules.seats,
        latest=racing.latest(rules, user) if user else [],
    )


def table_page(rules: RaceRules, table_id: str) -> str:
    """The page is the same for everyone. Its script asks for the view of the seat that it holds."""
    return render_template(
        "races/race.html",
        game_info=undated_game_info(rules.game),
        slot=slot_of(store.find(rules, table_id)),
        table=table_id,
        api=url_for(".poll", table_id=table_id),
    )


def race_answer(rules: RaceRules, table_id: str) -> str:
    puzzle = race_at(playing.settle(rules, store.find(rules, table_id))).puzzle
    answer = puzzles.for_answer(rules.game, puzzles.opened(puzzle))
    return render_template("races/review.html", table=table_id, puzzle=puzzle, shown=answer)


def race_replay(rules: RaceRules, table_id: str, number: int) -> str:
    table = playing.settle(rules, store.find(rules, table_id))
    review = entries.for_review(racing.racer_at(table, number).entry)
    return render_template(
        "races/review.html", table=table_id, seat=table.seat_at(number), **review
    )


def start(rules: RaceRules, table_id: str) -> dict[str, Any]:
    who, table = caller(), store.find(rules, table_id)
    seating.require_may_start(rules, table, who)
    slot = slot_of(table)
    limits.spend({limits.RACES: throttle.address()})
    made = puzzles.make(rules.game, slot)
    return shown(rules, racing.start(rules, table_id, who, slot, made), who)


def progress(rules: RaceRules, table_id: str) -> dict[str, Any]:
    racing.note_progress(rules, table_id, caller(), fields().get("filled"))
    return {"ok": True}


def finish(rules: RaceRules, table_id: str) -> dict[str, Any]:
    return entries.as_reply(racing.finish(rules, table_id, caller(), fields()))


def give_up(rules: RaceRules, table_id: str) -> dict[str, Any]:
    return entries.as_reply(racing.give_up(rules, table_id, caller()))


def last_call(rules: RaceRules, table_id: str) -> dict[str, Any]:
    who = caller()
    return shown(rules, racing.last_call(rules, table_id, who), who)
