"""Talking to a mail server. No error quotes the server, whose replies may hold an address."""

import re
import smtplib
import ssl
from dataclasses import dataclass, field
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import parseaddr
from urllib.parse import unquote, urlsplit

from uo.lib import waiting

PATIENCE_SECONDS = 8
LONGEST_ADDRESS = 254

_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
_WORD = r"[\w!#$%&'*+/=?^`{|}~-]+"
# In a header, `=?` would begin an encoded word, which could stand for anything.
_ADDRESS = re.compile(rf"(?!.*=\?){_WORD}(\.{_WORD})*@[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)*", re.ASCII)


class Failure(Exception):
    """Its message finishes the sentence "The mail server ..."."""


def is_address(text: str) -> bool:
    return len(text) <= LONGEST_ADDRESS and _ADDRESS.fullmatch(text) is not None


def read_sender(text: str) -> Address:
    """Read `puzzles@example.org` or `Puzzles <puzzles@example.org>`."""
    name, address = parseaddr(text)
    if not (is_address(address) and text.isprintable()):
        raise ValueError
    return Address(name, addr_spec=address)


@dataclass(frozen=True)
class Server:
    scheme: str
    host: str
    port: int
    user: str = field(repr=False)
    password: str = field(repr=False)

    @classmethod
    def at(cls, url: str) -> "Server":
        parts = urlsplit(url)
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        has_more = parts.path.strip("/") or parts.query or parts.fragment
        if parts.scheme not in _PORTS or not parts.hostname or has_more:
            raise ValueError
        if bool(user) != bool(password) or not (user + password).isascii():  # as smtplib needs
            raise ValueError
        host = parts.hostname.encode("idna").decode()
        return cls(parts.scheme, host, parts.port or _PORTS[parts.scheme], user, password)

    def send(self, sender: Address, message: EmailMessage | None) -> None:
        """With no message, go as far as naming the sender, to learn whether mail can be sent."""
        try:
            waiting.at_most(PATIENCE_SECONDS, lambda: self._converse(sender, message))
        except OSError as error:
            raise Failure(_cause_of(error)) from None

    def _converse(self, sender: Address, message: EmailMessage | None) -> None:
        with self._connect(sender.domain) as server:
            if self.scheme == "smtp+starttls":
                server.starttls(context=ssl.create_default_context())
            server.ehlo_or_helo_if_needed()
            if self.user:
                server.login(self.user, self.password)
            if message is not None:
                server.send_message(message, sender.addr_spec)
            elif (reply := server.mail(sender.addr_spec))[0] != 250:
                raise smtplib.SMTPSenderRefused(*reply, sender.addr_spec)

    def _connect(self, own_name: str) -> smtplib.SMTP:
        where = (self.host, self.port, own_name)
        if self.scheme == "smtps":
            context = ssl.create_default_context()
            return smtplib.SMTP_SSL(*where, timeout=PATIENCE_SECONDS, context=context)
        return smtplib.SMTP(*where, timeout=PATIENCE_SECONDS)


_CAUSES: dict[type[OSError], str] = {
    ssl.SSLCertVerificationError: "has a certificate that is not trusted for its name",
    ssl.SSLError: "does not speak TLS at that port",
    smtplib.SMTPNotSupportedError: "does not offer STARTTLS, or signing in",
    smtplib.SMTPAuthenticationError: "refused the user name and password",
    smtplib.SMTPSenderRefused: "refused the sender",
    smtplib.SMTPRecipientsRefused: "refused the recipient",
    smtplib.SMTPResponseException: "refused the message",
    smtplib.SMTPException: "stopped answering",
    TimeoutError: "stopped answering",
    OSError: "could not be reached",
}


def _cause_of(error: OSError) -> str:
    cause = next(words for kind, words in _CAUSES.items() if isinstance(error, kind))
    if isinstance(error, smtplib.SMTPResponseException):
        return f"{cause} ({error.smtp_code})"
    return cause
