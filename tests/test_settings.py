import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from tests.support.paths import ROOT
from uo import cli, settings


@pytest.fixture
def load(tmp_path):
    return lambda **environ: settings.load({"UO_DATA_DIR": str(tmp_path / "data"), **environ}, {})


def test_with_no_settings_the_data_folder_holds_a_private_key_and_the_database(load, tmp_path):
    config = load()

    key_file = tmp_path / "data" / "secret_key"
    assert config["SECRET_KEY"] == key_file.read_text() == load()["SECRET_KEY"]
    assert stat.S_IMODE(key_file.stat().st_mode) == 0o600
    assert config["SQLALCHEMY_DATABASE_URI"] == f"sqlite:///{tmp_path}/data/uo.sqlite3"


def test_the_database_is_in_the_data_folder_whatever_that_is_called(load, tmp_path):
    folder = tmp_path / "why? 100%41"
    url = make_url(load(UO_DATA_DIR=str(folder))["DATABASE_URL"])
    assert url.database == str(folder / "uo.sqlite3")


@pytest.mark.parametrize("contents", [b"short", b"\xff" * 40])
def test_a_damaged_key_file_is_named(load, tmp_path, contents):
    (tmp_path / "secret_key").write_bytes(contents)
    with pytest.raises(settings.BadSetting, match="secret_key"):
        load(UO_DATA_DIR=str(tmp_path))


def test_workers_that_start_together_agree_on_the_key(load):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(lambda _: load()["SECRET_KEY"], range(8)))
    assert len(keys) == 1


@pytest.mark.parametrize("scheme", ["postgres", "postgresql"])
def test_both_spellings_of_postgres_work(load, scheme):
    config = load(UO_DATABASE_URL=f"{scheme}://uo:p%40ss@localhost/uo")
    assert config["SQLALCHEMY_DATABASE_URI"] == "postgresql+psycopg://uo:p%40ss@localhost/uo"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("UO_SECRET_KEY", "hunter2"),
        ("UO_DATABASE_URL", "mysql://uo:hunter2@localhost/uo"),
        ("UO_DATABASE_URL", "hunter2"),
        ("UO_SMTP_URL", "https://uo:hunter2@mail.example"),
        ("UO_SMTP_URL", "smtps://uo:hunter2/@mail.example"),
        ("UO_SMTP_URL", "smtps://uo:hunter2%C3%A9@mail.example"),
        ("UO_MAIL_FROM", "Puzzles"),
        ("UO_OIDC_ISSUER", "http://id.example"),
        ("UO_DATABASE_URL", "sqlite:///uo.sqlite3?timeout=soon"),
        ("UO_TIME_ZONE", "Mars/Olympus"),
        ("UO_TIME_ZONE", "America"),
        ("UO_ONE_DAILY_FROM", "20/10/2026"),
        ("UO_WEEK_RAMP_FROM", "2026-01-01"),
        ("UO_SITE_URL", "puzzles.example"),
        ("UO_PROXY_HOPS", "-1"),
        ("UO_SITE_NAME", "Caf\udce9"),
        ("UO_PRIVATE", "maybe"),
        ("UO_EMBED_ORIGINS", "https://club.example/news"),
        ("UO_EMBED_ORIGINS", "https://club.example; script-src"),
        ("UO_SIGNUP", "yes"),
        ("UO_DATA_DIR", "/dev/null/data"),
    ],
)
def test_a_bad_value_is_one_line_that_names_the_variable_and_no_secret(load, name, value):
    with pytest.raises(settings.BadSetting, match=f"^{name} must be [^\n]+$") as refusal:
        load(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_a_bad_value_stops_plain_gunicorn(tmp_path):
    command = [sys.executable, "-m", "gunicorn", "--no-control-socket", "--bind=127.0.0.1:0"]
    environment = os.environ | {"UO_DATA_DIR": str(tmp_path), "UO_SIGNUP": "yes"}

    stopped = subprocess.run(
        [*command, "wsgi:app"], cwd=ROOT, env=environment, capture_output=True, timeout=120
    )

    assert stopped.returncode != 0
    assert stopped.stderr.count(b"UO_SIGNUP must be") == 1


def test_a_bad_value_fails_a_command_like_any_other_error(tmp_path, monkeypatch):
    monkeypatch.setenv("UO_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("UO_SIGNUP", "yes")

    failed = CliRunner().invoke(cli.main, ["check"])

    assert (failed.exit_code, "UO_SIGNUP must be" in failed.stderr) == (1, True)


MAIL = {"UO_SMTP_URL": "smtps://uo:hunter2@mail.example", "UO_MAIL_FROM": "uo@example.org"}
PROVIDER = {
    "UO_OIDC_ISSUER": "https://id.example",
    "UO_OIDC_CLIENT_ID": "uo",
    "UO_OIDC_CLIENT_SECRET": "hunter2",
}


@pytest.mark.parametrize("group", [MAIL, PROVIDER])
def test_half_of_a_group_is_refused_by_naming_the_rest(load, group):
    whole = group | {"UO_SITE_URL": "https://puzzles.example"}
    assert "hunter2" not in repr(load(**whole)["SMTP_URL"])
    for missing in whole:
        with pytest.raises(settings.BadSetting, match=f"so {missing} must be set too"):
            load(**whole | {missing: ""})


def test_a_provider_needs_its_extra(load, monkeypatch):
    monkeypatch.setitem(sys.modules, "authlib", None)
    with pytest.raises(settings.BadSetting, match="`oidc` extra"):
        load(**PROVIDER)
