"""Euchre's pages, and what it adds to the API of every table."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from uo.blueprints.tables import TABLE, add_route, add_table_routes, caller
from uo.lib.refusal import Conflict
from uo.tables import playing, store
from uo.tables.euchre.rules import EUCHRE, OWN_FIGURES, RATING_EXPLAINED, EuchreRules
from uo.tables.stats import panel
from uo.web import limits
from uo.web.sessions import visitor


def add_routes(blueprint: Blueprint) -> None:
    blueprint.add_url_rule("/", view_func=play)
    blueprint.add_url_rule("/tables/<table:table_id>/", view_func=table_page)
    blueprint.add_url_rule("/stats/", view_func=stats)
    add_table_routes(blueprint, EUCHRE)
    add_route(blueprint, EUCHRE, f"{TABLE}hint/", hint, "POST")
    add_route(blueprint, EUCHRE, f"{TABLE}hands/<row:number>/", review)


def play() -> str:
    user = visitor()
    open_table = store.latest_unfinished(EUCHRE, user) if user else None
    return render_template("games/euchre/play.html", table=None, open_table=open_table)


def table_page(table_id: str) -> str:
    return render_template("games/euchre/play.html", table=store.find(EUCHRE, table_id).id)


def stats() -> str:
    shown = panel(EUCHRE.kind, visitor(), OWN_FIGURES)
    return render_template("games/euchre/stats.html", explanation=RATING_EXPLAINED, **shown)


def hint(rules: EuchreRules, table_id: str) -> ResponseReturnValue:
    who, table = caller(), store.find(rules, table_id)
    seat = store.own_seat(table, who)
    playing.require_playing(table)
    if len(table.seats) > 1:
        raise Conflict("Hints are for games against bots alone.")
    limits.spend({limits.ADVICE: seat.token_hash})
    advised = rules.match(table).hint(seat.number)
    if not seat.is_hinted:
        playing.note_hint(rules, table_id, who)
    return advised._asdict()


def review(rules: EuchreRules, table_id: str, number: int) -> ResponseReturnValue:
    table = store.find(rules, table_id)
    seat = store.own_seat(table, caller())
    limits.spend({limits.ADVICE: seat.token_hash})
    return rules.match(table).review(number, seat.number)
