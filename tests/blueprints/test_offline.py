"""What the server tells a browser that installs the site."""

import json
import re
import struct

import pytest
from jinja2 import ChoiceLoader, DictLoader

from uo.catalog import GAMES

UNDER_A_PATH = {"base_url": "http://localhost/puzzles/"}


@pytest.fixture
def database_kind():
    return "sqlite"


def offline_list_for(client, **request):
    script = client.get("/service-worker.js", **request).text
    return json.loads(re.match(r"self\.offlineList = (.*);", script)[1])


def test_a_deploy_of_templates_alone_makes_a_new_offline_copy(make_app):
    old, same, new = make_app(), make_app(), make_app()
    changed = DictLoader({"offline.html": "Back soon."})
    new.jinja_env.loader = ChoiceLoader([changed, new.jinja_env.loader])
    old, same, new = (offline_list_for(app.test_client()) for app in (old, same, new))
    assert old == same
    assert old["version"] == new["version"]
    assert old["templates"] != new["templates"]


def test_the_manifest_names_the_site_and_has_icons_of_the_sizes_it_says(make_app):
    guest = make_app(SITE_NAME="Tom & Jo’s").test_client()
    manifest = guest.get(re.search(r'"manifest" href="(.*?)"', guest.get("/").text)[1]).json

    assert (manifest["name"], manifest["start_url"]) == ("Tom & Jo’s", "/dailies/")
    pictures = [guest.get(icon["src"]).data for icon in manifest["icons"]]
    measured = ["{}x{}".format(*struct.unpack(">II", png[16:24])) for png in pictures]
    assert measured == [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]


def test_only_todays_part_of_a_library_is_kept(guest):
    offline_list = offline_list_for(guest)
    addresses = guest.get(offline_list["index"]).json + offline_list["puzzles"]

    libraries = [game for game in GAMES.values() if game.source == "pictures"]
    an_index_and_a_shard = 2
    assert sum("/library/" in each for each in addresses) == an_index_and_a_shard * len(libraries)


def test_everyone_gets_the_same_worker_and_a_guest_no_cookie(guest, ada):
    assert offline_list_for(guest) == offline_list_for(ada.client)
    assert guest.get_cookie("session") is None


def test_every_address_is_under_the_sites_root(guest):
    offline_list = offline_list_for(guest, **UNDER_A_PATH)
    manifest = guest.get("/manifest.webmanifest", **UNDER_A_PATH).json

    addresses = [
        *offline_list["pages"],
        *offline_list["lists"],
        *offline_list["puzzles"],
        offline_list["index"],
    ]
    addresses += [offline_list["apology"], manifest["scope"], manifest["start_url"]]
    assert [each for each in addresses if not each.startswith("/puzzles/")] == []


def test_a_players_pages_are_never_stored(ada):
    assert ada.get("/accounts/").headers["Cache-Control"] == "no-store"
