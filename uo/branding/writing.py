"""What a host writes: Markdown with no raw HTML, and links that may be to the site's own pages."""

from markdown_it import MarkdownIt
from markupsafe import Markup

# The CSP would block another site's picture, so one is left as a link.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def from_root(address: str, root: str) -> str:
    """Read a path such as `/help/` as the site's own, wherever the site is mounted."""
    is_own = address.startswith("/") and not address.startswith("//")
    return root + address[1:] if is_own else address


def to_html(text: str, root: str) -> Markup:
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        if token.tag == "h1":
            token.tag = "h2"  # the page has its title already
        token.attrs.pop("style", None)  # a column's alignment, which the CSP would block
        for link in (child for child in token.children or () if child.type == "link_open"):
            link.attrs["href"] = from_root(str(link.attrs["href"]), root)
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
