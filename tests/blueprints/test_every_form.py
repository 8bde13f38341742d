"""Every form, sent twice, reloaded and refused. A new form must be listed."""

import re
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest

from tests.support.commands import run, success_of
from tests.support.contents import contents
from tests.support.forms import forms_in
from tests.support.outside import arrive
from tests.support.paths import ROOT
from tests.support.players import PASSWORD, Player
from tests.support.specials import HASHI, OTHER_HASHI
from tests.support.trials import play_trial
from uo import daily
from uo.accounts import identities, resets, slips
from uo.catalog import GAMES
from uo.lib import tokens
from uo.models import League, UnconfirmedEmail, User, db
from uo.puzzles.sources import source_of
from uo.staff import specials

NEW_PASSWORD = "battery staple"


class Use(NamedTuple):
    """Who opens which page, and what they type. `{names}` are filled in from `Site.names`."""

    who: str
    page: str
    typed: dict | None = None


FORMS = {
    "accounts.signup": Use("guest", "/accounts/signup/", {"username": "Di", "password": PASSWORD}),
    "accounts.login": Use("guest", "/accounts/login/", {"username": "Bo", "password": PASSWORD}),
    "accounts.reset": Use("guest", "/accounts/reset/{token}/", {"password": NEW_PASSWORD}),
    "accounts.first_staff": Use("guest", "{first_link}", {"username": "Di", "password": PASSWORD}),
    "accounts.slip": Use("guest", "/accounts/slip/{code}/", {"password": NEW_PASSWORD}),
    "accounts.logout": Use("member", "/accounts/"),
    "account.password": Use(
        "member", "/accounts/", {"password": PASSWORD, "new_password": NEW_PASSWORD}
    ),
    "account.delete": Use("member", "/accounts/", {"password": PASSWORD}),
    "account.hiding": Use("member", "/accounts/"),
    "devices.end": Use("member", "/accounts/sessions/"),
    "devices.end_others": Use("member", "/accounts/sessions/"),
    "accounts.forgotten.ask": Use("guest", "/accounts/forgotten/", {"address": "bo@example.org"}),
    "accounts.provider.choose_name": Use(
        "newcomer", "/accounts/provider/name/", {"username": "Di"}
    ),
    "email.change": Use(
        "member", "/accounts/email/", {"password": PASSWORD, "address": "bo@example.net"}
    ),
    "email.confirm": Use("member", "/accounts/email/confirm/{token}/"),
    "email.remove": Use("member", "/accounts/email/", {"password": PASSWORD}),
    "linking.link": Use("outsider", "/accounts/provider/", {"password": PASSWORD}),
    "linking.unlink": Use("member", "/accounts/provider/", {"password": PASSWORD}),
    "own.bring": Use("guest", "/play/", {"text": "hashi_3_3_2g3i1g2"}),
    "game.watch": Use("member", "/games/hashi/replay/1/"),
    "leagues.create": Use("member", "/leagues/", {"name": "Night owls"}),
    "leagues.join": Use("outsider", "/leagues/join/{invite}/"),
    "leagues.leave": Use("member", "/leagues/1/"),
    "leagues.rename": Use("staff", "/leagues/1/", {"name": "Night owls"}),
    "leagues.renew": Use("staff", "/leagues/1/"),
    "leagues.remove": Use("staff", "/leagues/1/"),
    "leagues.stay_out": Use("staff", "/leagues/1/"),
    "leagues.delete": Use("staff", "/leagues/1/"),
    "sets.create": Use("staff", "/leagues/1/sets/", {"title": "Week 2"}),
    "sets.move": Use("staff", "/leagues/1/sets/1/", {"due": "2027-01-04"}),
    "sets.delete": Use("staff", "/leagues/1/sets/1/"),
    "rounds.create": Use("staff", "/leagues/1/rounds/", {"puzzle-1": "hashi:7"}),
    "rounds.start": Use("member", "/leagues/1/rounds/1/"),
    "rounds.cancel": Use("staff", "/leagues/1/rounds/1/"),
    "admin.puzzles.open_ahead": Use("staff", "/admin/schedule/?day=2026-12-30"),
    "admin.puzzles.retire": Use("staff", "/admin/library/?game=griddles", {"picture": "{picture}"}),
    "admin.puzzles.reinstate": Use("staff", "/admin/library/?game=griddles"),
    "admin.specials.add": Use(
        "staff", "/admin/specials/add/", {"text": "hashi_3_1_1g1", "title": "Two isles"}
    ),
    "admin.specials.open_up": Use("staff", "/admin/specials/1/"),
    "admin.specials.retitle": Use("staff", "/admin/specials/1/", {"title": "Isles"}),
    "admin.specials.put_on": Use("staff", "/admin/specials/1/", {"day": "2026-12-30"}),
    "admin.specials.set_for": Use("staff", "/admin/specials/1/", {"due": "2026-12-30"}),
    "admin.specials.delete": Use("staff", "/admin/specials/1/"),
    "admin.specials.take_off": Use("staff", "/admin/specials/2/"),
    "admin.days.excuse": Use("staff", "/admin/days/", {"day": "2026-12-23", "game": ""}),
    "admin.days.take_back": Use("staff", "/admin/days/"),
    "admin.players.rename": Use("staff", "/admin/players/2/", {"name": "Bob"}),
    "admin.players.suspension": Use("staff", "/admin/players/2/"),
    "admin.players.role": Use("staff", "/admin/players/2/"),
    "admin.players.reset_link": Use("staff", "/admin/players/2/"),
    "admin.players.delete": Use("staff", "/admin/players/2/"),
    "admin.class_lists.confirm": Use("staff", "{draft}"),
    "admin.class_lists.renew_slips": Use("staff", "/admin/players/slips/"),
    "admin.leagues.take_over": Use("staff", "/leagues/2/"),
    "admin.class_lists.check": Use("staff", "/admin/players/add/", {"names": "Flo\nGus"}),
    "admin.solves.rule": Use("staff", "/admin/players/1/"),
    "admin.solves.rule_sealed": Use("staff", "/admin/players/1/"),
    "admin.site.choose_games": Use("staff", "/admin/site/games/", {"game-euchre": "on"}),
    "admin.brand.set_look": Use("staff", "/admin/site/look/", {"name": "Elm Club"}),
    "admin.brand.set_links": Use(
        "staff", "/admin/site/links/", {"label-1": "Help", "address-1": "/help/"}
    ),
    "admin.brand.set_pages": Use("staff", "/admin/site/pages/", {"about": "We meet on Fridays."}),
    "admin.invitations.issue": Use("staff", "/admin/invitations/", {"note": "Class 4"}),
    "admin.invitations.revoke": Use("staff", "/admin/invitations/"),
}


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def app(make_app, mail_server, provider):
    return make_app(**mail_server.settings | provider.settings)


