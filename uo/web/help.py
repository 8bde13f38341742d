"""The players' help: a Markdown template a subject, in `templates/help/`."""

from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from flask import current_app, render_template
from markdown_it import MarkdownIt
from markupsafe import Markup

_MARKDOWN = MarkdownIt("commonmark", {"html": False})


class Subject(NamedTuple):
    anchor: str
    title: str
    answers: Markup


def subjects() -> list[Subject]:
    """Render the subjects in the order of their files' names, but for any with nothing to say."""
    names = current_app.jinja_env.list_templates(filter_func=_is_a_subject)
    texts = {name: render_template(name) for name in sorted(names)}
    return [_subject(name, text) for name, text in texts.items() if text.strip()]


def _is_a_subject(name: str) -> bool:
    return name.startswith("help/") and name.endswith(".md")


@lru_cache
def _subject(name: str, text: str) -> Subject:
    tokens = _MARKDOWN.parse(text)
    if tokens[0].tag != "h1":
        raise ValueError(f"{name} must start with its title, as `# Title`.")
    _, title, _, *answers = tokens
    for token in answers:
        if token.tag == "h2":
            token.tag = "h3"  # on the page, a question is under its subject
    return Subject(
        anchor=PurePosixPath(name).stem.lstrip("0123456789-"),
        title=title.content,
        answers=Markup(_MARKDOWN.renderer.render(answers, _MARKDOWN.options, {})),
    )
