"""Every route, as every kind of visitor and with every kind of junk. A new route must be listed."""

import json
import random
import re
from urllib.parse import quote

import pytest
from flask import request
from sqlalchemy import delete

from tests.support.commands import run, success_of
from tests.support.players import PASSWORD, Player, solve_of, todays_name, token_in
from tests.support.races import Racer
from tests.support.specials import add_special
from tests.support.tables import Sitter
from tests.support.tokenless import needs_no_token
from tests.support.trials import play_trial
from uo.accounts import resets, slips
from uo.catalog import GAMES, TABLE_GAMES
from uo.models import League, User, db
from uo.staff import first_account
from uo.web import assets, sessions

SIGN_IN = "sent to sign in"

# What a guest, a player and staff get, with an empty form. The league and the solve are another's.
PUBLIC = (200, 200, 200)


def anyone(status):
    return (status, status, status)


def players(status):
    return (SIGN_IN, status, status)


def staff_only(status):
    return (SIGN_IN, 403, status)


ANSWERS = {
    "GET static": PUBLIC,
    "GET hub.index": PUBLIC,
    "GET hub.credits": PUBLIC,
    "GET hub.about": anyone(404),
    "GET hub.privacy": anyone(404),
    "GET hub.help_page": PUBLIC,
    "GET hub.unfinished": PUBLIC,
    "GET health.healthz": PUBLIC,
    "GET health.scrape": anyone(404),
    "GET embed.board": anyone(404),
    "GET embed.resize": anyone(404),
    "GET offline.apology": PUBLIC,
    "GET offline.manifest": PUBLIC,
    "GET offline.worker": PUBLIC,
    "GET dailies.index": PUBLIC,
    "GET dailies.printout": PUBLIC,
    "GET worksheets.index": PUBLIC,
    "GET worksheets.sheet": anyone(400),
    "GET own.index": PUBLIC,
    "POST own.bring": anyone(400),
    "POST own.puzz_link": anyone(400),
    "GET make.index": PUBLIC,
    "POST make.verdict": anyone(400),
    "POST make.picture": anyone(400),
    "GET dailies.log": players(200),
    "GET game.play": PUBLIC,
    "GET game.boards": PUBLIC,
    "POST game.settle": PUBLIC,
    "GET game.stats": PUBLIC,
    "GET game.archive_page": PUBLIC,
    "GET game.archive_days": PUBLIC,
    "GET game.todays_dailies": PUBLIC,
    "GET game.draw": anyone(404),
    "GET game.puzzle": anyone(400),
    "GET game.special": anyone(400),
    "POST game.solve": players(400),
    "GET game.attempt": players(400),
    "PUT game.save_attempt": players(400),
    "GET progress.open_attempts": players(200),
    "GET progress.all_preferences": players(200),
    "POST progress.change_preferences": players(400),
    "POST game.history": players(400),
    "GET game.finished": players(404),
    "GET game.pictures": players(404),
    "GET game.replay": (403, 403, 200),
    "POST game.watch": players(303),
    "GET game.trials": PUBLIC,
    "GET game.trial_board": players(200),
    "GET game.trial_result": PUBLIC,
    "POST game.start_trial": players(400),
    "POST game.finish_trial": players(404),
    "POST game.give_up_trial": players(404),
    "GET game.table_page": PUBLIC,
    "POST game.create_table": PUBLIC,
    "GET game.poll": PUBLIC,
    **{
        f"POST game.{view}": anyone(403)
        for view in ("options", "start", "back", "leave", "rematch", "hint")
    },
    "GET game.review": anyone(403),
    "POST game.act": anyone(400),
    "POST game.say": anyone(400),
    "POST game.sit": anyone(409),
    **{f"GET race.{view}": PUBLIC for view in ("races", "table_page", "poll")},
    "GET race.race_answer": anyone(409),
    "GET race.race_replay": anyone(409),
    "POST race.create_table": anyone(409),
    "POST race.progress": anyone(400),
    **{
        f"POST race.{view}": anyone(403)
        for view in ("options", "start", "leave", "rematch", "finish", "give_up", "last_call")
    },
    "POST race.sit": PUBLIC,
    "GET accounts.signup": PUBLIC,
    "POST accounts.signup": anyone(400),
    "GET accounts.login": PUBLIC,
    "POST accounts.login": anyone(400),
    "GET accounts.reset": PUBLIC,
    "POST accounts.reset": anyone(400),
    "GET accounts.first_staff": anyone(404),
    "POST accounts.first_staff": anyone(404),
    "GET accounts.slip_code": PUBLIC,
    "GET accounts.slip": PUBLIC,
    "POST accounts.slip": anyone(400),
    "GET accounts.session": players(200),
    "GET account.index": PUBLIC,
    "GET account.deleted": (200, 302, 302),
    "GET account.data": players(200),
    "POST account.password": players(400),
    "POST account.delete": players(400),
    "POST account.hiding": players(302),
    "GET devices.index": players(200),
    "POST devices.end": players(400),
    "POST devices.end_others": players(302),
    "GET email.index": players(200),
    "POST email.change": players(400),
    "GET email.confirm": players(404),
    "POST email.confirm": players(404),
    "POST email.remove": players(400),
    "GET accounts.forgotten.ask": PUBLIC,
    "POST accounts.forgotten.ask": anyone(400),
    "GET accounts.provider.sign_in": anyone(302),
    "GET accounts.provider.confirm": players(302),
    **{f"GET accounts.provider.{view}": anyone(403) for view in ("leave", "callback")},
    "GET accounts.provider.choose_name": (403, 302, 302),
    "POST accounts.provider.choose_name": (403, 302, 302),
    "GET linking.index": players(200),
    "POST linking.link": players(400),
    "POST linking.unlink": players(400),
    "GET leaderboards.index": PUBLIC,
    "GET leagues.index": PUBLIC,
    "POST leagues.create": players(400),
    "GET leagues.places": players(200),
    "GET leagues.show": (SIGN_IN, 404, 200),
    "GET leagues.week_csv": (SIGN_IN, 404, 200),
    "POST leagues.stay_out": players(404),
    "POST leagues.leave": players(404),
    "POST leagues.rename": players(404),
    "POST leagues.renew": players(404),
    "POST leagues.remove": players(404),
    "POST leagues.delete": players(404),
    "GET leagues.join": PUBLIC,
    "POST leagues.join": players(302),
    # Both have joined the league by now.
    "GET sets.index": players(200),
    "POST sets.create": players(403),
    "GET sets.show": players(200),
    "GET sets.results_csv": staff_only(200),
    "POST sets.move": players(403),
    "POST sets.delete": players(403),
    "GET rounds.index": players(200),
    "POST rounds.create": players(403),
    "GET rounds.show": players(200),
    "POST rounds.cancel": players(403),
    "POST rounds.start": players(303),
    "GET rounds.board": players(200),
    "POST rounds.finish": players(400),
    "POST rounds.give_up": players(200),
    "GET rounds.answer": players(403),
    "GET rounds.replay": players(404),
    "GET admin.index": staff_only(200),
    "GET admin.actions": staff_only(200),
    "GET admin.puzzles.schedule": staff_only(200),
    "POST admin.puzzles.open_ahead": staff_only(404),
    "GET admin.specials.index": staff_only(200),
    "GET admin.specials.new": staff_only(200),
    "POST admin.specials.add": staff_only(400),
    "GET admin.specials.show": staff_only(200),
    "POST admin.specials.open_up": staff_only(302),
    "POST admin.specials.retitle": staff_only(400),
    "POST admin.specials.put_on": staff_only(400),
    "POST admin.specials.take_off": staff_only(409),
    "POST admin.specials.set_for": staff_only(400),
    "POST admin.specials.delete": staff_only(302),
    "GET admin.puzzles.library": staff_only(200),
    "POST admin.puzzles.retire": staff_only(404),
    "POST admin.puzzles.reinstate": staff_only(400),
    "GET admin.days.index": staff_only(200),
    "POST admin.days.excuse": staff_only(400),
    "POST admin.days.take_back": staff_only(400),
    "GET admin.players.index": staff_only(200),
    "GET admin.players.show": staff_only(200),
    "POST admin.players.rename": staff_only(400),
    "POST admin.players.suspension": staff_only(400),
    "POST admin.players.role": staff_only(400),
    "POST admin.players.reset_link": staff_only(200),
    "GET admin.solves.held": staff_only(200),
    "POST admin.solves.rule": staff_only(302),
    "GET admin.solves.sealed_replay": staff_only(200),
    "POST admin.solves.rule_sealed": staff_only(302),
    "GET admin.site.index": staff_only(200),
    "GET admin.site.games": staff_only(200),
    "POST admin.site.choose_games": staff_only(400),
    **{f"GET admin.brand.{view}": staff_only(200) for view in ("look", "links", "pages")},
    **{f"POST admin.brand.set_{view}": staff_only(302) for view in ("look", "links", "pages")},
    "GET admin.invitations.index": staff_only(200),
    "POST admin.invitations.issue": staff_only(400),
    "POST admin.invitations.revoke": staff_only(400),
    "GET admin.class_lists.index": staff_only(200),
    "POST admin.class_lists.check": staff_only(400),
    "POST admin.class_lists.confirm": staff_only(400),
    "GET admin.class_lists.slips_page": staff_only(200),
    "POST admin.class_lists.renew_slips": staff_only(302),
    "GET admin.leagues.index": staff_only(200),
    "POST admin.leagues.take_over": staff_only(302),
    "POST admin.players.delete": staff_only(302),
    # Last, since it ends the sessions.
    "POST accounts.logout": anyone(302),
}

