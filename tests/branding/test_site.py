"""The brand, from the staff's forms to what a guest gets."""

import json
import re
import subprocess
import sys
from html import unescape

import pytest
from click.testing import CliRunner
from PIL import Image
from sqlalchemy import event

from tests.support.commands import failure_of, success_of
from tests.support.forms import form_in
from tests.support.paths import ROOT
from tests.support.pictures import file_of, opened, photo, ring
from uo import branding, site_settings
from uo.branding import previews
from uo.cli import main
from uo.games import registry
from uo.models import db

NAME = 'Elm <b>& "Oak"'
on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"])


def found(pattern, text):
    return unescape(re.search(pattern, text)[1])


def tag(name, text):
    return found(f'property="og:{name}" content="([^"]*)"', text)


def offline_list(client):
    return json.loads(re.search("= (.*);", client.get("/service-worker.js").text)[1])


def test_a_look_reaches_another_worker_and_can_be_undone(make_app, save, staff, monkeypatch):
    other = make_app(SITE_NAME="From the host")
    guest = other.test_client()
    monkeypatch.setattr(site_settings, "KEPT_SECONDS", 0)
    before = guest.get("/").text
    assert "<title>From the host</title>" in before
    assert "/brand.css" not in before

    save("look", name=NAME, headline="Think <i>first", accent="#003399", logo=ring())

    page = guest.get("/").text
    assert found("<title>(.*)</title>", page) == tag("site_name", page) == NAME
    assert found("<h1>(.*)</h1>", page) == "Think <i>first"
    assert not re.search("<[bi]>", page)
    sheet, logo = found(r'href="([^"]*brand\.css)"', page), found('"logo" src="([^"]*)"', page)
    assert "--game:light-dark(#003399," in guest.get(sheet).text
    assert "immutable" in guest.get(logo).headers["Cache-Control"]
    assert opened(guest.get(logo).data).getpixel((60, 60))[3] == 0
    assert {sheet, logo, found('"icon" href="([^"]*)"', page)} == set(offline_list(guest)["brand"])
    manifest = guest.get("/manifest.webmanifest").json
    assert manifest["name"] == NAME
    for icon in manifest["icons"]:
        assert "/brand/" in icon["src"]
        assert "{}x{}".format(*opened(guest.get(icon["src"]).data).size) == icon["sizes"]
    assert logo in found('"printout-site">(.*)</p>', guest.get("/games/hashi/").text)
    assert "Set the colour to “#003399”. Set the logo" in staff.client.get("/admin/log/").text

    assert "Nothing has changed" in save("look").text
    save("look", name="", headline=" ", usual_accent="on", no_logo="on")
    assert guest.get("/").text == before
    assert guest.get(logo).status_code == 404


@on_sqlite
def test_a_worker_that_has_not_heard_of_a_logo_still_serves_it(make_app, save):
    behind = make_app().test_client()
    behind.get("/")
    logo = found('"logo" src="([^"]*)"', save("look", logo=ring()).text)
    assert "immutable" in behind.get(logo).headers["Cache-Control"]


@on_sqlite
def test_a_guest_costs_no_query_and_gets_no_cookie(app, save, guest):
    save("look", name="Elm", accent="#003399", logo=ring())
    save("pages", about="Hello")
    paths = ["/", "/about/", *offline_list(guest)["brand"]]
    guest.get("/")
    statements = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    replies = [guest.get(path) for path in paths]
    assert {(each.status_code, each.headers.get("Set-Cookie")) for each in replies} == {(200, None)}
    assert statements == []


@on_sqlite
def test_a_phones_photo_is_taken_and_its_metadata_is_not(app, save):
    assert "Set the logo" in save("look", logo=photo()).text
    with app.app_context():
        logo = branding.current().logo
    assert logo.shape[0] < logo.shape[1]
    assert not any(b"secret" in file for file in logo.files.values())


@on_sqlite
def test_a_refused_logo_changes_nothing_and_leaves_the_form_filled_in(save, guest, staff):
    for logo, cause in (
        (b"<svg/>", "an SVG"),
        (file_of(Image.new("RGBA", (9, 9))), "wholly transparent"),
        (bytes(20 * 2**20 + 1), "20 MB at most"),
    ):
        form = form_in(save("look", name="Elm", accent="#003399", logo=logo), "look")
        assert cause in form.notice
        assert (form.fields["name"], form.fields["accent"]) == ("Elm", "#003399")
    assert "Elm" not in guest.get("/").text

    def claiming(path, size):
        return staff.post(path, data={"a": "b"}, environ_overrides={"CONTENT_LENGTH": str(size)})

    assert "20 MB at most" in claiming("/admin/site/look/", 40 * 2**20).text
    assert "512 kB at most" in claiming("/admin/site/pages/", 2**20).text


@on_sqlite
def test_bad_words_are_refused_by_name(save):
    for page, typed, cause in (
        ("look", {"name": "x" * 61}, "The name has 61 characters"),
        ("look", {"headline": "a\0b"}, "The headline has a control character"),
        ("look", {"accent": "red}*{display:none"}, "six hexadecimal digits"),
        ("pages", {"privacy": "x" * 20_001}, "20,000 at most"),
        ("links", {"address-2": "/help/"}, "Link 2 needs a label"),
    ):
        assert cause in form_in(save(page, **typed), page).notice
    for address in (
        *("", "javascript:alert(1)", "data:text/html,a", "//a.example", "/\\a.example", "https://"),
        *("/\t/a.example", "a.example", "mailto:", "http://[", "https://a.example/a b"),
    ):
        page = save("links", **{"label-1": "A", "address-1": address})
        assert "Link 1’s address" in form_in(page, "links").notice, address


