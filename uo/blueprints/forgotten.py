"""Asking for a reset link by email.

The request does the same for every address, known or not: it counts, and tries the mail server.
The address is looked up only once the answer has gone.
"""

import contextlib
from http import HTTPStatus
from threading import Thread

from flask import Blueprint, Flask, abort, current_app, make_response, render_template, request
from flask.typing import ResponseReturnValue

from uo.accounts import emails, mail
from uo.lib.refusal import Unavailable
from uo.web import limits, logs, throttle
from uo.web.addresses import here, public_url
from uo.web.forms import done

THREAD_NAME = "reset mail"

blueprint = Blueprint("forgotten", __name__, url_prefix="/forgotten")


@blueprint.route("/", methods=["GET", "POST"])
def ask() -> ResponseReturnValue:
    if not mail.is_on():
        abort(HTTPStatus.NOT_FOUND)
    if request.method != "POST":
        return render_template("accounts/forgotten.html")
    address = mail.read_address(request.form.get("address", ""))
    with throttle.email({limits.RESETS: emails.key(address)}):
        mail.check_server()
    news = "If a player has confirmed that address, a link is on its way. It works for an hour"
    response = make_response(done(news, here()))
    app: Flask = current_app._get_current_object()  # type: ignore[attr-defined]
    # Not a daemon, so that a worker that is stopping sends it first.
    sender = Thread(target=_send, args=(app, address), name=THREAD_NAME, daemon=False)
    response.call_on_close(sender.start)
    return response


def _reset_link(token: str) -> str:
    return public_url("accounts.reset", token=token)


def _send(app: Flask, address: str) -> None:
    try:
        with app.app_context(), contextlib.suppress(Unavailable):  # which has been logged
            emails.send_reset_links(address, _reset_link)
    except Exception as error:  # Python would print its message, which may hold the address
        app.logger.error("Sending a reset link failed%s", logs.outline(error))