JUNK_TEXT = [
    *("", " ", "-1", "0", "1.5", "1e9", "9" * 30, "9" * 5000, "٣", "²", "null", "%", "_", "\\"),
    *("\0", "a\0b", "\r\nSet-Cookie: a=b", "'; DROP TABLE users; --", "{{ 7 * 7 }}", "../..", "🧩"),
    *("<marquee>", '"><marquee>', "0001-01-01", "9999-12-31", "2026-02-30", "0000-00", "9999-12"),
]
JUNK_JSON = [*JUNK_TEXT, None, True, -1, 1.5, 1e308, 10**30, "\ud800", [], [[]], [None], {"": 1}]

# Every field that any route reads, with values that take a request past the first check.
FIELDS = {
    "about": ["We meet on Fridays."],
    "accent": ["#1f6f8b"],
    "address": ["ada@example.org"],
    "address-1": ["/help/"],
    "board": ["times", "streaks", "ratings"],
    "closes": ["2026-12-28T09:00"],
    "code": ["9UK4TM"],
    "columns": ["A"],
    "count": ["2"],
    "day": ["2026-12-24"],
    "draft": ["abc"],
    "due": ["2026-12-28"],
    "first": ["1"],
    "game": ["hashi", "griddles", "chess"],
    "group": ["all"],
    "headline": ["Think first"],
    "invitation": ["abc"],
    "kind": ["hashi:7"],
    "league": ["7B"],
    "league_id": ["1"],
    "label-1": ["Help"],
    "list": ["player"],
    "member": ["2"],
    "month": ["2026-12"],
    "name": ["Elevenses"],
    "names": ["Di\nEd"],
    "new_password": ["battery staple"],
    "next": ["/"],
    "note": ["For Cy"],
    "opened": ["hashi"],
    "opens": ["2026-12-26T09:00"],
    "owner": ["Ada"],
    "p": ["hashi:7:1:9UK4TM"],
    "page": ["1"],
    "password": ["short"],
    "picture": ["cat"],
    "places": ["1"],
    "puzzle-1": ["hashi:7"],
    "q": ["a"],
    "session": ["abc"],
    "slot": ["10", "medium"],
    "state": ["abc"],
    "title": ["Week 1"],
    "username": ["Ada"],
    "week": ["all", "2026-12-14"],
}