def name_of(endpoint):
    owner, _, view = endpoint.partition(".")
    return f"game.{view}" if owner in GAMES else endpoint


class Site:
    """Ada is staff. She has a solve, an invitation, a retired picture, and a league with Bo."""

    def __init__(self, app, clock):
        self.app = app
        ada, bo, cy = (Player.sign_up(app, name) for name in ("Ada", "Bo", "Cy"))
        success_of(run(app, "user", "promote", "Ada"))
        Player.sign_in(app, "Bo")
        ada.solve()
        play_trial(ada)
        clock.shift(24 * 3600)
        ada.post("/leagues/", data={"name": "Elevenses"})
        ada.post("/leagues/1/rounds/", data={"puzzle-1": "hashi:7", "closes": "2026-12-28T09:00"})
        ada.post("/leagues/1/sets/", data={"puzzle-1": "hashi:7", "due": "2026-12-28"})
        ada.post("/admin/invitations/", data={"places": 1})
        ada.post("/admin/days/", data={"day": "2026-12-22"})
        ada.post("/admin/site/games/", data={f"game-{slug}": "on" for slug in GAMES})
        cy.post("/leagues/", data={"name": "Larks"})
        success_of(run(app, "user", "import", "-", stdin="Eve"))
        draft = ada.post("/admin/players/add/", data={"names": "Flo"}).location
        with app.app_context():
            [slip] = slips.unused()
            retired, picture, *_ = sorted(source_of(GAMES["griddles"]).browsable())
            token = resets.issue(db.session.get(User, cy.id))
            invite = db.session.get(League, 1).invite
            link = {"token_hash": tokens.hashed(token), "expires_at": daily.now() + timedelta(1)}
            db.session.add(UnconfirmedEmail(user_id=bo.id, address="bo@example.org", **link))
            identities.link(db.session.get(User, bo.id), "bo")
            db.session.commit()
            for text in (HASHI, OTHER_HASHI):
                specials.add(db.session.get(User, cy.id), text, "Three isles")
        ada.post("/admin/specials/2/day/", data={"day": "2026-12-31"})
        ada.post("/admin/library/retire/", data={"game": "griddles", "picture": retired})
        bo.post(f"/leagues/join/{invite}/")
        self.names = {"token": token, "invite": invite, "picture": picture}
        self.names |= {"code": slip.code, "draft": draft}
        players = {"staff": ada, "member": bo, "outsider": cy}
        self.clients = {who: player.client for who, player in players.items()}
        self.clients["guest"] = app.test_client()

    def client_of(self, who):
        if who == "newcomer":
            return arrive(self.app, "di")
        return self.clients[who]

    def form_on(self, page, name):
        routes = self.app.url_map.bind("")
        return next(
            form
            for form in forms_in(page)
            if name_of(routes.match(urlsplit(form.action).path, "POST")[0]) == name
        )

    def fill_in(self, name):
        who, page, typed = FORMS[name]
        if page == "{first_link}":
            success_of(run(self.app, "user", "promote", "Ada", "--undo"))
            self.names["first_link"] = success_of(
                run(self.app, "user", "first-link")
            ).stdout.strip()
        client = self.client_of(who)
        form = self.form_on(client.get(page.format(**self.names)), name)
        form.fields |= {field: text.format(**self.names) for field, text in (typed or {}).items()}
        return client, form


