"""The manual's links, paths and Python names all lead somewhere."""

import pkgutil
import re
import tomllib
from functools import cache

import pytest
from markdown_it import MarkdownIt

from tests.support.paths import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
FOLDERS = ("uo", "tests", "docs", "migrations")
SOURCE_FILE = r"\w[\w./-]+\.(?:py|js|css|html|toml|md|svg|jsonl)"
FOLDER = r"\w[\w./-]*/"
NOT_SOURCES = {"instance/", "static/rota/", "index.html", "boards/"}  # made at run time

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def spans(page, kind):
    return [span for block in blocks(page) for span in block.children or () if span.type == kind]


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = blocks(page)
    titles = [tokens[at + 1].content for at, it in enumerate(tokens) if it.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@cache
def project_paths():
    inside = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*")]
    paths = [*ROOT.iterdir(), *inside]
    return [f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}" for path in paths]


def is_a_path(name):
    """A page may give only the end of a path."""
    return any(path.endswith(f"/{name}") for path in project_paths())


def table_rows(page, heading):
    """Return the names in backticks, cell by cell, of the tables under a heading."""
    section = (ROOT / page).read_text(encoding="utf-8").split(f"\n{heading}\n")[1].split("\n## ")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("| `")]
    return [[re.findall("`(.+?)`", cell) for cell in row] for row in rows]


@every_page
def test_links_lead_to_a_file_and_a_heading(page):
    links = [each.attrs["href"] for each in spans(page, "link_open")]
    links += [each.attrs["src"] for each in spans(page, "image")]

    assert [each for each in links if "://" not in each and not leads_somewhere(page, each)] == []


@every_page
def test_paths_exist(page):
    names = {each.content for each in spans(page, "code_inline")}
    paths = {name for name in names if re.fullmatch(f"{SOURCE_FILE}|{FOLDER}", name)}

    assert [each for each in sorted(paths - NOT_SOURCES) if not is_a_path(each)] == []


def test_the_readme_links_every_page():
    linked = {ROOT / each.attrs["href"] for each in spans(ROOT / "README.md", "link_open")}

    assert set(PAGES) - linked == {ROOT / "README.md"}


def test_the_references_python_names_are_current():
    """An old name would warn, which fails a test."""
    rows = table_rows("docs/reference.md", "## Python")

    assert rows
    for [module], names, _ in rows:
        for name in names:
            pkgutil.resolve_name(f"{module}:{name}")


def test_the_architectures_packages_are_the_linters_layers():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    [layers] = [
        it["layers"] for it in project["tool"]["importlinter"]["contracts"] if "layers" in it
    ]
    rows = table_rows("docs/architecture.md", "## Packages")

    described = [{re.sub(r"/$|\.py$", "", name) for name in names} for names, _ in rows]
    assert described == [set(layer.split(" | ")) - {"__main__"} for layer in layers]