def is_of_a_race(rule):
    return rule.endpoint.partition(".")[0] in GAMES and re.search("/(races|tables)/", rule.rule)


class Site:
    """Ada, who is staff too, has solved today's Hashi and started a league."""

    def __init__(self, app):
        self.app = app
        self.owner, self.other, self.staff = (Player.sign_up(app, n) for n in ("Ada", "Bo", "Sam"))
        for name in ("Ada", "Sam"):
            success_of(run(app, "user", "promote", name))
        self.owner.solve()
        play_trial(self.owner)
        self.owner.post("/leagues/", data={"name": "Elevenses"})
        self.owner.post(
            "/leagues/1/rounds/", data={"puzzle-1": "hashi:7", "closes": "2026-12-28T09:00"}
        )
        self.owner.post("/leagues/1/sets/", data={"puzzle-1": "hashi:7", "due": "2026-12-28"})
        add_special(self.staff)
        self.subject = Player.sign_up(app, "Cy")
        success_of(run(app, "user", "import", "-", stdin="Eve"))
        with app.app_context():
            [slip] = slips.unused()
            token = resets.issue(db.session.get(User, self.subject.id))
            staff_token = first_account.new_token()
            invite = db.session.get(League, 1).invite
            db.session.commit()
        self.race = Racer.host(self.owner.client).table
        self.arguments = {
            **dict.fromkeys(("league_id", "result_id", "invitation_id", "round_id", "number"), 1),
            **dict.fromkeys(("trial_id", "set_id", "entry_id", "special_id"), 1),
            "user_id": self.subject.id,
            "table_id": Sitter.create(self.owner.client).table,
            "ruling": "strike",
            "slug": "hashi",
            "token": token,
            "staff_token": staff_token,
            "invite": invite,
            "code": slip.code,
            "prefix": assets.version(),
            "name": "css/base.css",
        }

    def routes(self):
        """Map each route's name to its rule. A view that games share is tried on the first."""
        found = {}
        for rule in self.app.url_map.iter_rules():
            owner, _, view = rule.endpoint.partition(".")
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                name = f"game.{view}" if owner in GAMES | TABLE_GAMES else rule.endpoint
                name = f"race.{view}" if is_of_a_race(rule) else name
                found.setdefault(f"{method} {name}", rule)
        return found

    def path(self, rule, spoil=lambda value: value):
        arguments = self.arguments | ({"table_id": self.race} if is_of_a_race(rule) else {})

        def fill(match):
            return quote(str(spoil(arguments[match[1]])))

        return re.sub(r"<(?:[^>]*:)?(\w+)>", fill, rule.rule)

    def visitor(self, player=None):
        """Return a function that sends a request, each time from the session as it is now."""
        client = player.client if player else self.app.test_client()
        token = token_in(client.get("/accounts/login/"))
        cookie = client.get_cookie("session").value

        def send(method, path, headers=(), with_token=True, **request):
            client.set_cookie("session", cookie)
            headers = dict(headers) | ({"X-CSRFToken": token} if with_token else {})
            return client.open(path, method=method, headers=headers, buffered=True, **request)

        return send


