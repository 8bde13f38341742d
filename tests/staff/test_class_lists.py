"""Class lists: how they are read, the accounts that come of them, and their slips."""

import csv
import html
import io
import re
from datetime import timedelta

import pytest

from tests.support.commands import failure_of, run, success_of
from tests.support.contents import contents
from tests.support.forms import form_in
from tests.support.players import PASSWORD, Player, submit
from uo.lib import spreadsheets
from uo.lib.refusal import Refusal
from uo.staff.class_lists import naming, reading

ADD = "/admin/players/add/"
THREE = ["Ada Lovelace", "Zoë O'Brien", "Bo Li"]


def names_in(text, columns=""):
    entries = reading.read(spreadsheets.decode(text.encode()), columns).entries
    if bad := next((entry for entry in entries if entry.problem), None):
        raise Refusal(f"Row {bad.row}: {bad.problem}")
    return [naming.player_name(entry.written) for entry in entries]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\n\nZoë O'Brien\nBo Li",
        "\ufeffName\r\n  Ada   Lovelace \r\n\r\nZoe\u0308\u00a0O’Brien\u200b\r\nBo Li\r\n",
        "Name\rLovelace, Ada\rO'Brien, Zoë\rLi, Bo",
        '"Lovelace, Ada",7B\n"O\'Brien, Zoë",7B\n,\n"Li, Bo",7C',
        "Ada\tLovelace\nZoë\tO'Brien\nBo\tLi",
        "1;Ada Lovelace;a@example.org\n2;Zoë O'Brien;\n3;Bo Li;b@example.org",
        "sep=;\nNr;Name;Vorname\n1;Lovelace;Ada\n2;O'Brien;Zoë\n3;Li;Bo",
        "Students,\n\nStudent surname,Student’s first name(s)\nLovelace,Ada\nO'Brien,Zoë\nLi,Bo",
        "Parent name,Name,First name\nX,Ada Lovelace,Ada\nY,Zoë O'Brien,Zoë\nZ,Bo Li,Bo",
        "Name,Surname\nAda,Lovelace\nZoë,O'Brien\nName,Surname\nBo,Li",
    ],
)
def test_a_list_is_read_however_it_was_saved(text):
    assert names_in(text) == THREE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name\n\n", "no names"),
        ("Ada Lovelace,Red\nBo Li,Blue", "Say which columns"),
        ("Ada,F\nBo,M\nCy,M\nDi,F", "Say which columns"),
        ("Uczeń,Wiek\nAda,11\nBo,12", "Row 1 has headings, but none is “Name”"),
        ("Name,Name\nAda,Bo", "two “Name” columns"),
        ('Name,Class\nAda,7B\n\n"Bo,7B\nCy,7B', "Row 4 has a stray quotation mark"),
        ("Name,Class\nAda,7B\n,7B", "Row 3: It has no name"),
        ("Name,Class\nLovelace, Ada,7B", "Row 2: It has more cells"),
        ("Name\nAda\nTotal: 1", "Row 3: It looks like a title or a total"),
        ("Spring term\n\nAda\nBo\nCy", "Row 1: It looks like a title"),
        ("Name\nAda,7B", "more than a name"),
        ("N\0a\0m\0e\0", "CSV UTF-8"),
        ("Ada\n" * 501, "501 rows"),
    ],
)
def test_a_list_that_could_be_misread_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        names_in(text)


def test_columns_can_be_named_by_their_letters():
    assert names_in("Nazwisko,Imię,Wiek\nLi,Bo,11\nPage,Ellen,12", "b, a") == [
        "Bo Li",
        "Ellen Page",
    ]


@pytest.mark.parametrize(
    ("written", "number", "name"),
    [
        ("María del Carmen García López", 1, "María del Carmen G. L."),
        ("Alexandria Featherstones", 1, "Alexandria Featherstones"),
        ("Alexandria Featherstones", 2, "Alexandria F. 2"),
        ("Martin King, Jr.", 1, "Martin King Jr."),
        ("王小明", 1, "王小明"),
    ],
)
def test_a_name_becomes_a_players(written, number, name):
    assert naming.player_name(written, number) == name


