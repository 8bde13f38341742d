import io

import pytest

from tests.support.commands import run, success_of
from tests.support.forms import form_in
from tests.support.players import Player


@pytest.fixture
def staff(app):
    player = Player.sign_up(app, "Sam")
    success_of(run(app, "user", "promote", "Sam"))
    return player


@pytest.fixture
def save(staff):
    """Fill in one of the brand's forms with no script, and return the page that follows."""

    def fill_in(page, logo=None, **typed):
        form = form_in(staff.client.get(f"/admin/site/{page}/"), page)
        if logo is not None:
            typed["logo"] = (io.BytesIO(logo), "logo.png")
        with form.send(staff.client, **typed) as reply:
            reply.request.input_stream.close()  # the test client spools a large body to a file
            return staff.client.get(reply.location)

    return fill_in
