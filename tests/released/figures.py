"""The figures on a page, read the same way from the release and from today's site."""

import re


def figures_in(html):
    """List the value of each Stats tile, and the words of each line of a ranking."""
    tiles = re.findall(r'data-tile="(\w+)"[^>]*>\s*<strong[^>]*>(.*?)</strong>', html)
    rows = re.findall(r"<tr\b.*?</tr>", html, re.DOTALL)
    lines = [" ".join(re.sub("<.*?>", " ", row).split()) for row in rows if "<bdi>" in row]
    return [f"{name} {value}" for name, value in tiles] + lines
