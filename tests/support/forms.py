"""Reading a page's forms, and sending them as a browser without script would."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Form:
    action: str
    fields: dict = field(default_factory=dict)
    notice: str = ""

    def send(self, client, headers=None, **typed):
        return client.post(self.action, data=self.fields | typed, headers=headers)


class _FormReader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms = []
        self.form = self.select = self.textarea = None
        self.is_in_notice = False

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        name, value = attributes.get("name"), attributes.get("value") or ""
        if tag == "form" and attributes.get("method") == "post":
            self.form = Form(attributes["action"])
            self.forms.append(self.form)
        elif self.form is None:
            return
        elif tag == "textarea" and name:
            self.textarea, self.form.fields[name] = name, ""
        elif tag == "select":
            self.select = name
        elif tag == "option" and self.select:
            if "selected" in attributes or self.select not in self.form.fields:
                self.form.fields[self.select] = value
        elif name and (attributes.get("type") != "checkbox" or "checked" in attributes):
            self.form.fields[name] = value
        self.is_in_notice = attributes.get("role") == "alert"

    def handle_data(self, data):
        if self.is_in_notice:
            self.form.notice += data
        elif self.textarea:
            self.form.fields[self.textarea] += data.removeprefix("\n")

    def handle_endtag(self, tag):
        self.is_in_notice, self.select = False, None if tag == "select" else self.select
        self.textarea = None
        if tag == "form":
            self.form = None


def forms_in(page):
    reader = _FormReader()
    reader.feed(page.text)
    return reader.forms


def form_in(page, action):
    """Find the first form whose action has this text in it."""
    return next(form for form in forms_in(page) if action in form.action)
