"""Reading the `UO_*` environment variables into Flask's config, strictly."""

import contextlib
import importlib.util
import os
import re
import secrets
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from uo.lib import smtp

KEY_FILE = "secret_key"
SQLITE_FILE = "uo.sqlite3"
SHORTEST_KEY = 16
SITE_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)
"""What a site may be served under. It goes into addresses and a cookie's name unquoted."""

_ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")
_SWITCH_WORDS = {"true": True, "1": True, "false": False, "0": False}


class BadSetting(Exception):
    """Names the variable and the cure. It never quotes the value, which may be a secret."""


@contextlib.contextmanager
def exit_if_bad(status: int = 1) -> Iterator[None]:
    """End the process on a bad setting, with one line and no trace."""
    try:
        yield
    except BadSetting as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(status)


class Setting(NamedTuple):
    default: str | None
    read: Callable[[str], Any]
    cure: str


def _key(text: str) -> str:
    if len(text) < SHORTEST_KEY:
        raise ValueError
    return text


def _token(text: str) -> str:
    if not re.fullmatch("[!-~]+", text):
        raise ValueError
    return _key(text)


def database_url(text: str) -> str:
    url = make_url(text)
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        if importlib.util.find_spec("psycopg") is None:
            raise BadSetting("UO_DATABASE_URL names Postgres: install UO's `postgres` extra.")
        url = url.set(drivername="postgresql+psycopg")
    elif url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        url = url.set(database=str(Path(url.database or "").resolve()))
        url.get_dialect()().create_connect_args(url)  # fails on an option such as timeout=soon
    else:
        raise ValueError
    return url.render_as_string(hide_password=False)


def sqlite_url(file: Path) -> str:
    """Name a file, with any `?` or `%` in its path quoted."""
    return URL.create("sqlite", database=str(file)).render_as_string()


def _site_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ValueError
    return text.rstrip("/")


def _issuer(text: str) -> str:
    parts = urlsplit(_site_url(text))
    is_local = parts.hostname in ("localhost", "127.0.0.1", "::1")
    if parts.username or parts.port == 0 or not (parts.scheme == "https" or is_local):
        raise ValueError
    if not all(map(importlib.util.find_spec, ("authlib", "requests"))):
        raise BadSetting("UO_OIDC_ISSUER is set: install UO's `oidc` extra.")
    return text.rstrip("/")


def _own_url(text: str) -> str:
    url = _site_url(text)
    if not SITE_PATH.fullmatch(urlsplit(url).path):
        raise BadSetting("UO_SITE_URL must have a path of ASCII letters, digits and - _ . ~ alone.")
    return url


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError
    return int(text)


def _positive(text: str) -> int:
    if _count(text) == 0:
        raise ValueError
    return int(text)


