"""`uo check` and `uo key`."""

import click

from uo.cli.common import Command, Group, echo_json, echo_table, open_app, open_site
from uo.lib.refusal import Refusal
from uo.ops import health, keys


@click.command(cls=Command)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def check(as_json: bool) -> None:
    """Check the settings, the database, the key, and that today's dailies can be made."""
    open_app()
    findings = list(health.examine())
    if as_json:
        echo_json([finding._asdict() for finding in findings])
    else:
        echo_table(("ok" if ok else "FAILED", subject, detail) for subject, ok, detail in findings)
    if failed := [finding.subject for finding in findings if not finding.ok]:
        raise Refusal(f"These checks failed: {', '.join(failed)}.")


@click.group(cls=Group)
def key() -> None:
    """Change the site's key."""


@key.command()
def accept() -> None:
    """Make this server's key the site's. Servers with any other key then fail /healthz."""
    open_site()
    keys.accept()
    click.echo(f"The site's key now has the fingerprint {keys.fingerprint()}.")