@pytest.fixture
def app(make_app, mail_server, provider):
    return make_app(**mail_server.settings | provider.settings)


@pytest.fixture
def walked(app):
    return Site(app)


def answer_in(reply):
    to_sign_in = reply.status_code == 401 or "/accounts/login/" in (reply.location or "")
    return SIGN_IN if to_sign_in else reply.status_code


def test_each_route_answers_each_visitor_as_listed(app, walked):
    routes = walked.routes()
    assert set(routes) == set(ANSWERS)
    suspended = Player.sign_up(app, "Di")
    guest, player, staff, barred = map(
        walked.visitor, (None, walked.other, walked.staff, suspended)
    )
    walked.staff.post(f"/admin/players/{suspended.id}/suspension/", data={"on": "1"})

    found = {}
    for name in ANSWERS:
        method, path = name.split()[0], walked.path(routes[name])
        if method != "GET" and not needs_no_token(routes[name]):
            assert "CSRF" in staff(method, path, with_token=False).text, name
        found[name] = tuple(answer_in(send(method, path)) for send in (guest, player, staff))
        assert answer_in(barred(method, path)) == found[name][0], name
    assert found == ANSWERS


@pytest.mark.thorough
def test_an_account_deleted_during_its_own_request_is_no_fault(app):
    @app.before_request
    def delete_once_recognised():
        if "X-Vanish" in request.headers:
            with db.engine.begin() as another_device:
                another_device.execute(delete(User).filter_by(id=sessions.player().id))

    walked = Site(app)
    form = {field: values[0] for field, values in FIELDS.items()} | {"password": PASSWORD}
    form |= {"hidden": "on", "on": "1"}
    statuses = {}
    for number, (name, rule) in enumerate(walked.routes().items()):
        player = Player.sign_up(app, f"Leaver {number}")
        success_of(run(app, "user", "promote", player.name))
        send = walked.visitor(player)
        reply = send(name.split()[0], walked.path(rule), {"X-Vanish": "1"}, data=form)
        statuses[name] = reply.status_code

    assert {name: status for name, status in statuses.items() if status >= 500} == {}
    assert statuses["POST leagues.join"] == statuses["POST account.hiding"] == 409


