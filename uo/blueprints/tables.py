"""The API of any kind of table. A program needs no cookie for it, and so no CSRF token."""

from collections.abc import Callable, Sequence
from functools import partial, update_wrapper
from http import HTTPStatus
from typing import Any

from flask import Blueprint, current_app, request, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from uo.lib.refusal import Refusal
from uo.models import Table
from uo.tables import playing, seating, store, talking, views
from uo.tables.rules import Rules, one_of
from uo.tables.store import Caller
from uo.web import limits, quiet_polls, reading, throttle
from uo.web.sessions import needs_no_token, visitor

TABLE = "/api/tables/<table:table_id>/"

View = Callable[..., ResponseReturnValue]


def add_table_routes(blueprint: Blueprint, rules: Rules, posts: Sequence[View] = ()) -> None:
    """The blueprint must also have a view named `table_page`, which takes `table_id`.

    `posts` replaces the usual views under a table's address. Each is found at its own name.
    """
    add_route(blueprint, rules, "/api/tables/", create_table, "POST")
    add_route(blueprint, rules, TABLE, poll)
    for view in posts or (sit, options, start, act, back, leave, say, rematch):
        add_route(blueprint, rules, f"{TABLE}{view.__name__.replace('_', '-')}/", view, "POST")

    @blueprint.record
    def watch(state: BlueprintSetupState) -> None:
        quiet_polls.watch(state.app, f"{state.url_prefix or ''}/api/tables/", rules.kind)


def add_route(
    blueprint: Blueprint, rules: Rules, rule: str, view: View, method: str = "GET"
) -> None:
    """Add a view that takes the rules first. It must learn who is asking from `caller` alone."""
    with_rules = update_wrapper(partial(view, rules), view)
    blueprint.add_url_rule(rule, view_func=with_rules, methods=[method])
    needs_no_token(blueprint, view)


def caller() -> Caller:
    if token := request.headers.get("X-Seat"):
        return Caller(token)
    user = visitor()
    # Another site can make a browser post a form with its cookie, but never JSON.
    if user and not request.is_json:
        current_app.extensions["csrf"].protect()
    return Caller(user=user)


def fields() -> dict[str, Any]:
    return reading.json_object() if request.get_data() else {}


def shown(rules: Rules, table: Table, who: Caller) -> dict[str, Any]:
    """Settle what is due, and give the caller's view."""
    table = playing.settle(rules, table)
    return views.view_of(rules, table, store.seat_of(table, who)) | {"url": _link(table)}


def _link(table: Table) -> str:
    return url_for(".table_page", table_id=table.id)


def _whole_number(body: dict[str, Any], name: str) -> int:
    number = body.get(name)
    if type(number) is not int:
        raise Refusal(f"{name} must be a whole number.")
    return number


def _arrival(rules: Rules, seated: seating.Seated) -> ResponseReturnValue:
    table = playing.settle(rules, seated.table)
    return {"table": table.id, "token": seated.token, "url": _link(table)}


def create_table(rules: Rules) -> ResponseReturnValue:
    user, body = caller().user, fields()
    chosen, invite = rules.read_options(body), one_of(body, "invite", (True, False), False)
    limits.spend({limits.TABLES: throttle.address()})
    return _arrival(rules, seating.create(rules, chosen, user, invite=invite))


def poll(rules: Rules, table_id: str) -> ResponseReturnValue:
    query, who = reading.query_fields(whole=["after"]), caller()
    after = None if query.get("after") is None else _whole_number(query, "after")
    view = shown(rules, store.find(rules, table_id), who)
    unkept = {"Cache-Control": "no-store"}
    if view["version"] == after:
        return "", HTTPStatus.NO_CONTENT, unkept
    return view, unkept


def sit(rules: Rules, table_id: str) -> ResponseReturnValue:
    who, body = caller(), fields()
    number = None if body.get("seat") is None else _whole_number(body, "seat")
    limits.spend({limits.SEATS: throttle.address()})
    table, token = seating.sit(rules, table_id, who, number)
    return shown(rules, table, Caller(token)) | {"token": token}


def options(rules: Rules, table_id: str) -> ResponseReturnValue:
    who = caller()
    return shown(rules, seating.set_options(rules, table_id, who, fields()), who)


def start(rules: Rules, table_id: str) -> ResponseReturnValue:
    who = caller()
    return shown(rules, seating.start(rules, table_id, who), who)


def act(rules: Rules, table_id: str) -> ResponseReturnValue:
    who, body = caller(), fields()
    version, action = _whole_number(body, "version"), body.get("action")
    if not isinstance(action, str):
        raise Refusal("action must be text.")
    return shown(rules, playing.act(rules, table_id, who, version, action), who)


def back(rules: Rules, table_id: str) -> ResponseReturnValue:
    who = caller()
    return shown(rules, playing.come_back(rules, table_id, who), who)


def leave(rules: Rules, table_id: str) -> ResponseReturnValue:
    table, result = seating.leave(rules, table_id, caller())
    return shown(rules, table, Caller()) | {"result": result}


def say(rules: Rules, table_id: str) -> ResponseReturnValue:
    who, phrase = caller(), one_of(fields(), "phrase", list(rules.phrases), "")
    seat = store.own_seat(store.find(rules, table_id), who)
    limits.spend({limits.PHRASES: seat.token_hash})
    return shown(rules, talking.say(rules, table_id, who, phrase), who)


def rematch(rules: Rules, table_id: str) -> ResponseReturnValue:
    who = caller()
    limits.spend({limits.TABLES: throttle.address()})
    return _arrival(rules, seating.rematch(rules, table_id, who))