def _slugs(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(each.lower().removesuffix("/") for each in text.replace(",", " ").split())
    if not all(_ORIGIN.fullmatch(each) for each in origins):
        raise ValueError
    return origins


def _switch(text: str) -> bool:
    return _SWITCH_WORDS[text.strip().lower()]


def _one_of(default: str, *others: str) -> Setting:
    choices = {choice: choice for choice in (default, *others)}
    return Setting(default, choices.__getitem__, f"one of {', '.join(choices)}")


def _day(default: str) -> Setting:
    return Setting(default, date.fromisoformat, f"a date such as {default}")


# Each is read from `UO_<name>` and kept in the config as `<name>`.
SETTINGS = {
    "DATA_DIR": Setting("instance", lambda text: Path(text).resolve(), "a folder's path"),
    "SECRET_KEY": Setting(None, _key, f"{SHORTEST_KEY} characters or more, or unset"),
    "DATABASE_URL": Setting(None, database_url, "postgresql://USER@HOST/NAME or sqlite:///FILE"),
    "TIME_ZONE": Setting("America/Chicago", ZoneInfo, "a zone's name, such as Europe/Paris"),
    "ONE_DAILY_FROM": _day("2026-10-20"),
    "WEEK_RAMP_FROM": _day("2026-10-26"),
    "ARCHIVE_FROM": _day("2026-10-22"),
    "GAMES": Setting(None, _slugs, "slugs with commas between, such as hashi,chess"),
    "SITE_NAME": Setting("UO Puzzles", str, "the site's name"),
    "SITE_URL": Setting(None, _own_url, "an address such as https://puzzles.example"),
    "PROXY_HOPS": Setting("0", _count, "the number of proxies in front of the site, such as 1"),
    "PLAYERS_PER_ADDRESS": Setting("200", _positive, "a number above 0, such as 1000"),
    "LOG_LEVEL": _one_of("info", "debug", "warning"),
    "METRICS_TOKEN": Setting(
        None, _token, f"{SHORTEST_KEY} or more ASCII characters, with no space"
    ),
    "SIGNUP": _one_of("open", "invite", "closed"),
    "PRIVATE": Setting("false", _switch, "true or false"),
    "EMBED_ORIGINS": Setting(
        None, _origins, "origins with no path and commas between, such as https://club.example"
    ),
    "SMTP_URL": Setting(
        None,
        smtp.Server.at,
        "smtp://, smtp+starttls:// or smtps://, then [USER:PASSWORD@]HOST[:PORT], "
        "with the user and password in ASCII and percent-encoded",
    ),
    "MAIL_FROM": Setting(None, smtp.read_sender, "an address, as in Puzzles <uo@example.org>"),
    "OIDC_ISSUER": Setting(None, _issuer, "an https: address, such as https://id.example"),
    "OIDC_CLIENT_ID": Setting(None, str, "the id that the provider gave"),
    "OIDC_CLIENT_SECRET": Setting(None, str, "the secret that the provider gave"),
    "OIDC_NAME": Setting(None, str, "what players call the provider"),
    "OIDC_SIGNUP": _one_of("usual", "open"),
}

# Each group is set whole or not at all. Its links must not follow a request's Host header, so it
# needs SITE_URL too.
_GROUPS = (("SMTP_URL", "MAIL_FROM"), ("OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"))


def load(environ: Mapping[str, str], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Return the config. An override of a setting may be text, as in the environment."""
    config = dict(overrides)
    for name, setting in SETTINGS.items():
        given = config.get(name) or environ.get(f"UO_{name}") or setting.default
        config[name] = read(name, given) if isinstance(given, str) else given
    if config["WEEK_RAMP_FROM"] < config["ONE_DAILY_FROM"]:
        raise BadSetting("UO_WEEK_RAMP_FROM must be on or after UO_ONE_DAILY_FROM.")
    _refuse_half_set(config)
    if config["PRIVATE"] and config["SIGNUP"] == "open":
        config["SIGNUP"] = "invite"  # or anyone could become a member
    try:
        _fill_from_data_folder(config)
    except OSError as error:
        cure = "must be a folder that this user can write to"
        raise BadSetting(f"UO_DATA_DIR {cure}: {error.strerror}: {error.filename}") from error
    config.setdefault("SQLALCHEMY_DATABASE_URI", config["DATABASE_URL"])
    return config


def read(name: str, text: str) -> Any:
    setting = SETTINGS[name]
    try:
        text.encode()  # fails if the environment held bytes that are not UTF-8
        return setting.read(text)
    except (ValueError, TypeError, LookupError, OSError, ArgumentError):
        raise BadSetting(f"UO_{name} must be {setting.cure}.") from None


def _refuse_half_set(config: Mapping[str, Any]) -> None:
    for group in _GROUPS:
        given = [name for name in group if config[name]]
        missing = [f"UO_{name}" for name in (*group, "SITE_URL") if not config[name]]
        if given and missing:
            raise BadSetting(f"UO_{given[0]} is set, so {' and '.join(missing)} must be set too.")


def _fill_from_data_folder(config: dict[str, Any]) -> None:
    if config["SECRET_KEY"] and config["DATABASE_URL"]:
        return
    folder: Path = config["DATA_DIR"]
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    config["SECRET_KEY"] = config["SECRET_KEY"] or _stored_key(folder / KEY_FILE)
    config["DATABASE_URL"] = config["DATABASE_URL"] or sqlite_url(folder / SQLITE_FILE)


def _stored_key(path: Path) -> str:
    if not path.exists():
        # A link appears whole or not at all, so workers that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    try:
        return _key(path.read_text(encoding="utf-8").strip())
    except ValueError:
        cure = "restore it, or set UO_SECRET_KEY"
        raise BadSetting(f"The key in {path} is cut short or is not text: {cure}.") from None