def test_junk_at_every_route_is_no_fault_and_stays_text(walked):
    draws = random.Random(6)
    send, routes = walked.visitor(walked.owner), walked.routes()

    def now_and_then_junk(value):
        return draws.choice(JUNK_TEXT) if draws.random() < 0.3 else value

    # Leaving the league, deleting it or signing out would shut out the routes that follow.
    last = ("leave", "leagues.delete", "players.delete")
    for name in sorted(routes, key=lambda name: (name.endswith("logout"), name.endswith(last))):
        method = name.split()[0]
        for _ in range(12):
            chosen = draws.sample(sorted(FIELDS), k=len(FIELDS) * 2 // 3)
            fields = {field: now_and_then_junk(draws.choice(FIELDS[field])) for field in chosen}
            path = walked.path(routes[name], now_and_then_junk)
            swap = {"HX-Request": "true", "HX-Current-URL": draws.choice(["//[", "/dailies/"])}
            headers, form = draws.choice([{}, swap]), fields if method == "POST" else None

            reply = send(method, path, headers, query_string=fields, data=form)

            assert reply.status_code < 500, (path, fields)
            assert reply.is_json or b"<marquee>" not in reply.data, (path, fields)


def test_junk_in_a_posted_result_is_no_fault_in_any_game(app, ada):
    draws = random.Random(7)
    usual = solve_of(app, "hashi", todays_name(ada.client), outcome="solved", hints=0, mistakes=0)
    for slug, game in GAMES.items():
        dealt = {**game.engine.slots[0]._asdict(), "code": "A" * game.code_length}
        sound = usual | (todays_name(ada.client, slug) if game.has_daily else dealt)
        for field in sound:
            for junk in draws.sample(JUNK_JSON, 3):
                spoiled = json.dumps(sound | {field: draws.choice([junk, [junk]])})
                body = spoiled[: draws.randrange(99)] if draws.random() < 0.1 else spoiled
                reply = ada.post(f"/games/{slug}/api/solve/", data=body)
                assert reply.status_code < 500
                assert reply.json["ok"] or reply.json["error"]