def imported(app, text, *options):
    result = success_of(run(app, "user", "import", "-", *options, stdin=text))
    return list(csv.reader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"))))[1:]


def use(app, link):
    return submit(app.test_client(), link, "/accounts/login/", password=PASSWORD).status_code


def codes_on(page):
    return dict(re.findall(r"<h2><bdi>(.*?)</bdi>.*?<code>(.*?)<", html.unescape(page.text), re.S))


def test_the_command_makes_a_class_whose_links_work_once(app, staff, guest):
    rows = imported(app, "Name\nLovelace, Ada\n=Bo\n", "--league", "7B")

    assert [row[:2] for row in rows] == [["Lovelace, Ada", "Ada Lovelace"], ["'=Bo", "'=Bo"]]
    link = rows[0][2]
    assert link.split("/")[-2].replace("-", "") not in str(contents(app))
    assert submit(guest, "/accounts/login/", username="=Bo", password="").status_code == 400
    assert (use(app, link), use(app, link)) == (302, 404)
    assert "Its owner is <bdi>Sam" in Player.sign_in(app, "ada lovelace").get("/leagues/1/").text
    assert [user["is_hidden"] for user in contents(app)["users"]] == [False, True, True]
    assert "waiting" in success_of(run(app, "user", "list")).stdout.splitlines()[0]


def test_it_is_all_or_nothing_and_a_refusal_names_the_row(app, staff):
    before = contents(app)
    crowd = "\n".join(f"Pupil {number}" for number in range(500))
    for text, cause in {
        "Ada\n\nsam\nBo\nADA": "Row 3, “sam”: “sam” is taken.* to mend: 5",
        "Ada\nBo\nADA": "Row 3, “ADA”: Row 1 is “ADA” too",
        "Ada\n???": "Row 2, .* one letter or digit",
        b"PK\x03\x04\x14\x00\x08\x08\xa7": r"\.xlsx.*CSV UTF-8",
        "Zoë".encode("cp1252"): "not UTF-8",
        crowd: "room for 499 more, not 500",
    }.items():
        refused = run(app, "user", "import", "-", "--league", "7B", stdin=text)
        assert re.search(cause, failure_of(refused))
    assert imported(app, "Ada", "--dry-run") == [["Ada", "Ada", ""]]
    assert contents(app) == before


def test_a_taken_name_can_be_numbered_or_be_the_same_person(app, staff, ada):
    ada.post("/leagues/", data={"name": "7B"})  # not staff's, so not the one meant
    numbered = imported(app, "Ada\nAda", "--taken", "number", "--league", "7B")
    assert [row[1] for row in numbered] == ["Ada 2", "Ada 3"]

    again = imported(app, "ada\nAda 2\nBo", "--taken", "reuse", "--league", "7b")

    assert [(row[1], bool(row[2])) for row in again] == [
        ("Ada", False),
        ("Ada 2", False),
        ("Bo", True),
    ]
    assert [each["league_id"] for each in contents(app)["memberships"]] == [1, 2, 2, 2, 2, 2]


def test_staff_see_the_names_before_any_is_made(app, staff):
    upload = {"file": (io.BytesIO("Nom;Prénom\nO’Brien;Zoë\nLi;<Bo>".encode()), "7b.csv")}
    draft = staff.post(ADD, data=upload | {"league": "7B"}).location
    page = staff.get(draft)
    assert "columns B (“Prénom”) and A (“Nom”)" in page.text
    assert len(contents(app)["users"]) == 1

    slips = staff.get(form_in(page, "confirm").send(staff.client).location)

    assert list(codes_on(slips)) == ["<Bo> Li", "Zoë O'Brien"]
    assert "<Bo>" not in page.text + slips.text
    assert "Prénom" not in str(contents(app))
    assert "has been added" in staff.get(draft).text


def test_names_that_have_changed_since_the_preview_are_not_made(app, staff):
    page = staff.get(staff.post(ADD, data={"names": "Ada", "taken": "number"}).location)
    Player.sign_up(app, "Ada")

    back = staff.get(form_in(page, "confirm").send(staff.client).location)

    assert (back.status_code, "Ada 2" in back.text) == (409, True)
    assert len(contents(app)["users"]) == 2


def test_slips_print_again_and_are_remade_for_those_who_have_not_used_them(
    app, staff, guest, clock
):
    imported(app, "Ada\nBo", "--league", "7B")
    imported(app, "Cy")
    page = "/admin/players/slips/?league_id=1"
    first = codes_on(staff.get(page))
    clock.shift(timedelta(days=29))
    assert codes_on(staff.get(page)) == first
    typed = first["Ada"].lower().replace("-", " ")
    assert use(app, guest.get("/accounts/slip/", query_string={"code": typed}).location) == 302

    clock.shift(timedelta(days=2))
    assert "has run out" in guest.get(f"/accounts/slip/?code={first['Bo']}").text
    assert "1 slip ran out" in staff.get(page).text
    staff.post(page)
    second = codes_on(staff.get(page))
    staff.post(page)
    third = codes_on(staff.get(page))

    assert list(third) == ["Bo"]
    assert [use(app, f"/accounts/slip/{each['Bo']}/") for each in (second, third)] == [404, 302]


def test_a_slip_ends_when_the_password_is_set_another_way(app):
    [[*_, link]] = imported(app, "Ada")
    use(app, success_of(run(app, "user", "reset-link", "Ada")).stdout.strip())
    assert use(app, link) == 404


def test_staff_delete_a_player_but_not_staff(app, staff, ada, bo):
    ada.solve()
    assert staff.post(f"/admin/players/{staff.id}/delete/").status_code == 400
    staff.post(f"/admin/players/{ada.id}/delete/")
    assert "no player named 'Cy'" in failure_of(run(app, "user", "delete", "Bo", "Cy", "--yes"))
    success_of(run(app, "user", "delete", "Bo", "--yes"))

    left = contents(app)
    assert ([user["name"] for user in left["users"]], left["results"]) == (["Sam"], [])
    assert [line["what"] for line in left["staff_actions"]][-2:] == ["Deleted an account"] * 2
