"""Specials, added as staff add them."""

from tests.support.commands import run, success_of
from tests.support.players import Player
from uo.models import Special, db

HASHI = "hashi_3_3_1g3k2"
OTHER_HASHI = "hashi_3_3_2g3k1"


def new_staff(app, name="Sam"):
    staff = Player.sign_up(app, name)
    success_of(run(app, "user", "promote", name))
    return staff


def add_special(staff, text=HASHI, title="Three isles", author="Zoë", day=None):
    """Return the address of its staff page, and its name as the API would give it."""
    added = staff.post(
        "/admin/specials/add/", data={"text": text, "title": title, "author": author}
    )
    assert added.status_code == 302, added.text
    page = added.location
    if day:
        assert staff.post(f"{page}day/", data={"day": str(day)}).status_code == 302
    with staff.app.app_context():
        code = db.session.get(Special, int(page.split("/")[-2])).code
    return page, {"size": None, "difficulty": "special", "code": code, "engine": 1}