def test_every_form_is_listed_and_made_by_the_one_macro(app):
    posts = [rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]
    assert {name_of(rule.endpoint) for rule in posts if "/api/" not in rule.rule} == set(FORMS)
    posting = re.compile(r"""method=["']?post|hx-post""", re.IGNORECASE)
    templates = (ROOT / "uo").rglob("*.html")
    makers = [path.name for path in templates if posting.search(path.read_text(encoding="utf-8"))]
    assert makers == ["_macros.html"]


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.thorough(but=16)
def test_a_form_can_be_refused_sent_twice_and_reloaded(app, clock, name):
    site = Site(app, clock)
    client, form = site.fill_in(name)
    untouched = contents(app)

    # From a page that is out of date: it comes back as it was typed, and says why.
    back = client.get(form.send(client, csrf_token="stale").location)
    assert (back.status_code, back.text.count("nothing was changed")) == (400, 1)
    assert "CSRF" not in back.text
    again = site.form_on(back, name)
    for field, text in form.fields.items():
        if field not in ("csrf_token", "form_ticket"):
            assert again.fields[field] == ("" if "password" in field else text)
    assert again.notice or not FORMS[name].typed
    assert contents(app) == untouched

    cookie = client.get_cookie("session").value
    first = form.send(client)
    assert first.status_code in (302, 303)
    done, player = contents(app), client.get("/accounts/api/session/").json.get("user")
    assert done != untouched

    # Again after the first answer came, and then as if the browser had dropped that answer.
    for has_dropped_it in (False, True):
        if has_dropped_it:
            client.set_cookie("session", cookie)
        second = form.send(client)
        assert (second.status_code, second.location) == (first.status_code, first.location)
        assert client.get("/accounts/api/session/").json.get("user") == player
        assert contents(app) == done

    for _ in ("load", "reload"):
        page = client.get(first.location)
        assert (page.status_code, 'id="refusal"' in page.text) == (200, False)
    assert client.get(form.action, follow_redirects=True).status_code in (200, 404)
