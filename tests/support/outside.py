"""The other servers that a site may use: a real mail server and a real OpenID Connect provider."""

import asyncio
import email.policy
import re
import socket
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
import requests
from aiosmtpd.smtp import SMTP
from flask import request

from uo.blueprints import forgotten
from uo.lib import waiting
from uo.models import db

SITE_URL = "http://localhost"
CLIENT_SECRET = "hunter2-of-the-client"


class MailServer:
    def __init__(self):
        self.messages = []

    async def handle_RCPT(self, _server, _session, envelope, address, _options):  # noqa: N802
        if address.startswith("bounce"):
            return f"550 {address} is unknown"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        assert envelope.rcpt_tos == [message["To"]]
        self.messages.append(message)
        return "250 OK"

    @contextmanager
    def running(self, ssl=None, **options):
        loop = asyncio.new_event_loop()
        starting = loop.create_server(
            lambda: SMTP(self, hostname="localhost", loop=loop, **options), "127.0.0.1", 0, ssl=ssl
        )
        thread = threading.Thread(target=loop.run_forever)
        thread.start()
        server = asyncio.run_coroutine_threadsafe(starting, loop).result()
        self.port = server.sockets[0].getsockname()[1]
        self.settings = mail_settings(f"smtp://127.0.0.1:{self.port}")
        try:
            yield self
        finally:
            asyncio.run_coroutine_threadsafe(_close(server), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

    def take(self):
        """Return what has come since the last call, once the site has finished sending."""
        for thread in threading.enumerate():
            if thread.name == forgotten.THREAD_NAME:
                thread.join()
        taken, self.messages = self.messages, []
        return taken


async def _close(server):
    server.close()
    if talking := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(talking)


def mail_settings(url):
    return {"SMTP_URL": url, "MAIL_FROM": "Puzzles <uo@example.org>", "SITE_URL": SITE_URL}


def links_in(message):
    return re.findall(r"https?://\S+", message.get_content())


@pytest.fixture
def mail_server():
    with MailServer().running() as server:
        yield server


def provider_settings(issuer):
    client = {"OIDC_CLIENT_ID": "uo", "OIDC_CLIENT_SECRET": CLIENT_SECRET}
    return {"OIDC_ISSUER": issuer, "OIDC_NAME": "Elm School", "SITE_URL": SITE_URL, **client}


class Provider:
    def __init__(self, server):
        self.url = f"http://localhost:{server.server_port}"
        self.settings = provider_settings(self.url)
        self.token_requests = []

        @server.app.before_request
        def note():
            if request.path == "/oauth2/token":
                self.token_requests.append((request.form.to_dict(), request.authorization))

    def set_claims(self, subject, **claims):
        requests.put(f"{self.url}/users/{subject}", json=claims).raise_for_status()


@pytest.fixture(scope="session")
def provider():
    import oidc_provider_mock  # slow, so only if it is needed

    with oidc_provider_mock.run_server_in_thread(require_nonce=True) as server:
        yield Provider(server)


def authorize(url, subject):
    """Sign in on the provider's page, and return the path that it sends the browser back to."""
    back = requests.post(url, data={"sub": subject}, allow_redirects=False).headers["Location"]
    assert back.startswith(f"{SITE_URL}/")
    return urlsplit(back)._replace(scheme="", netloc="").geturl()


def travel(client, subject, start="/accounts/provider/sign-in/"):
    """Go to the provider and back, and return the site's answer."""
    return client.get(authorize(client.get(start).location, subject))


def arrive(app, subject):
    client = app.test_client()
    assert travel(client, subject).status_code == 302
    return client


@contextmanager
def broken_server(how):
    """Give a port of our own that is `down`, or that is `silent`."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        if how == "silent":
            held.listen()
        yield held.getsockname()[1]


def watch_waits(app, monkeypatch):
    """List how many database connections are in use as each wait for another server begins."""
    in_use, at_most = [], waiting.at_most
    with app.app_context():
        pool = db.engine.pool

    def watched(seconds, job):
        in_use.append(pool.checkedout())
        return at_most(seconds, job)

    monkeypatch.setattr(waiting, "at_most", watched)
    return in_use
