"""Sending the site's mail. It ends the transaction first, so that no wait holds a lock."""

from email.message import EmailMessage
from email.utils import format_datetime, make_msgid

from flask import current_app

from uo import daily
from uo.lib import smtp
from uo.lib.refusal import Refusal, Unavailable
from uo.models import db


def is_on() -> bool:
    return current_app.config["SMTP_URL"] is not None


def read_address(typed: str) -> str:
    if not smtp.is_address(address := typed.strip()):
        raise Refusal("An email address looks like name@example.org, with no accents or spaces.")
    return address


def compose(address: str, subject: str, text: str) -> EmailMessage:
    sender = current_app.config["MAIL_FROM"]
    message = EmailMessage()
    message["From"], message["To"] = sender, address
    message["Subject"] = " ".join(subject.split())
    message["Date"] = format_datetime(daily.now())
    message["Message-ID"] = make_msgid(domain=sender.domain)
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(text, cte="quoted-printable")
    return message


def send(address: str, subject: str, text: str) -> None:
    _hand_over(compose(address, subject, text))


def check_server() -> None:
    """Fail just as `send` would for a server that is down, slow or set up wrongly."""
    _hand_over(None)


def _hand_over(message: EmailMessage | None) -> None:
    db.session.commit()
    try:
        current_app.config["SMTP_URL"].send(current_app.config["MAIL_FROM"], message)
    except smtp.Failure as failure:
        current_app.logger.error("The mail server %s.", failure)
        reason = f"We cannot send email just now: the mail server {failure}. Try again later."
        raise Unavailable(reason) from None