@on_sqlite
def test_pages_and_links_are_in_the_footer_only_while_set(save, guest):
    def footer(root=""):
        text = guest.get("/credits/", base_url=f"http://localhost{root}").text.partition("<footer")
        return re.findall('<a href="([^"]*)">(.*)</a>', text[2])[3:]

    assert footer() == []
    text = "# Us\r\n\r\n<script>a</script> **bold** [x](javascript:a) [help](/help/) ![p](https://a.example)"
    save("pages", about=text)
    rows = {
        "label-1": "<b>",
        "address-1": "mailto:a@b.example",
        "label-3": "L",
        "address-3": "/leagues/",
    }
    save("links", **rows)

    assert footer("/p") == [
        ("/p/about/", "About"),
        ("mailto:a@b.example", "&lt;b&gt;"),
        ("/p/leagues/", "L"),
    ]
    about = guest.get("/about/", base_url="http://localhost/p").text
    assert "<h2>Us</h2>\n<p>&lt;script&gt;a&lt;/script&gt; <strong>bold</strong> [x](" in about
    assert '<a href="/p/help/">help</a> !<a href="https://a.example">p</a>' in about
    assert guest.get("/privacy/").status_code == 404
    assert "/about/" in offline_list(guest)["pages"]

    save("pages", about="")
    save("links", **dict.fromkeys(("label-1", "address-1", "label-2", "address-2"), ""))
    assert (footer(), guest.get("/about/").status_code) == ([], 404)


@on_sqlite
def test_a_link_has_a_preview_and_a_canonical_address(make_app, save, clock):
    root = "https://puzzles.example"

    def preview(path):
        guest = make_app(SITE_URL=root).test_client()
        page = guest.get(path).text
        assert tag("image", page).startswith(f"{root}/static/")
        return page, guest.get(tag("image", page).removeprefix(root)).data

    page, plain = preview("/games/hashi/?mode=endless")
    assert (tag("title", page), tag("description", page)) == (
        "Hashi",
        registry.all_games()["hashi"].tagline,
    )
    assert f'<link rel="canonical" href="{root}/games/hashi/">' in page
    assert (opened(plain).format, opened(plain).size) == ("PNG", (1200, 630))
    clock.shift(24 * 3600)
    assert preview("/games/hashi/")[1] == plain

    save("look", accent="#003399", logo=ring("red"))
    pictures = [preview(path)[1] for path in ("/games/hashi/", "/dailies/")]
    assert pictures[0] != pictures[1]
    for picture in map(opened, pictures):
        assert (picture.getpixel((600, 625)), picture.getpixel((80, 88))[1] < 30) == (
            (0, 51, 153),
            True,
        )

    guest = make_app().test_client()
    for path in ("/nowhere/", "/about/", "/accounts/reset/secret/"):
        assert "canonical" not in guest.get(path).text


def test_every_games_thumbnail_can_be_drawn():
    for game in registry.all_games().values():
        inside = previews._tile(game, 96).crop((12, 12, 84, 84)).convert("L")
        assert inside.getextrema()[0] < 130, game.slug


def test_a_preview_draws_no_letter_that_its_typeface_lacks():
    names = ("Café Zoë", "🧩 Elm’s", "数独クラブ")
    assert [previews._lettered(name) for name in names] == ["Café Zoë", "Elm’s", ""]


@on_sqlite
def test_a_worker_serves_a_logo_without_pillow(save, database_url):
    logo = found('"logo" src="([^"]*)"', save("look", logo=ring()).text)
    program = f"""
import sys, uo
guest = uo.create_app({{"DATABASE_URL": {database_url!r}, "SECRET_KEY": "k" * 16}}).test_client()
assert {logo!r} in guest.get("/").text and guest.get({logo!r}).status_code == 200
assert not {{"PIL", "resvg_py"}} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_only_the_brand_reads_the_name_from_the_config():
    sources = (path for path in (ROOT / "uo").rglob("*") if path.suffix in (".py", ".html"))
    readers = {path.name for path in sources if re.search(r"\bSITE_NAME", path.read_text("utf-8"))}
    assert readers == {"settings.py", "brand.py"}


def export(folder, database_url, *options):
    settings = {"UO_DATABASE_URL": database_url, "UO_GAMES": "hashi"}
    return CliRunner().invoke(main, ["export-static", str(folder), *options], env=settings)


def test_the_export_has_the_brand(save, database_url, tmp_path):
    save("look", name="Elm", accent="#003399", logo=ring())
    save("pages", privacy="See [help](/help/).")
    folder, url = tmp_path / "site", "https://club.example/daily"

    success_of(export(folder, database_url, "--url", url))

    page = (folder / "privacy/index.html").read_text(encoding="utf-8")
    assert "<title>Privacy · Elm</title>" in page
    assert '<a href="../help/">help</a>' in page
    assert f'"canonical" href="{url}/privacy/"' in page
    files = re.findall(f'"(?:\\.\\.|{url})/(static/brand/[^"]*)"', page)
    assert [(folder / file).is_file() for file in files] == [True] * 4


def test_the_export_says_what_it_could_not_read(tmp_path):
    (tmp_path / "broken").write_text("This is no database.")
    url = f"sqlite:///{tmp_path}/broken"
    assert "The export lacks" in success_of(export(tmp_path / "site", url)).stderr
    assert "--url must be" in failure_of(export(tmp_path / "site", url, "--url", "club.example"))
