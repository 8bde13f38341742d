"""The posts that need no CSRF token, as they change nothing, or only what has fallen due."""

from uo.catalog import GAMES

ENDPOINTS = {"own.puzz_link", "make.verdict", "make.picture", *(f"{slug}.settle" for slug in GAMES)}


def needs_no_token(rule):
    return rule.endpoint in ENDPOINTS
