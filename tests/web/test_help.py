"""The Help page, which must be true of whatever site shows it."""

import re

import pytest
from jinja2 import ChoiceLoader, DictLoader

from tests.support.paths import ROOT
from uo.export.pages import pages
from uo.leagues.changes import MOST_MEMBERS
from uo.leagues.weeks import POINTS
from uo.scoring.ratings.glicko import START
from uo.scoring.ratings.scoring import PROVISIONAL_RESULTS


@pytest.fixture
def database_kind():
    return "sqlite"


def help_of(app):
    return " ".join(app.test_client().get("/help/").text.split())


def with_file(app, name, text):
    app.jinja_loader = ChoiceLoader([DictLoader({name: text}), app.jinja_loader])
    return app


def test_a_new_file_is_a_new_subject_in_its_place(app):
    page = help_of(with_file(app, "help/15-tea.md", "# Tea & cake\n\n## Milk?\n\n*Yes* <b>."))

    assert re.findall(r'<section id="(.*?)"', page)[:2] == ["playing", "tea"]
    assert 'href="#tea">Tea &amp; cake</a>' in page
    assert "<h3>Milk?</h3> <p><em>Yes</em> &lt;b&gt;.</p>" in page


def test_every_heading_is_a_question_with_a_short_answer(app):
    answers = re.findall(r"<h3>(.*?)</h3>(.*?)(?=<h3>|</section>)", help_of(app))

    assert answers
    for question, answer in answers:
        assert question.endswith("?")
        assert 5 < len(re.sub("<.*?>", "", answer).split()) <= 50, question


def test_its_figures_are_the_sites(app):
    page = help_of(app)

    assert f"up to {MOST_MEMBERS} players" in page
    assert f"{', '.join(map(str, POINTS[:-1]))}, and {POINTS[-1]} for any" in page
    assert f"starts at {START}," in page
    assert f"until you have {PROVISIONAL_RESULTS} results" in page


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        ({"TIME_ZONE": "America/New_York"}, "At midnight, New York time", "Chicago"),
        ({"SIGNUP": "invite"}, "an invitation link", "/accounts/signup/"),
        ({"SIGNUP": "closed"}, "Sign-up is closed", "/accounts/signup/"),
        ({"WEEK_RAMP_FROM": "2030-01-07"}, "When do new puzzles come?", "climb through the week"),
    ],
)
def test_it_follows_the_settings(app, make_app, settings, said, unsaid):
    page = help_of(make_app(**settings))

    assert said in page
    assert unsaid not in page
    assert unsaid in help_of(app)


def test_with_no_server_it_offers_nothing_that_needs_one():
    exported = pages()
    page = exported["help/index.html"].decode()

    assert "midnight UTC" in page
    words = re.sub("<.*?>", "", page).lower()
    assert not re.findall(r"sign(?:ed)?[ -](?:in|up)|league|rating|archive|offline|staff", words)
    links = re.findall(r'<a [^>]*href="([^#].*?)"', page)
    assert {f"{link.removeprefix('../')}index.html" for link in links} <= exported.keys()


def test_links_to_it_lead_to_a_subject(app):
    templates = (ROOT / "uo" / "templates").rglob("*.html")
    texts = "".join(each.read_text(encoding="utf-8") for each in templates)
    anchors = set(re.findall(r"hub\.help_page'\) }}#([\w-]+)", texts))

    assert anchors
    assert anchors <= set(re.findall(r'<section id="(.*?)"', help_of(app)))
